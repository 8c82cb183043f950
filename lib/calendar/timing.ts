import { Problem } from "../base/problem";
import { t } from "../base/translate";
import {
  DAY,
  type Interval,
  type Offsets,
  offsetsOf,
  parseWall,
  printWall,
  toInstant,
  toWall,
} from "../time/zones";
import { MAX_DAYS, type Timing } from "./event";
import { observedOffsets } from "./recurrence/observances";

export const isAllDay = (timing: Timing) => timing.start.length === 10;

/** The event's own zone. All-day and floating events take the viewer's. */
export function clockOf(timing: Pick<Timing, "zone" | "observances">, viewer: string): Offsets {
  return timing.observances
    ? observedOffsets(timing.observances)
    : offsetsOf(timing.zone ?? viewer);
}

export const lengthOf = (timing: Timing) => (timing.days ?? 0) * DAY + (timing.seconds ?? 0) * 1000;

/** An interval that holds the event in any zone, and needs no conversion. */
export function boundsOf(timing: Timing): Interval {
  const wall = parseWall(timing.start);
  return { start: wall - DAY, end: wall + lengthOf(timing) + DAY };
}

export function intervalOf(timing: Timing, viewer: string): Interval {
  const clock = clockOf(timing, viewer);
  const wall = parseWall(timing.start);
  const start = toInstant(wall, clock);
  const lastDay = timing.days ? toInstant(wall + timing.days * DAY, clock) : start;
  return { start, end: lastDay + (timing.seconds ?? 0) * 1000 };
}

/** The same length and zone, starting at an instant. */
export function startingAt(timing: Timing, instant: number, viewer: string): Timing {
  const clock = clockOf(timing, viewer);
  const wall = toWall(instant, clock);
  if (isAllDay(timing) || toInstant(wall, clock) === instant)
    return { ...timing, start: printWall(wall, isAllDay(timing)) };
  // The second pass of a repeated hour has no name on the wall clock.
  return { ...timing, start: printWall(instant), zone: "UTC", observances: undefined };
}

export function timingOf({ start, end }: Interval, zone: string): Timing {
  return startingAt(
    { start: printWall(0), zone, seconds: Math.round((end - start) / 1000) },
    start,
    zone,
  );
}

/** A length in seconds that an event can have. */
export function checked(seconds: number): number {
  if (seconds < 0) throw new Problem(t`The end is before the start.`);
  if (seconds > MAX_DAYS * 86_400) throw new Problem(t`An event cannot last more than a century.`);
  return seconds;
}
