import fc from "fast-check";
import { RRuleTemporal } from "rrule-temporal";
import { expect, test } from "vitest";
import { Problem } from "../../lib/base/problem";
import { memoryStorage } from "../../lib/base/storage";
import { CalendarIndex } from "../../lib/calendar/calendar";
import { reversalsOf, undoing, writesFor } from "../../lib/calendar/change";
import { contextOf } from "../../lib/calendar/context";
import { writeIcs } from "../../lib/calendar/ics/write";
import { ruleStarts } from "../../lib/calendar/recurrence/rule";
import { compact } from "../../lib/calendar/recurrence/rule-text";
import { Preferences } from "../../lib/calendar/storage/preferences";
import { openCalendar } from "../../lib/calendar/storage/store";
import { firstSlots } from "../../lib/scheduling/slots";
import { DAY, MINUTE, overlaps, parseWall, printWall } from "../../lib/time/zones";
import { listed, listedIn, YEAR } from "../fakes/listing";

const RUNS = { seed: 2027, numRuns: 80 };
const ZONES = ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata", "UTC"];
const wall = fc
  .integer({ min: 0, max: 120 * 48 })
  .map((halves) => YEAR.start + halves * 30 * MINUTE);
const timing = fc.oneof(
  fc.record({
    start: wall.map((at) => printWall(at)),
    zone: fc.constantFrom(...ZONES, undefined),
    seconds: fc.constantFrom(0, 1800, 5400, 90_000),
  }),
  fc.record({ start: wall.map((at) => printWall(at, true)), days: fc.integer({ min: 1, max: 3 }) }),
);
const rule = fc
  .tuple(
    fc.constantFrom(
      "DAILY;INTERVAL=3",
      "WEEKLY",
      "WEEKLY;INTERVAL=2;BYDAY=TU,SU",
      "MONTHLY",
      "MONTHLY;BYDAY=-1FR",
    ),
    fc.constantFrom("", ";COUNT=7", ";UNTIL=20270901T000000Z"),
  )
  .map((parts) => `FREQ=${parts.join("")}`);
const event = fc.record({
  uid: fc.uuid(),
  revision: fc.constant("r"),
  title: fc.stringMatching(/^[a-z会 ,;:\\"]{0,90}$/),
  timing,
  rules: fc.option(fc.tuple(rule), { nil: undefined }),
  free: fc.boolean(),
});
const events = fc.uniqueArray(event, { minLength: 1, maxLength: 5, selector: ({ uid }) => uid });
const wish = fc.record({
  pick: fc.nat(),
  op: fc.constantFrom("update", "delete"),
  scope: fc.constantFrom("this", "following", "all"),
  days: fc.integer({ min: 0, max: 2 }),
});

/** A change to one of the calendar's own occurrences. */
function changeOf({ pick, op, scope, days }, calendar) {
  const { occurrences } = calendar.between(YEAR, "UTC");
  fc.pre(occurrences.length > 0);
  const { uid, revision, key, timing, allDay, start } = occurrences[pick % occurrences.length];
  const patch = {
    title: "Changed",
    timing: { ...timing, start: printWall(parseWall(timing.start) + days * DAY, allDay) },
  };
  return { op, uid, revision, key, scope, patch, splitUid: crypto.randomUUID(), start };
}

/** Some moves of a whole series are refused, with a reason. */
function allowed(change, calendar) {
  try {
    return writesFor([change], calendar);
  } catch (error) {
    fc.pre(!(error instanceof Problem));
    throw error;
  }
}

test("export then import keeps occurrences, also of edited series", () =>
  fc.assert(
    fc.asyncProperty(events, wish, async (list, edit) => {
      const calendar = new CalendarIndex(list);
      for (const { uid, after } of allowed(changeOf(edit, calendar), calendar))
        calendar.put(uid, after);
      fc.pre(calendar.size > 0);
      const view = [YEAR, "America/Chicago"];
      expect(await listedIn(writeIcs(calendar.events(), YEAR.start), ...view)).toEqual(
        listed(calendar.events(), ...view),
      );
    }),
    { ...RUNS, numRuns: 30 },
  ));

test("any changes and then Undo restore the stored calendar", () =>
  fc.assert(
    fc.asyncProperty(
      events,
      fc.array(wish, { minLength: 1, maxLength: 3 }),
      async (list, edits) => {
        const storage = memoryStorage();
        const { calendar, commit } = await openCalendar(storage);
        await commit(list.map((after) => ({ uid: after.uid, after })));
        const undos = [];
        for (const edit of edits) {
          const writes = allowed(changeOf(edit, calendar), calendar);
          await commit(writes);
          undos.unshift(reversalsOf(writes));
        }
        for (const undo of undos) await commit(undoing(undo, calendar));
        expect(new Set((await openCalendar(storage)).calendar.events())).toEqual(new Set(list));
      },
    ),
    RUNS,
  ));

test("splitting a series keeps its past, and renaming the rest keeps its dates", () =>
  fc.assert(
    fc.property(event, rule, wish, (one, repeat, edit) => {
      const calendar = new CalendarIndex([{ ...one, rules: [repeat] }]);
      const change = {
        ...changeOf({ ...edit, scope: "following" }, calendar),
        patch: { title: "Changed" },
      };
      const before = calendar.between(YEAR, "UTC").occurrences;
      for (const { uid, after } of writesFor([change], calendar)) calendar.put(uid, after);
      const expected = before.flatMap(({ start, title }) =>
        start < change.start ? [[start, title]] : edit.op === "update" ? [[start, "Changed"]] : [],
      );
      expect(
        calendar.between(YEAR, "UTC").occurrences.map(({ start, title }) => [start, title]),
      ).toEqual(expected);
    }),
    RUNS,
  ));

test("an offered slot never overlaps a busy event or its gap", () =>
  fc.assert(
    fc.property(
      events,
      fc.constantFrom(...ZONES),
      fc.integer({ min: 5, max: 200 }),
      fc.nat(30),
      (list, zone, minutes, gapMinutes) => {
        const context = contextOf(new CalendarIndex(list), Preferences.parse({ gapMinutes }), {
          now: () => YEAR.start,
          zone: () => zone,
          locale: "en",
        });
        const start = parseWall(list[0].timing.start) - DAY;
        const slots = firstSlots(
          { range: { start, end: start + 14 * DAY } },
          minutes,
          200,
          context,
        );
        const busy = context.calendar
          .between(YEAR, zone)
          .occurrences.filter(({ free, start, end }) => !free && end > start)
          .map(({ start, end }) => ({
            start: start - gapMinutes * MINUTE,
            end: end + gapMinutes * MINUTE,
          }));
        expect(slots.filter((slot) => busy.some((block) => overlaps(slot, block)))).toEqual([]);
      },
    ),
    RUNS,
  ));

test("the short way through plain rules agrees with the full expander", () => {
  const days = fc
    .subarray(["MO", "TU", "WE", "TH", "FR", "SA", "SU"], { minLength: 1 })
    .map((list) => `;BYDAY=${list}`);
  const plain = fc.tuple(
    fc.oneof(
      fc.constantFrom(
        "DAILY",
        "WEEKLY",
        "MONTHLY",
        "YEARLY",
        "MONTHLY;BYMONTHDAY=31",
        "MONTHLY;BYMONTHDAY=1,-1",
        "MONTHLY;BYDAY=2TU,-1FR",
        "MONTHLY;BYDAY=5MO",
        "YEARLY;BYMONTH=3;BYDAY=-1SU",
        "DAILY;BYMONTH=2",
        "YEARLY;BYDAY=20MO",
        "YEARLY;BYMONTHDAY=3",
      ),
      fc.tuple(fc.constantFrom("DAILY", "WEEKLY", "MONTHLY"), days).map((parts) => parts.join("")),
      days.map((list) => `MONTHLY${list};BYSETPOS=1,-1`),
    ),
    fc.integer({ min: 1, max: 4 }).map((interval) => `;INTERVAL=${interval}`),
    fc.constantFrom("", ";WKST=SU", ";COUNT=9", ";COUNT=84"),
  );
  fc.assert(
    fc.property(plain, wall, fc.nat(900), (parts, start, later) => {
      const text = `FREQ=${parts.join("")}`;
      const range = { start: start + (later - 30) * DAY, end: start + (later + 40) * DAY };
      const full = new RRuleTemporal({
        rruleString: `DTSTART:${compact(printWall(start))}Z\nRRULE:${text}`,
      });
      const expected = full
        .between(new Date(range.start), new Date(range.end), true)
        .map((time) => time.epochMilliseconds);
      expect(ruleStarts(text, printWall(start), range, () => 0)).toEqual(expected);
    }),
    { ...RUNS, numRuns: 400 },
  );
});
