import fc from "fast-check";
import { expect, test } from "vitest";
import { whenArgument } from "../../lib/time/arguments";
import { findPlace } from "../../lib/time/places";
import { readRepeat } from "../../lib/time/repeats";
import { readWhen, readWhens } from "../../lib/time/when";
import { hereIn } from "../fakes/world";

const here = hereIn();
const short = (time) => time?.toString().slice(5, 16);

test.each([
  ["Monday 7pm", "01-18T19:00"],
  ["tomorrow at 10", "01-15T10:00"],
  ["next Tuesday at half past three", "01-19T15:30"],
  ["on the 4th at noon", "02-04T12:00"],
  ["tomorrow 12am", "01-15T00:00"],
  ["tomorrow 12:15", "01-15T12:15"],
  ["in 90 minutes", "01-14T13:30"],
  ["Valentine's Day noon", "02-14T12:00"],
  ["on Chinese New Year's Day at 1pm", "02-06T13:00"],
  ["the third day of Chinese New Year at 2pm", "02-08T14:00"],
  ["立春那天中午十二点", "02-04T12:00"],
  ["3:30pm on Jan 21. Am I free?", "01-21T15:30"],
  ["in two hours, 30 min", "01-14T14:00", "01-14T14:30"],
  ["初四 晚上七点半", "02-09T19:30"],
  ["周六晚上十一点到第二天早上七点", "01-16T23:00", "01-17T07:00"],
  ["jan 30 thru 31", "01-30T00:00", "02-01T00:00"],
  ["end of February at 4pm", "02-28T16:00"],
  ["the last working day of February at 4pm", "02-26T16:00"],
  ["下个月最后一个工作日下午四点", "02-26T16:00"],
  ["Sat, Feb 6\n8:15pm\nBook now JAZZ NIGHT", "02-06T20:15"],
  ["Friday between 4pm and 5pm", "01-15T16:00", "01-15T17:00"],
  ["Friday 11 to 1pm", "01-15T11:00", "01-15T13:00"],
  ["明天下午5:00到6:00", "01-15T17:00", "01-15T18:00"],
  ["明天中午12点半", "01-15T12:30"],
  ["Thu, Jan 21 9a - 3p", "01-21T09:00", "01-21T15:00"],
  ["sat 7-2", "01-16T07:00", "01-16T14:00"],
  ["drinks Friday 9-1", "01-15T21:00", "01-16T01:00"],
  ["party on Sunday 10:30-12:30", "01-17T10:30", "01-17T12:30"],
  ["Sunday 2-4 Ava's birthday", "01-17T14:00", "01-17T16:00"],
  ["a week from Saturday, the 23rd, at 2", "01-23T14:00"],
  ["Wed, Jan 20, 6:22 PM (18 hours ago)", "01-20T18:22"],
  ["Fri 01.29 10PM", "01-29T22:00"],
  ["Friday 9:20P", "01-15T21:20"],
  ["(720) 555-0133 Friday 4pm", "01-15T16:00"],
  ["February 15 through 17", "02-15T00:00", "02-18T00:00"],
  ["w/c 25 Jan", "01-25T00:00", "02-01T00:00"],
  ["01-17 周日 14:00", "01-17T14:00"],
  ["1月23日（六）晚7-9点", "01-23T19:00", "01-23T21:00"],
  ["day after tmrw 9am", "01-16T09:00"],
  ["1/26 0730 lab run", "01-26T07:30"],
  ["1.28 晚上7点", "01-28T19:00"],
  ["between now and 3 March", "01-14T00:00", "03-04T00:00"],
  ["下下周日晚上八点", "01-31T20:00"],
])("“%s” starts at %s", (text, start, end?) => {
  const when = readWhen(text, here);
  expect([short(when.start), short(when.end)]).toEqual([start, end]);
});

test.each([
  ["from 10:00 to 2:30–3:30", ["10:00", "2:30–3:30"]],
  ["Feb 4 Feb 24", ["Feb 4", "Feb 24"]],
  ["22 April, 20 May", ["22 April", "20 May"]],
  ["8:00-16:00，周三 12:00", ["8:00-16:00", "周三 12:00"]],
])("“%s” is two phrases", (text, phrases) =>
  expect(
    readWhens(text, here).map(({ spans }) => text.slice(spans[0].from, spans.at(-1).to)),
  ).toEqual(phrases),
);

test("every local ISO time reads back as itself", () => {
  for (let hour = 0; hour < 24; hour++) {
    const time = Temporal.PlainDateTime.from("2027-03-04T00:30").with({ hour });
    for (const text of [time.toString(), time.toString().slice(0, 16).replace("T", " ")])
      expect(whenArgument(text, here).start.toString()).toBe(time.toString());
  }
});

test("day and month follow the locale, with the other order kept as a doubt", () => {
  const [us, uk] = ["en-US", "en-GB"].map((locale) =>
    readWhen("03/04 at 2", hereIn("UTC", locale)),
  );
  expect([us.start, us.doubts[0].other, uk.start].map(short)).toEqual([
    "03-04T14:00",
    "04-03T14:00",
    "04-03T14:00",
  ]);
});

test.each(["en-US", "en-GB", "zh-CN"])(
  "a date with a month's name reads the same in %s",
  (locale) => {
    for (const text of ["Jan 21, 10:00", "21 January at 10", "Thu, Jan 21st 10am"])
      expect(short(readWhen(text, hereIn("UTC", locale)).start)).toBe("01-21T10:00");
  },
);

test("a weekday that does not match its date is a doubt", () => {
  expect(readWhen("Friday 18 January", here).doubts[0].about).toBe("weekday");
});

test.each([
  ["New Zealand", "Pacific/Auckland"],
  ["San Francisco", "America/Los_Angeles"],
  ["Bangalore", "Asia/Kolkata"],
  ["BST", "Europe/London"],
  ["JP", "Asia/Tokyo"],
  ["深圳", "Asia/Shanghai"],
  ["Portland, Maine", "America/New_York"],
  ["Paris, TX", "America/Chicago"],
  ["London, ON", "America/Toronto"],
  ["安大略省伦敦", "America/Toronto"],
  ["缅因州的波特兰", "America/New_York"],
  ["Perth, WA", "Australia/Perth"],
  ["Munich, DE", "Europe/Berlin"],
  ["Cardiff Central", "Europe/London"],
  ["London Victoria", "Europe/London"],
  ["UTC+5:30", "+05:30"],
  ["Narnia", undefined],
])("the place %s is %s", (name, zone) => {
  expect(findPlace(name, "UTC")?.zone).toBe(zone);
});

test("no text makes the readers throw", () => {
  const words =
    "at on the 0 12 31 99 2027 9999 : - / . pm Feb Monday next every for in until half days years 下 周 三 点 月 每 到 ET".split(
      " ",
    );
  const phrase = fc
    .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom("", " ")), { maxLength: 12 })
    .map((parts) => parts.flat().join(""));
  fc.assert(
    fc.property(fc.oneof(phrase, fc.string({ unit: "grapheme" })), (text) => {
      expect(() => [
        readWhens(text, here),
        readRepeat(text, here),
        findPlace(text, "UTC"),
      ]).not.toThrow();
    }),
    { numRuns: 1500 },
  );
});

test("a date after a weekday's hours says which of those weekdays", () => {
  const { start, end } = readWhen("Tuesday, 6:30-8:00 PM, February 2", hereIn());
  expect([`${start}`, `${end}`]).toEqual(["2027-02-02T18:30:00", "2027-02-02T20:00:00"]);
});

test("in 下周三个时间 the three is a count, and no Wednesday", () => {
  expect(readWhen("下周三个时间", hereIn()).days).toBe(7);
});

test.each([
  ["9:00 AM TO 3:00 PM", undefined],
  ["7PM AT THE HALL", undefined],
  ["7PM SG", "Asia/Singapore"],
  ["9pm my time (Tokyo)", "Asia/Tokyo"],
])("“%s” is on the clock of %s", (text, zone) => {
  expect(readWhen(text, here).place?.zone).toBe(zone);
});

test("Chinese has the month first in a browser that writes the day first", () => {
  const british = hereIn("Europe/London", "en-GB");
  const starts = ["3/4 下午两点", "3/4 2pm"].map((text) => short(readWhen(text, british).start));
  expect(starts).toEqual(["03-04T14:00", "04-03T14:00"]);
});

test("four digits after a date are no time when they start an address", () =>
  expect(readWhen("1/26 1400 Pine Street", here).hasTime).toBe(false));

test.each([
  ["mon and wed every week", { weekdays: [1, 3] }],
  ["fridays fortnightly", { weekdays: [5], interval: 2 }],
  ["mondays x4", { count: 4 }],
  ["mondays 5 weeks only", { lasts: { weeks: 5 } }],
  ["every 2 weeks", { interval: 2, lasts: undefined }],
])("“%s” repeats as %j", (text, repeat) => expect(readRepeat(text, here)).toMatchObject(repeat));
