import { typicalHourOf } from "../typical-hours";
import type { Clock, DayPart } from "./piece";

const HALF_DAY = 12 * 3600;

/** The hours that a part of the day covers when it stands alone. */
export const PART_HOURS: Record<DayPart, [from: number, to: number]> = {
  dawn: [0, 6],
  morning: [6, 12],
  noon: [12, 14],
  afternoon: [12, 18],
  evening: [17, 22],
  night: [18, 24],
};

export const isImpossible = ({ hour, minute, second }: Clock) =>
  hour > 24 || minute > 59 || second > 59 || (hour === 24 && minute > 0);

/** Seconds from the start of the named day, likeliest first. Past 24 hours is the night after. */
export function readings(clock: Clock, part: DayPart | undefined, context: string): number[] {
  const { hour, half } = clock;
  const am = (hour % 12) * 3600 + clock.minute * 60 + clock.second;
  const pm = am + HALF_DAY;
  const lateNight = part === "night" && hour % 12 < 5 && hour <= 12 && half !== "pm";
  if (lateNight) return [pm + HALF_DAY];
  if (half === "am" || half === "pm") return [half === "am" ? am : pm];
  if (hour > 12 || hour === 0 || (hour === 12 && half === "exact"))
    return [am + Math.floor(hour / 12) * HALF_DAY];
  if (part === "noon") return [hour >= 10 && hour < 12 ? am : pm];
  if (part) return [part === "dawn" || (part === "morning" && hour !== 12) ? am : pm];
  if (half === "exact") return [am];
  if (hour === 12) return [pm];
  const typical = typicalHourOf(context) ?? (/\bparty\b/i.test(context) ? 19 : 12);
  if (Math.abs(typical - 12) > 1 && (typical > 12 || hour > 3)) return [typical > 12 ? pm : am];
  // Nobody books three in the morning by saying "at 3".
  return hour < 8 ? [pm, am] : [am, pm];
}

/**
 * The pair of readings with the shortest range, so "5 to 6pm" and "9 to 5" come out right.
 * Of two as short, one that ends on its own day wins, and a start that is only `possible` loses.
 */
export function shortestRange(starts: number[], possible: number[], ends: number[]) {
  const pairs = [...starts, ...possible].flatMap((start) =>
    ends.map((end) => [start, end > start ? end : end + 2 * HALF_DAY] as const),
  );
  const cost = ([start, end]: (typeof pairs)[number]) =>
    end - start + Number(end > 2 * HALF_DAY) + (starts.includes(start) ? 0 : 2);
  return pairs.reduce((best, pair) => (cost(pair) < cost(best) ? pair : best));
}
