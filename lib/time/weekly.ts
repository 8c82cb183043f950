import { Problem } from "../base/problem";
import { readArgument } from "./arguments";
import type { TimeContext } from "./here";
import { WEEKDAY } from "./phrases/en-days";
import { PART_HOURS } from "./phrases/resolve-clock";
import { HAN_WEEK, HAN_WEEKDAY } from "./phrases/zh-days";
import { readRepeat } from "./repeats";
import { respelt } from "./spelling";

// Words about days and hours of every week.

const WEEKENDS = /\b(?:(?:at|on|over) )?(?:the )?weekends\b|(?<![这本下上个])(?:每个?)?周末/i;
const WEEKEND = /\b(?:this |(?:at |on )?the )?weekend\b/i;
const WORKDAYS = /\b(?:on )?(?:week|work|working )days?\b|(?:每个)?工作日/i;
const PARTS = /\b(?:in the )?(morning|afternoon|evening|night)s\b(?: only)?/i;
const trimmed = (words: string) => words.replace(/^[\s,，、]+|[\s,，、]+$/g, "");

const ANY_DAY = /\bany day\b/i;
export const EACH_WEEKDAY = "Mondays Tuesdays Wednesdays Thursdays Fridays Saturdays Sundays".split(
  " ",
);
const NAMED = EACH_WEEKDAY.map((name, at): [RegExp, number[]] => [
  new RegExp(String.raw`\b(?:(?:on|and|or) )?${name}\b`, "i"),
  [at + 1],
]);
const DAILY = /\bdaily ([\d:]+-[\d:]+)/i;

/** Takes "weekends", "Mondays", "any day", "mornings" and "daily 09:00-22:00" out of words about when. */
export function takeWeekly(words: string) {
  const part = PARTS.exec(words)?.[1]?.replace(/night/i, "evening");
  const kinds: [RegExp, number[]][] = [
    [WEEKENDS, [6, 7]],
    [WORKDAYS, [1, 2, 3, 4, 5]],
    [ANY_DAY, [1, 2, 3, 4, 5, 6, 7]],
    ...NAMED,
  ];
  const days = kinds.flatMap(([pattern, some]) => (pattern.test(words) ? some : []));
  return {
    days: days.length ? days : undefined,
    hours: DAILY.exec(words)?.[1] ?? (part && `this ${part}`),
    rest: trimmed(
      [...kinds.map(([pattern]) => pattern), PARTS, DAILY]
        .reduce((left, pattern) => left.replace(pattern, ""), words)
        .replace(/(?:^|[ ,])(?:and|or)[ ,]*$/i, ""),
    ),
  };
}

const DAY = String.raw`\b(?:${WEEKDAY})s?\b`;
const DAYS = new RegExp(
  String.raw`(?:\bon )?${DAY}(?:(?: ?- ?| to | through )${DAY})?|${HAN_WEEK}${HAN_WEEKDAY}(?:[、和到至]?${HAN_WEEK}?${HAN_WEEKDAY}(?![点點十]))*`,
  "gi",
);
const EVERY =
  /\b(?:every ?day|each day|daily|every|each|all day|(?:those|these) days|on|my|from now on)\b|每[天日个]?|天天|全天|一?整天/gi;
const SEVERAL = /(?<!between \S+) (?:or|and) |[,，、和或]/i;
const hourOf = (hour: number) => `${String(hour % 24).padStart(2, "0")}:00`;

function hoursIn(words: string, here: TimeContext) {
  const when = readArgument(words, here);
  if (!when || when.hasDay) return undefined;
  const [start, end] = [when.start, when.end].map((time) =>
    time?.toPlainTime().toString().slice(0, 5),
  );
  if (!start || !when.hasTime) {
    const [from, to] = PART_HOURS[when.part ?? "morning"];
    return { from: hourOf(from), to: hourOf(when.part === "evening" ? 24 : to) };
  }
  if (end) return { from: start, to: end };
  if (when.limit)
    return when.limit === "before" ? { from: "00:00", to: start } : { from: start, to: "00:00" };
}

function daysAndHours(said: string, here: TimeContext) {
  const words = respelt(said);
  const named = (words.match(DAYS) ?? []).flatMap(
    (day) =>
      readRepeat(/^\w/.test(day) ? `every ${day.replace(/^on /i, "")}` : `每${day}`, here)
        ?.weekdays ?? [],
  );
  const { days: kinds = [] } = takeWeekly(words.replace(WEEKEND, "weekends"));
  const hours = [DAYS, WEEKENDS, WEEKEND, WORKDAYS, EVERY]
    .reduce<string>((left, pattern) => left.replace(pattern, " "), words)
    .split(SEVERAL)
    .map(trimmed)
    .filter((piece) => piece && !/^(?:or|and)$/i.test(piece))
    .map((piece) => hoursIn(piece, here));
  return { days: [...new Set([...named, ...kinds])].sort(), hours };
}

/** The days of "weekends" or "Monday and Friday". Nothing, if the words say more. */
export function weekdaysNamed(said: string, here: TimeContext) {
  const { days, hours } = daysAndHours(said, here);
  return days.length && !hours.length ? days : undefined;
}

/** "Before 10", "Friday afternoons", "Mondays and Wednesdays 3 to 3:30". With no day it is every day, and with no hours all day. */
export function weeklyArgument(said: string, here: TimeContext) {
  const { days, hours } = daysAndHours(said, here);
  if (hours.includes(undefined) || !(hours.length || days.length))
    throw new Problem(
      `Cannot read “${said}” as days and hours of each week. Give a start and an end, or a limit such as "before 10".`,
      "unreadable-hours",
      said,
    );
  return (hours.length ? hours : [undefined]).map((each) => ({
    days: days.length ? days : [1, 2, 3, 4, 5, 6, 7],
    from: each?.from ?? "00:00",
    to: each?.to ?? "00:00",
  }));
}
