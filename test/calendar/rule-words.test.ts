import { expect, test } from "vitest";
import { ruleInWords } from "../../lib/calendar/recurrence/rule-words";

test.each([
  ["FREQ=WEEKLY", "Every week on Tuesday"],
  ["FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;COUNT=6", "Every weekday, 6 times"],
  ["FREQ=WEEKLY;INTERVAL=2;UNTIL=20270701T025959Z", "Every 2 weeks on Tuesday until June 30, 2027"],
  ["FREQ=MONTHLY;BYDAY=-2FR", "Every month on the 2nd to last Friday"],
  ["FREQ=MONTHLY;BYMONTHDAY=1,-1", "Every month on the 1st and last day of the month"],
  ["FREQ=YEARLY;BYMONTH=11;BYDAY=4TH", "Every year in November on the 4th Thursday"],
  [
    "FREQ=MONTHLY;BYDAY=SA,SU;BYSETPOS=-1",
    "Every month on Saturday and Sunday, only the last of those",
  ],
])("%s reads “%s”", (rule, words) => {
  expect(
    ruleInWords(rule, { start: "2027-01-19T15:00:00", zone: "America/New_York", seconds: 0 }),
  ).toBe(words);
});
