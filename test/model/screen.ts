import assert from "node:assert/strict";
import { shownIn } from "./model";

const clocks = new Map();
function clockIn(timeZone, instant) {
  const options = { timeZone, dateStyle: "short", timeStyle: "short" };
  if (!clocks.has(timeZone)) clocks.set(timeZone, new Intl.DateTimeFormat("sv", options));
  return clocks.get(timeZone).format(instant);
}

/** What the Calendar tab lists before a date, each with its line as the model writes it. */
export async function linesOn({ api }, until) {
  const range = { start: Date.parse("2026-06-01"), end: Date.parse(until) + 2 * 86_400_000 };
  const { occurrences, gaps } = await api.occurrences({ range });
  assert.deepEqual(gaps, []);
  const lines = occurrences.map((event) => {
    const { start, end, allDay, timing, title } = event;
    assert.ok(
      allDay ? timing.days === 1 : end - start === 3_600_000,
      `${title} has another length`,
    );
    const when = allDay
      ? `${clockIn("Europe/Berlin", start).slice(0, 10)} all day`
      : `${clockIn(timing.zone, start)} ${timing.zone}`;
    return { event, line: `${when} ${title}` };
  });
  return lines.filter(({ line }) => line < until);
}

export const LAST_COMPARED = "2027-05-01";

export const linesOf = (calendar) =>
  shownIn(calendar)
    .map(({ line }) => line)
    .filter((line) => line < LAST_COMPARED)
    .sort();
export const swapped = (calendar, ids, added) => [
  ...calendar.filter(({ id }) => !ids.includes(id)),
  ...added,
];
