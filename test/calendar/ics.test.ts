import { describe, expect, test } from "vitest";
import { CalendarIndex } from "../../lib/calendar/calendar";
import { readIcs } from "../../lib/calendar/ics/read";
import { writeIcs } from "../../lib/calendar/ics/write";
import { ics, vevent } from "../fakes/ics";
import { listed, listedIn, YEAR } from "../fakes/listing";

const NY = "TZID=America/New_York";
const series = (start, rule, ...rest) =>
  vevent("UID:s", "SUMMARY:S", `DTSTART;${NY}:${start}`, "DURATION:PT1H", `RRULE:${rule}`, ...rest);
const starts = async (...blocks) =>
  (await listedIn(ics(...blocks))).map((line) => line.slice(5, 16));

describe("rules", () => {
  test.each([
    [
      "keep the wall clock across a clock change",
      "20270307T090000",
      "FREQ=WEEKLY;COUNT=2",
      ["03-07T14:00", "03-14T13:00"],
    ],
    [
      "keep a time that the clocks skip",
      "20270313T023000",
      "FREQ=DAILY;COUNT=3",
      ["03-13T07:30", "03-14T07:30", "03-15T06:30"],
    ],
    [
      "take the first pass of a repeated time",
      "20271106T013000",
      "FREQ=DAILY;COUNT=2",
      ["11-06T05:30", "11-07T05:30"],
    ],
    [
      "pass over months with no 31st",
      "20270131T090000",
      "FREQ=MONTHLY;COUNT=2",
      ["01-31T14:00", "03-31T13:00"],
    ],
    [
      "find the last working day",
      "20270129T090000",
      "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=2",
      ["01-29T14:00", "02-26T14:00"],
    ],
    [
      "read UNTIL as an instant",
      "20270101T200000",
      "FREQ=DAILY;UNTIL=20270103T005959Z",
      ["01-02T01:00"],
    ],
    [
      "count weeks from WKST",
      "20270105T090000",
      "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=SU;COUNT=3",
      ["01-05T14:00", "01-17T14:00", "01-19T14:00"],
    ],
    [
      "give only the start when they never fire",
      "20270105T090000",
      "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30",
      ["01-05T14:00"],
    ],
  ])("%s", async (_, start, rule, expected) =>
    expect(await starts(series(start, rule))).toEqual(expected),
  );

  test("skipped, added and moved dates apply, in whatever zone they are written", async () => {
    const master = series(
      "20270104T090000",
      "FREQ=DAILY;COUNT=3",
      "EXDATE:20270105T140000Z",
      `RDATE;${NY}:20270110T090000`,
    );
    const moved = vevent(
      "UID:s",
      "RECURRENCE-ID;TZID=Europe/Berlin:20270106T150000",
      "DTSTART:20270107T100000Z",
    );
    expect(await starts(moved, master)).toEqual(["01-04T14:00", "01-07T10:00", "01-10T14:00"]);
  });

  test("a rule that fires every second is left out and named, and the rest is listed", async () => {
    const { events } = await readIcs(
      ics(
        series("20170101T000000", "FREQ=SECONDLY"),
        vevent("UID:a", "SUMMARY:Call", "DTSTART:20270104T090000Z"),
      ),
    );
    const { occurrences, omitted } = new CalendarIndex(events).between(YEAR, "UTC");
    expect([occurrences.map(({ title }) => title), omitted]).toEqual([
      ["Call"],
      [{ uid: "s", title: "S" }],
    ]);
  });

  test("a range with too many occurrences is refused", async () => {
    const daily = Array.from({ length: 60 }, (_, at) =>
      vevent(`UID:${at}`, "DTSTART:20270101T090000Z", "RRULE:FREQ=DAILY"),
    );
    await expect(listedIn(ics(...daily))).rejects.toThrow("more than 20,000 events");
  });
});

describe("reading", () => {
  test.each([
    ["W. Europe Standard Time", "07-01T07:00"],
    ["/mozilla.org/20050126_1/Asia/Tokyo", "07-01T00:00"],
    ['"(UTC+05:30) Chennai, Kolkata"', "07-01T03:30"],
  ])("knows the zone %s", async (tzid, start) =>
    expect(await starts(vevent(`DTSTART;TZID=${tzid}:20270701T090000`))).toEqual([start]),
  );

  test("follows a zone that the file defines, also after export", async () => {
    const period = (kind, month, from, to) =>
      `BEGIN:${kind}\nDTSTART:16010101T020000\nTZOFFSETFROM:${from}\nTZOFFSETTO:${to}\nRRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=${month}\nEND:${kind}`;
    const zone = `BEGIN:VTIMEZONE\nTZID:Ours\n${period("STANDARD", 10, "+0400", "+0300")}\n${period("DAYLIGHT", 5, "+0300", "+0400")}\nEND:VTIMEZONE`;
    const { events } = await readIcs(
      ics(vevent("DTSTART;TZID=Ours:20270420T090000", "RRULE:FREQ=MONTHLY;COUNT=2"), zone),
    );
    expect(listed(events)).toEqual(["2027-04-20T06:00 0 ", "2027-05-20T05:00 0 "]);
    expect(await listedIn(writeIcs(events, 0))).toEqual(listed(events));
  });

  test("skips and names each broken event", async () => {
    const { events, skipped } = await readIcs(
      ics(
        vevent("SUMMARY:Leap", "DTSTART:20270230T090000Z"),
        vevent("SUMMARY:Fine", "DTSTART:20270203T090000Z", "a line with no colon"),
        vevent("SUMMARY:Lost", "DTSTART;TZID=Xyzzy:20270203T090000"),
        "BEGIN:VEVENT\nSUMMARY:Cut",
      ),
    );
    expect(events.map(({ title }) => title)).toEqual(["Fine"]);
    expect(skipped.map(({ title, reason }) => `${title}: ${reason}`).join()).toMatch(
      /Leap: .*not a date,Lost: .*Xyzzy.*,Cut: .*cut off/,
    );
  });

  test.each([
    ["", "empty"],
    ["<html>Sign in</html>", "not an iCalendar"],
    [ics("BEGIN:VEVENT\n".repeat(200_001)), "more than 200,000 events"],
  ])("refuses a file that cannot be used (%#)", (text, cause) =>
    expect(readIcs(text)).rejects.toThrow(cause),
  );
});

test("export keeps unknown lines, invites nobody new, and keeps text as text", async () => {
  const { events } = await readIcs(
    ics(
      vevent(
        "UID:a",
        "DTSTART:20270104T090000Z",
        "X-COLOUR:red",
        "ATTENDEE;CN=Ann:mailto:ann@example.com",
      ),
    ),
  );
  const title = "A;b,c\nATTENDEE:mailto:x@example.com";
  const attendees = [...events[0].attendees, { name: "Sam" }];
  const text = writeIcs([{ ...events[0], title, attendees }], 0);
  expect(text.match(/^(?:ATTENDEE|X-COLOUR).*/gm)).toEqual([
    "ATTENDEE;CN=Ann:mailto:ann@example.com",
    "X-COLOUR:red",
  ]);
  expect((await readIcs(text)).events).toMatchObject([{ title, attendees }]);
});
