import { parseWall, printWall, zoned } from "../../time/zones";
import type { Observance } from "../event";
import { DAY_CODES } from "../recurrence/plain-rule";
import { compact } from "../recurrence/rule-text";

/** Longer than the 28 years in which weekdays repeat, so a rule that holds throughout is the zone's real one. */
const YEARS_AHEAD = 30;
const LAST_YEAR = 2100;

/** An IANA zone's clock changes since a year, from the browser's own data, joined into yearly rules. */
export function observancesOf(zone: string, firstYear: number, thisYear: number): Observance[] {
  const horizon = Math.max(Math.min(firstYear, LAST_YEAR), thisYear) + YEARS_AHEAD;
  let time = Temporal.ZonedDateTime.from({
    timeZone: zone,
    year: Math.max(1, Math.min(firstYear, thisYear) - 1),
    month: 1,
    day: 1,
  });
  const seconds = ({ offsetNanoseconds }: Temporal.ZonedDateTime) => offsetNanoseconds / 1e9;
  const opening = {
    start: time.toPlainDateTime().toString(),
    before: seconds(time),
    after: seconds(time),
  };
  const runs: (Observance & { pattern: string; year: number; count: number; last: number })[] = [];
  for (
    let next = time.getTimeZoneTransition("next");
    next && next.year <= horizon;
    next = time.getTimeZoneTransition("next")
  ) {
    const [before, after] = [seconds(time), seconds(next)];
    const wall = zoned(next.epochMilliseconds + before * 1000, "UTC");
    const nth = wall.day + 7 > wall.daysInMonth ? -1 : Math.ceil(wall.day / 7);
    const rule = `FREQ=YEARLY;BYMONTH=${wall.month};BYDAY=${nth}${DAY_CODES[wall.dayOfWeek - 1]}`;
    const pattern = `${rule} ${wall.toPlainTime()} ${before} ${after}`;
    const run = runs.findLast((each) => each.pattern === pattern && each.year === wall.year - 1);
    const latest = { year: wall.year, count: (run?.count ?? 0) + 1, last: next.epochMilliseconds };
    if (run) Object.assign(run, latest);
    else
      runs.push({
        start: printWall(wall.epochMilliseconds),
        before,
        after,
        rule,
        pattern,
        ...latest,
      });
    time = next;
  }
  const changes = runs.map(({ start, before, after, rule, year, count, last }) => {
    const until = year === horizon ? "" : `;UNTIL=${compact(printWall(last))}Z`;
    return { start, before, after, rule: count > 1 ? rule + until : undefined };
  });
  return [opening, ...changes];
}

function printOffset(seconds: number): string {
  const digits = compact(printWall(parseWall("1970-01-01") + Math.abs(seconds) * 1000)).slice(-6);
  return (seconds < 0 ? "-" : "+") + digits.replace(/00$/, "");
}

export function zoneLines(tzid: string, observances: Observance[]): string[] {
  const blocks = observances.flatMap(({ start, before, after, rule, dates = [] }) => {
    const goesBack = observances.some((other) => other.before === after && other.after < after);
    const kind = after > before && goesBack ? "DAYLIGHT" : "STANDARD";
    return [
      `BEGIN:${kind}`,
      `DTSTART:${compact(printWall(parseWall(start)))}`,
      `TZOFFSETFROM:${printOffset(before)}`,
      `TZOFFSETTO:${printOffset(after)}`,
      ...(rule ? [`RRULE:${rule}`] : []),
      ...dates.map((date) => `RDATE:${compact(date)}`),
      `END:${kind}`,
    ];
  });
  return ["BEGIN:VTIMEZONE", `TZID:${tzid}`, ...blocks, "END:VTIMEZONE"];
}
