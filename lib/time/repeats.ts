import type { TimeContext } from "./here";
import { readWeekday, WEEKDAY } from "./phrases/en-days";
import { HAN_NUMBER, NUMBER_WORD, ORDINAL, readNumber } from "./phrases/numbers";
import { type TextSpan, word } from "./phrases/piece";
import { hide, plain } from "./phrases/scan";
import { HAN_WEEK, HAN_WEEKDAY, readHanWeekday } from "./phrases/zh-days";
import { readWhen } from "./when";

export type Unit = "day" | "week" | "month" | "year";

/** How often something happens. What is left out follows from the first date. */
export interface Repeat {
  unit: Unit;
  interval?: number;
  /** 1 is Monday. */
  weekdays?: number[];
  /** Which of those weekdays in the month; -1 is the last. */
  nth?: number;
  monthDays?: number[];
  count?: number;
  /** The last day, included. */
  until?: Temporal.PlainDate;
  /** "For six weeks". */
  lasts?: Temporal.DurationLike;
}

type Groups = (string | undefined)[];
type Pattern = [source: string, read: (groups: Groups) => Repeat];

const WORKDAYS = [1, 2, 3, 4, 5];
const UNITS: Record<string, Unit> = {
  天: "day",
  日: "day",
  周: "week",
  週: "week",
  星期: "week",
  礼拜: "week",
  月: "month",
  年: "year",
};
const unitOf = (name = "") => UNITS[name] ?? (name.toLowerCase() as Unit);
const ADVERBS: Record<string, Repeat> = {
  daily: { unit: "day" },
  weekly: { unit: "week" },
  biweekly: { unit: "week", interval: 2 },
  fortnightly: { unit: "week", interval: 2 },
  monthly: { unit: "month" },
  quarterly: { unit: "month", interval: 3 },
  yearly: { unit: "year" },
  annually: { unit: "year" },
  annual: { unit: "year" },
};

const DAY = word(`(?:${WEEKDAY})s?`);
const MORE_DAYS = `(?:(?:, and |, | and | ?[/&-] ?| to | through | )${DAY}){0,6}`;
const DAYS = DAY + MORE_DAYS;
const EVERY = String.raw`(?:every|each|once(?: an?| per| every)|(?=alternate))(?: ?(other|alternate|second|third|fourth|\d{1,3}|${NUMBER_WORD}))?`;
const NTH = `(?:on |every )?(?:the )?(first|second|third|fourth|last|[1-4](?:st|nd|rd|th))`;
// "The last Friday of the month" is one day, unless something says that it repeats.
const MONTHLY = "(?:of )?(?:every|each|(?<=(?:every|monthly|repeat).{0,30})the) month";
const HAN_DAYS = `${HAN_WEEKDAY}(?:[、,，和到至]?${HAN_WEEK}?${HAN_WEEKDAY}(?![点點十])){0,6}`;

const intervalOf = (text?: string) =>
  /other|alternate|隔/i.test(text ?? "") ? 2 : readNumber(text) || undefined;
const nthOf = (text = "") => (/last|最后/i.test(text) ? -1 : readNumber(text));

function weekdaysIn(text = ""): number[] {
  const english = (text.match(new RegExp(DAY, "gi")) ?? []).map(readWeekday);
  const days = english.length
    ? english
    : (text.match(new RegExp(HAN_WEEKDAY, "g")) ?? []).map(readHanWeekday);
  const [from = 1, to = 1] = days;
  if (days.length !== 2 || !/-| to |through|[到至]/i.test(text)) return days;
  return Array.from(
    { length: ((to - from + 7) % 7) + 1 },
    (_, step) => ((from + step - 1) % 7) + 1,
  );
}

/** The most particular come first. */
const PATTERNS: Pattern[] = [
  [
    `(?:for |on )?(?:the )?next (\\d\\d?|${NUMBER_WORD}) (${DAY})|(?:接下来|连续|未来)的?(${HAN_NUMBER})个${HAN_WEEK}(${HAN_WEEKDAY})`,
    ([, count, day, hanCount, hanDay]) => ({
      unit: "week",
      weekdays: weekdaysIn(day ?? hanDay),
      count: readNumber(count ?? hanCount),
    }),
  ],
  [
    `(?:monthly |every month )?${NTH} (${DAY}) ${MONTHLY}`,
    ([, nth, day]) => ({ unit: "month", nth: nthOf(nth), weekdays: weekdaysIn(day) }),
  ],
  [
    `(?:monthly|every month) ${NTH} (${DAY})`,
    ([, nth, day]) => ({ unit: "month", nth: nthOf(nth), weekdays: weekdaysIn(day) }),
  ],
  [
    `(?:on |every )?(?:the )?(${ORDINAL}(?: and ${ORDINAL})?|last)(?: day)? ${MONTHLY}`,
    ([, day]) => ({ unit: "month", monthDays: day?.split(/ and |, /i).map(nthOf) }),
  ],
  [
    `(?:monthly|every month) on the (${ORDINAL}|last day)`,
    ([, day]) => ({ unit: "month", monthDays: day?.split(/ and |, /i).map(nthOf) }),
  ],
  [
    "(?:every|each) (?:week|work|working |business )day|(?:on )?weekdays",
    () => ({ unit: "week", weekdays: WORKDAYS }),
  ],
  ["(?:every|each) weekend|on weekends", () => ({ unit: "week", weekdays: [6, 7] })],
  [
    `${EVERY}(?: weeks?,?(?: on)?)? (${DAYS})`,
    ([, every, days]) => ({
      unit: "week",
      interval: intervalOf(every),
      weekdays: weekdaysIn(days),
    }),
  ],
  [
    `(weekly|biweekly|fortnightly),?(?: on)? (${DAYS})`,
    ([, name = "", days]) => ({
      unit: "week",
      ...ADVERBS[name.toLowerCase()],
      weekdays: weekdaysIn(days),
    }),
  ],
  [
    `(?:on )?(${DAYS}),? (?:(weekly|biweekly|fortnightly)|${EVERY} weeks?)(?! ${DAY})`,
    ([, days, name = "", every]) => ({
      unit: "week",
      interval: intervalOf(every),
      ...ADVERBS[name.toLowerCase()],
      weekdays: weekdaysIn(days),
    }),
  ],
  [
    `(?:on )?([a-z]{3,6}(?<=mon|tues|wednes|thurs|fri|satur|sun)days${MORE_DAYS})`,
    ([, days]) => ({ unit: "week", weekdays: weekdaysIn(days) }),
  ],
  [
    `${EVERY} (day|week|month|year)s?`,
    ([, every, unit]) => ({ unit: unitOf(unit), interval: intervalOf(every) }),
  ],
  ["(?:every|once a|once every) fortnight|每?双周(?:一次)?", () => ({ unit: "week", interval: 2 })],
  [
    "(?:every|each)(?= (?:morning|afternoon|evening|night))|everyday|nightly|天天|每(?=[早晚])",
    () => ({ unit: "day" }),
  ],
  // Before a noun, these are part of a title: "the quarterly review".
  [
    `(?:repeat(?:s|ing)? )?(${Object.keys(ADVERBS).join("|")})(?=$|[,.]| (?:at|on|from|until|for|starting|with|\\w+ times)\\b)`,
    ([, name = ""]) => ADVERBS[name.toLowerCase()] ?? { unit: "week" },
  ],
  ["每[个個]?工作日(?:每天)?|工作日每天", () => ({ unit: "week", weekdays: WORKDAYS })],
  ["每个?[周週]末", () => ({ unit: "week", weekdays: [6, 7] })],
  [
    `每个?月的?(?:第(${HAN_NUMBER})|(最后一))个${HAN_WEEK}(${HAN_WEEKDAY})`,
    ([, nth, last, day]) => ({ unit: "month", nth: nthOf(nth ?? last), weekdays: weekdaysIn(day) }),
  ],
  [
    `每[个個]?月的?(?:(${HAN_NUMBER}(?:[日号號]?[和、]${HAN_NUMBER})?)[日号號]|(最后)一天)`,
    ([, day, last]) => ({
      unit: "month",
      monthDays: (day ?? last)?.split(/[日号號]?[和、]/).map(nthOf),
    }),
  ],
  [
    `(每隔一|每两|每?隔一?|每?逢|每)[个個]?${HAN_WEEK}的?${HAN_WEEK}?(?!一次)(${HAN_DAYS})`,
    ([, every, days]) => ({
      unit: "week",
      interval: /[隔两]/.test(every ?? "") ? 2 : undefined,
      weekdays: weekdaysIn(days),
    }),
  ],
  [
    `(?:每?(隔)一?|每隔?(${HAN_NUMBER})?)[个個]?(${Object.keys(UNITS).join("|")})(?:一次)?`,
    ([, other, every, unit]) => ({ unit: unitOf(unit), interval: intervalOf(other ?? every) }),
  ],
  [
    "每个?(?:(季度)|半年)(?:一次)?",
    ([, quarter]) => ({ unit: "month", interval: quarter ? 3 : 6 }),
  ],
];
const COMPILED = PATTERNS.map(([source, read]) => ({
  pattern: new RegExp(word(source), "i"),
  read,
}));

const COUNT = new RegExp(
  String.raw`(?:for )?(\d{1,3}|${NUMBER_WORD}) (?:times|sessions|occurrences|lessons|classes)(?: in (?:all|total))?|先?[只就]?(?:[一总]?共|重复|连续|[上做排约要]|(?<=[ 只就]))(${HAN_NUMBER})[次节期]|(?:\bx|×) ?(\d{1,3})\b`,
  "i",
);
const LASTS = new RegExp(
  String.raw`(?:for (?:the next )?|(?=\S+ \S+ (?:only|in all|in total)|\S+ \S+s$))(\d{1,3}|${NUMBER_WORD}|a) (day|week|month|year)s?(?: only| in all| in total)?|(?:持续|连续|连着|坚持|为期|接下来|未来|[一总]?共)的?(${HAN_NUMBER})个?([天周月年])`,
  "i",
);
const UNTIL =
  /\b(?:until|till|through|ending(?: on)?) (?:(?:the )?end of (?!the |this |next ))?|一?直到|持续到|截[至止]到?|(?<=[,，§] ?|§ )到/gi;

function lastDay(text: string, here: TimeContext): (Pick<Repeat, "until"> & TextSpan) | undefined {
  for (const { 0: lead, index } of text.matchAll(UNTIL)) {
    const from = index + lead.length;
    const words =
      text.slice(from, from + 40).split(/ (?:at|from|with|starting)\b|[,，](?! ?\d{4})/i, 1)[0] ??
      "";
    const when = readWhen(`by ${words}`.replace(/^by (?=[a-z]+(?: \d{4})?\W*$)/i, "in "), here);
    const [span] = when?.spans ?? [];
    if (!when?.end || !span || when.hasTime || when.impossible) continue;
    const tail = /^底?(?:[为為]止|结束)?/.exec(text.slice(from + span.to - 3))?.[0] ?? "";
    return {
      until: when.end.toPlainDate().subtract({ days: 1 }),
      from: index,
      to: from + span.to - 3 + tail.length,
    };
  }
}

/** Reads "every other Tuesday until June" or "每周一三五", and says where its words stand. */
export function readRepeat(
  source: string,
  here: TimeContext,
): (Repeat & { spans: TextSpan[] }) | undefined {
  let text = plain(source).replace(/["“「][^"”」\n]{1,80}["”」]/g, (quoted) =>
    "¤".repeat(quoted.length),
  );
  const spans: TextSpan[] = [];
  const take = (pattern: RegExp) => {
    const match = pattern.exec(text);
    if (match) spans.push({ from: match.index, to: match.index + match[0].length });
    text = hide(text, spans, (length) => "§".repeat(length));
    return match;
  };
  const found = COMPILED.find(({ pattern }) => pattern.test(text));
  if (!found) return undefined;
  const repeat = found.read(take(found.pattern) ?? []);
  const [count, lasts] = [take(COUNT), take(LASTS)];
  const end = lastDay(text, here);
  return {
    ...repeat,
    count: count ? readNumber(count.slice(1).find(Boolean)) : repeat.count,
    lasts: lasts
      ? { [`${unitOf(lasts[2] ?? lasts[4])}s`]: readNumber(lasts[1] ?? lasts[3]) }
      : undefined,
    until: end?.until,
    spans: (end ? [...spans, end] : spans).sort((a, b) => a.from - b.from),
  };
}
