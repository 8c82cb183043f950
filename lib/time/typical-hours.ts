/** What people mean by these with no time given, and which half of the day a bare hour is in. */
const TYPICAL_HOURS: [RegExp, hour: number][] = [
  [
    /\b(?:breakfast|wake|sunrise|morning|school run|drop-?off|commute)\b|早[饭餐会]|起床|晨|上学/i,
    8,
  ],
  [/\bbrunch\b/i, 11],
  [/\blunch\b|午[饭餐]/i, 12],
  [/\b(?:drinks|beers?|pints?|happy hour|pub)\b/i, 18],
  [
    /\b(?:dinner|supper|concert|gig|movie|cinema|theat(?:re|er)|karaoke|ktv|evening|night)\b|晚[饭餐宴会]|年夜饭|聚餐|电影|[音演][乐唱]会|酒吧|喝酒/i,
    19,
  ],
  [/夜宵|宵夜/, 22],
];

export const typicalHourOf = (text: string) =>
  TYPICAL_HOURS.find(([words]) => words.test(text))?.[1];

/** On a day with no time, these want an hour. Anything else takes the whole day. */
export const takesAnHour = (title: string) =>
  /\b(?:meeting|call|chat|catch[- ]?up|appointment|interview|sync|review|dentist|doctor|vet|physio|haircut|lesson|class|coffee|gym|yoga)\b|会议|开会|电话|面试|见面|评审|看牙|牙医|理发|健身|课$/i.test(
    title,
  );
