import { dayInterval, dayOf, HOUR, type Interval } from "../../time/zones";

const DEFAULT_HOURS = { from: 8, to: 18 };
const MAX_TICKS = 5;

/** The hours of an event's day that a timeline shows, with positions as percentages. */
export function timelineFor(event: Interval, zone: string) {
  const day = dayInterval(dayOf(event.start, zone), zone);
  const hoursIn = (instant: number) => (instant - day.start) / HOUR;
  const from = Math.max(0, Math.min(DEFAULT_HOURS.from, Math.floor(hoursIn(event.start)) - 1));
  const to = Math.min(
    Math.ceil(hoursIn(day.end)),
    Math.max(DEFAULT_HOURS.to, Math.ceil(hoursIn(event.end)) + 1),
  );
  const at = (instant: number) =>
    Math.min(100, Math.max(0, ((hoursIn(instant) - from) / (to - from)) * 100));
  const step = Math.ceil((to - from) / MAX_TICKS);
  const ticks: number[] = [];
  for (let hour = from + 1; hour < to; hour += step) ticks.push(day.start + hour * HOUR);
  return { at, ticks };
}
