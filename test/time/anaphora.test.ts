import { expect, test } from "vitest";
import { withAntecedent } from "../../lib/time/anaphora";
import { minutesIn, readArgument } from "../../lib/time/arguments";
import { hereIn } from "../fakes/world";

const here = hereIn();
const WEDNESDAY = Temporal.PlainDateTime.from("2027-02-03T14:00");

function read(words, antecedent = WEDNESDAY) {
  const when = readArgument(withAntecedent(words, antecedent, here) || "", here);
  return (
    when && [when.start.toString().slice(5, when.hasTime ? 16 : 10), when.part].join(" ").trim()
  );
}

test.each([
  ["the next day", "02-04"],
  ["the day before, at 9am", "02-02T09:00"],
  ["the night before", "02-02 night"],
  ["two weeks later, same time", "02-17T14:00"],
  ["a fortnight later", "02-17"],
  ["the following Monday", "02-08"],
  ["the Friday before it", "01-29"],
  ["the weekend after", "02-06"],
  ["the weekend before", "01-30"],
  ["that Friday at 3pm", "02-05T15:00"],
  ["Monday of that week", "02-01"],
  ["in that slot", "02-03T14:00"],
  ["at 5pm then", "02-03T17:00"],
  ["at that time on 9 March", "03-09T14:00"],
  ["half past", "02-03T14:30"],
  ["quarter to", "02-03T13:45"],
  ["第二天上午十点", "02-04T10:00 morning"],
  ["前一晚", "02-02 night"],
  ["隔一周同一时间", "02-10T14:00"],
  ["那周的周五", "02-05"],
  ["再往后一个周日", "02-07"],
  ["3月9号这个点", "03-09T14:00"],
])("after Wednesday 3 February at 14:00, “%s” is %s", (words, time) =>
  expect(read(words)).toBe(time),
);

test.each([
  "the day before the flight",
  "the day after tomorrow",
  "next week",
  "Friday after 3",
  "the Friday 12th",
  "the Saturday this week",
  "那周五下午4点",
  "这会儿",
  "明天下午",
  "大后天",
  "三天后",
])("“%s” points at nothing", (words) => expect(read(words)).toBeUndefined());

test("a whole day has no clock time to lend", () =>
  expect(read("the same time the next day", WEDNESDAY.toPlainDate())).toBe("02-04"));

test("a small word beside a time is not the code of a country", () => {
  expect(readArgument("do 12:30", here)).toBeUndefined();
  expect(readArgument("12:30 uk", here).place.zone).toBe("Europe/London");
});

test("three quarters of an hour is 45 minutes", () =>
  expect(minutesIn("three quarters of an hour", here)).toBe(45));
