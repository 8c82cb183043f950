import type { When } from "./when";

const HOURS_NEAR = 4;

/** The phrase in its other half of the day, if that is near a time that it is known to be about. */
export function nearestTo(when: When, time: Temporal.PlainTime): When {
  const doubt = when.doubts.find(({ about }) => about === "half");
  if (!doubt || Math.abs(doubt.other.toPlainTime().since(time).total("hours")) > HOURS_NEAR)
    return when;
  const shift = when.start.until(doubt.other);
  // A party from 10:30 to 12:30 does not run through the night.
  if (
    when.end &&
    when.end.add(shift).day !== doubt.other.day &&
    !when.minutes &&
    when.end.add(shift).hour + when.end.minute > 0
  )
    return when;
  const doubts = when.doubts.map((each) => ({
    ...each,
    other: each === doubt ? when.start : each.other.add(shift),
  }));
  return { ...when, start: doubt.other, end: when.end?.add(shift), doubts };
}

/** "Dinner on Friday" is at seven, and "dinner at 8" in the evening. */
export function atTypicalHour(when: When, hour: number): When {
  if (when.hasTime) return nearestTo(when, new Temporal.PlainTime(hour));
  if (when.end && when.start.until(when.end).days > 1) return when;
  const doubts = when.doubts.map(({ about, other }) => ({ about, other: other.with({ hour }) }));
  return { ...when, start: when.start.with({ hour }), end: undefined, hasTime: true, doubts };
}
