import { readArgument } from "./arguments";
import type { TimeContext } from "./here";
import { readWeekday, WEEKDAY } from "./phrases/en-days";
import { HAN_NUMBER, NUMBER_WORD, readNumber } from "./phrases/numbers";
import type { TextSpan } from "./phrases/piece";
import { HAN_WEEK, HAN_WEEKDAY, readHanWeekday } from "./phrases/zh-days";

// Words that count from a time that was spoken of before, which is their antecedent.

type Groups = (string | undefined)[];

/** Nothing is named after it, as something is in "the day before the flight". */
const OBJECTLESS = String.raw`(?: (?:it|that|this)\b|(?=[\s,]*(?:$|(?:at|from|in|but|too|(?:the )?same)\b|\d[\d:.]* ?(?:[ap]m|to |-|,|$))))`;
const PART = "morning|afternoon|evening|night";

const signOf = (side = "") => (/before|earlier|previous|前/i.test(side) ? -1 : 1);
const weekdayOf = (name = "") => readWeekday(name) || readHanWeekday(name);
const daysIn = (unit = "") =>
  /fortnight/i.test(unit) ? 14 : /we?e?k|one|[周週期拜]/i.test(unit) ? 7 : 1;

const toWeekday = (name: string | undefined, side: string | undefined, from: number) =>
  signOf(side) * ((signOf(side) * (weekdayOf(name) - from) + 7) % 7 || 7);

/** Each gives the days from the antecedent, whose weekday is `from`. The most particular come first. */
const DAY_RULES = (
  [
    [
      String.raw`\bthe (${WEEKDAY}) (before|after)${OBJECTLESS}`,
      ([, name, side], from) => toWeekday(name, side, from),
    ],
    [
      String.raw`\bthe weekend (before|after)${OBJECTLESS}`,
      ([, side], from) => (signOf(side) < 0 ? -1 : from < 6 ? 6 : 13) - from,
    ],
    [
      String.raw`\b(?:the )?(following|previous) (${WEEKDAY})\b|再?往?([前后]|(?<=再)下)(?:一|面那?)个?的?${HAN_WEEK}(${HAN_WEEKDAY})`,
      ([, side, name, hanSide, hanName], from) => toWeekday(name ?? hanName, side ?? hanSide, from),
    ],
    [
      String.raw`\b(?:the )?(${WEEKDAY}) (?:of |in )?(?:that|(?:the )?same) week|\b(?:that|the same|the) (${WEEKDAY})\b(?! \d+(?:st|nd|rd|th| [a-z]{3,9}\b)| (?:the|after|before|of|this|next|coming)\b)|(?:那个|(?:那|同一|当)个?${HAN_WEEK}的?)${HAN_WEEK}(${HAN_WEEKDAY})`,
      ([, ...names], from) => weekdayOf(names.find(Boolean)) - from,
    ],
    [
      String.raw`\b(?:the |an? |(\d\d?|${NUMBER_WORD}) )?(day|we?e?k|fortnight|one|${PART})s? (after|later|before|earlier)${OBJECTLESS}`,
      ([, count, unit, side]) => signOf(side) * (readNumber(count) || 1) * daysIn(unit),
    ],
    [
      String.raw`\b(?:the )?(following|previous|next(?= (?!we?e?k))) (day|we?e?k|one|${PART})\b`,
      ([, side, unit]) => signOf(side) * daysIn(unit),
    ],
    [
      `第二天|次日|隔天|(?<![之以提推延最])那?再?往?([前后隔])面?(${HAN_NUMBER}|那)个?(天|晚|${HAN_WEEK})(?!${HAN_WEEKDAY}(?!点))`,
      ([, side, count, unit]) =>
        signOf(side) * (readNumber(count?.replace("那", "")) || 1) * daysIn(unit),
    ],
    [
      String.raw`\b(?:on )?(?:that|(?:the |that )?same|(?:the|its) (?:original|old)|the(?= day it was)) (?:(?:day|date)\b(?! as)(?: it was(?: on)?)?|(?=${PART}))|(?:原来的?)?(?:[那当这]天|[那当](?=晚)|同一天)`,
      () => 0,
    ],
  ] satisfies [string, (groups: Groups, from: number) => number][]
).map(([source, read]) => ({ pattern: new RegExp(source, "i"), read }));

const PART_NAMED = new RegExp(`\\b(?:${PART})|晚$`, "i");

/** The day that "the next day" or "that Friday" points at, and the words that are left. */
export function dayPointedAt(words: string, antecedent: Temporal.PlainDate) {
  for (const { pattern, read } of DAY_RULES) {
    const match = pattern.exec(words);
    if (!match) continue;
    const part = PART_NAMED.exec(match[0])?.[0].replace("晚", "晚上") ?? "";
    const rest = words.replace(pattern, ` ${part} `).trim();
    return { day: antecedent.add({ days: read(match, antecedent.dayOfWeek) }), rest };
  }
}

const MOMENT =
  /\b(?:then|there|its place|(?:that|its|(?:the |that )?same|the (?=old|orig|free|slot|spot|gap))(?: ?(?:old|original|freed?(?: up)?))? ?(?:time(?: and length)?|hour|slot|spot|gap)(?: (?:that|which|it|we|I)\b.{0,20}?(?:freed(?: up)?|was(?: in)?|had|left))?)\b|就?(?:原来|[空腾]出来?|同一|同样|[那这老]){1,2}的?[那这]?个?(?:时[间段候]段?|点儿?|(?<!这)会儿?|位置|空档)|时间不变|过去$|^(?:that|it|[那这]个?)$/i;

/** Where a text's first words that point at a time stand. */
export function pointerIn(text: string): TextSpan | undefined {
  const match = [...DAY_RULES.map(({ pattern }) => pattern), MOMENT]
    .map((pattern) => pattern.exec(text))
    .find(Boolean);
  return match ? { from: match.index, to: match.index + match[0].length } : undefined;
}

const PAST_THE_HOUR = /^(?:at )?(?:(half)|(?:a )?quarter) (?:past|(to))$/i;

/** The words with a date and a clock time in place of those that point, or nothing if none does. */
export function withAntecedent(
  words: string,
  antecedent: Temporal.PlainDateTime | Temporal.PlainDate,
  here: TimeContext,
): string | undefined {
  const start = Temporal.PlainDateTime.from(antecedent);
  const timed = antecedent instanceof Temporal.PlainDateTime;
  const [past, half, to] = PAST_THE_HOUR.exec(words) ?? [];
  if (past && timed)
    return start
      .with({ minute: 0 })
      .add({ minutes: half ? 30 : to ? (start.minute ? 45 : -15) : 15 })
      .toString();
  const pointed = dayPointedAt(words, start.toPlainDate());
  const rest = (pointed?.rest ?? words).replace(MOMENT, " ");
  const sameTime = rest !== (pointed?.rest ?? words);
  if (!pointed && !sameTime) return undefined;
  const said = readArgument(rest, here);
  // A day that is said outright is not overruled.
  if (pointed && said?.hasDay) return undefined;
  const day = pointed?.day ?? (!said?.hasDay && start.toPlainDate());
  const clock = sameTime && timed && !said?.hasTime && `at ${start.toString().slice(11, 16)}`;
  const whole = [day, rest.replace(/^\s*(?:at|in|for)\s*$|\bat\s+(?=on\b|$)/i, "").trim(), clock]
    .filter(Boolean)
    .join(" ");
  return readArgument(whole, here) && whole;
}
