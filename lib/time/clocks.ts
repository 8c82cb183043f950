import { dayShift, formatDay, formatOffset, formatTime, type TimeFormat, zoneName } from "./format";
import type { Place } from "./places";

const MAX_OTHERS = 5;

/** One place's clock in words, with the other places that its name may mean. */
export function clockLine(
  instant: number,
  { name, zone, others }: Place,
  style: TimeFormat,
  from = zone,
): string {
  const there = { ...style, zone };
  const shift = dayShift(instant, from, instant, zone);
  const alternatives = others
    .slice(0, MAX_OTHERS)
    .map((other) => `${zoneName(other)} ${formatTime(instant, { ...style, zone: other })}`);
  return [
    `${formatTime(instant, there)} on ${formatDay(instant, there, true)} in ${name} (${zone}, ${formatOffset(instant, zone)})`,
    shift
      ? `, ${Math.abs(shift) === 1 ? "1 day" : `${Math.abs(shift)} days`} ${shift > 0 ? "later" : "earlier"}`
      : "",
    alternatives.length ? `. “${name}” may also mean: ${alternatives.join(", ")}` : "",
  ].join("");
}

export const homePlace = (zone: string): Place => ({ name: zoneName(zone), zone, others: [] });
