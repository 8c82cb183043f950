import type { When } from "./when";

/** What people mean by these with no time given, and which half of the day a bare hour is in. */
const TYPICAL_HOURS: [RegExp, hour: number][] = [
  [/\b(?:breakfast|wake|sunrise)\b|早[饭餐]|起床|晨/i, 8],
  [/\bbrunch\b/i, 11],
  [/\blunch\b|午[饭餐]/i, 12],
  [/\b(?:drinks|beers?|happy hour|pub)\b/i, 18],
  [
    /\b(?:dinner|supper|concert|gig|movie|cinema|theat(?:re|er))\b|晚[饭餐宴]|聚餐|电影|音乐会/i,
    19,
  ],
];

export const typicalHourOf = (text: string) =>
  TYPICAL_HOURS.find(([words]) => words.test(text))?.[1];

const HOURS_NEAR = 4;

/** The phrase in its other half of the day, if that is near a time that it is known to be about. */
export function nearestTo(when: When, time: Temporal.PlainTime): When {
  const doubt = when.doubts.find(({ about }) => about === "half");
  if (!doubt || Math.abs(doubt.other.toPlainTime().since(time).total("hours")) > HOURS_NEAR)
    return when;
  const shift = when.start.until(doubt.other);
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
