import { CalendarIndex } from "../../lib/calendar/calendar";
import { readIcs } from "../../lib/calendar/ics/read";
import { printWall } from "../../lib/time/zones";

export const YEAR = { start: Date.UTC(2027, 0, 1), end: Date.UTC(2028, 0, 1) };

/** Occurrences as "2027-01-15T09:00 30 Call": the start in UTC, minutes, and the title. */
export const listed = (events, range = YEAR, zone = "UTC") =>
  new CalendarIndex(events)
    .between(range, zone)
    .occurrences.map(
      ({ start, end, title }) =>
        `${printWall(start).slice(0, 16)} ${(end - start) / 60_000} ${title}`,
    );

export const listedIn = async (text, ...view) => listed((await readIcs(text)).events, ...view);
