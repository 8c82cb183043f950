import { expect, test } from "vitest";
import { lengthOfDraft, withAllDay, withStart } from "../../lib/calendar/editing/draft";
import { byDay } from "../../lib/calendar/views/agenda";
import { blankDraft, shifted } from "../../lib/calendar/views/browsing";
import { printClockField, readClockField } from "../../lib/time/clock-field";
import { instant, world } from "../fakes/world";

const DRAFT = blankDraft(
  { start: "2027-12-05T12:00:00" },
  { zone: "Europe/Berlin", minutes: 30, reminder: 10 },
);

test("the end follows a start that is typed through half values", () => {
  const typed = [
    "T12:00",
    "2027-01-05T12:00",
    "0002-01-05T12:00",
    "2027-01-05T",
    "2027-01-05T14:30",
  ];
  const last = typed.reduce((draft, start) => withStart(draft, start, lengthOfDraft(DRAFT)), DRAFT);
  expect(last.end).toBe("2027-01-05T15:00");
});

test("a reminder in minutes does not come along to a whole day", async () => {
  expect(withAllDay(DRAFT, true, 10).reminder).toBeNull();
  expect(withAllDay({ ...DRAFT, reminder: 1440 }, true, 10).reminder).toBe(1440);
  const { book, events, api } = world();
  await book("Call tomorrow at 3pm");
  await api.edit({
    event: (await events())[0],
    dropped: { start: "2027-01-15", end: "2027-01-16" },
  });
  expect((await events())[0].reminders).toEqual([]);
});

test("a drop across a clock change keeps the clock time and the length", async () => {
  const { book, api, agenda } = world({ zone: "America/New_York" });
  await book("Call on 13 March from 1am to 4am");
  const range = { start: 0, end: Date.parse("2028") };
  const [event] = (await api.occurrences({ range })).occurrences;
  await api.edit({ event, dropped: shifted(event, "America/New_York", 86_400_000, 86_400_000) });
  const [moved] = (await api.occurrences({ range })).occurrences;
  expect([await agenda(), moved.end - moved.start]).toEqual([["03-14T01:00 Call"], 3 * 3_600_000]);
});

test("an event of several days is under each of them", () => {
  const trip = { start: instant("2027-01-14T18:00"), end: instant("2027-01-17T00:00") };
  const days = byDay([trip], "Europe/Berlin", {
    start: instant("2027-01-15"),
    end: instant("2027-02-01"),
  });
  expect(days.map(({ start, events }) => [start, events[0].continued])).toEqual([
    [instant("2027-01-15"), false],
    [instant("2027-01-16"), true],
  ]);
});

test.each([
  ["1430", false, "14:30"],
  ["9", false, "09:00"],
  ["2:30 pm", false, "14:30"],
  ["0230P", true, "14:30"],
  ["12 a.m.", true, "00:00"],
  ["下午３：０５", true, "15:05"],
  ["3:00", true, ""],
  ["24:00", false, ""],
  ["13pm", true, ""],
  ["", false, ""],
])("a time field reads “%s”, with 12 hours %s, as “%s”", (text, hour12, value) => {
  expect(readClockField(text, hour12)).toBe(value);
  expect(readClockField(printClockField(value, hour12), hour12)).toBe(value);
});
