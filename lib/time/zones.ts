export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// A "wall" number is a clock reading counted as if it were UTC. Calendars convert thousands of
// them per query, which is too many Temporal objects.

/** A zone, as its offset from UTC in milliseconds at an instant. */
export type Offsets = (instant: number) => number;

/** Half-open, in epoch milliseconds. */
export interface Interval {
  start: number;
  end: number;
}

export const overlaps = (a: Interval, b: Interval) => a.start < b.end && b.start < a.end;

/** Reads `2027-01-21` or `2027-01-21T15:00:00`. */
export const parseWall = (text: string) => Date.parse(text.length === 10 ? text : `${text}Z`);

export const printWall = (wall: number, dateOnly = false) =>
  new Date(wall).toISOString().slice(0, dateOnly ? 10 : 19);

export const zoned = (instant: number, zone: string) =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);

/** The zone's proper spelling, if it is an IANA name or a fixed offset. */
export function zoneId(name: string): string | undefined {
  try {
    return zoned(0, name).timeZoneId;
  } catch {
    return undefined;
  }
}

/** No zone has changed its clocks and changed them back within this time. */
const STEP = 4 * DAY;
const known = new Map<string, Offsets>();

export function offsetsOf(zone: string): Offsets {
  let offsets = known.get(zone);
  if (offsets) return offsets;
  const exact = (instant: number) => zoned(instant, zone).offsetNanoseconds / 1e6;
  const samples = new Map<number, number>();
  const sample = (step: number) => {
    if (!samples.has(step)) samples.set(step, exact(step * STEP));
    return samples.get(step) ?? 0;
  };
  offsets = (instant) => {
    const step = Math.floor(instant / STEP);
    return sample(step) === sample(step + 1) ? sample(step) : exact(instant);
  };
  known.set(zone, offsets);
  return offsets;
}

export const toWall = (instant: number, offsets: Offsets) => instant + offsets(instant);

/** As RFC 5545 has it: a repeated time is its first pass, and a skipped one keeps the old offset. */
export function toInstant(wall: number, offsets: Offsets): number {
  const before = wall - offsets(wall - DAY);
  if (toWall(before, offsets) === wall) return before;
  const after = wall - offsets(wall + DAY);
  return toWall(after, offsets) === wall ? after : before;
}

/** Whether the clocks jump over this time, or pass it twice. */
export function clockChangeAt(wall: number, offsets: Offsets): "skipped" | "repeated" | undefined {
  const readings = new Set([wall - offsets(wall - DAY), wall - offsets(wall + DAY)]);
  const real = [...readings].filter((instant) => toWall(instant, offsets) === wall);
  return (["skipped", undefined, "repeated"] as const)[real.length];
}

export function dayInterval(date: Temporal.PlainDate, zone: string, days = 1): Interval {
  return {
    start: date.toZonedDateTime(zone).epochMilliseconds,
    end: date.add({ days }).toZonedDateTime(zone).epochMilliseconds,
  };
}

export const dayOf = (instant: number, zone: string) => zoned(instant, zone).toPlainDate();
