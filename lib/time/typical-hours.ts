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
