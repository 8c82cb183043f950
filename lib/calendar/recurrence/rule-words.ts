import { LANGUAGE, t } from "../../base/translate";
import { offsetsOf, parseWall } from "../../time/zones";
import type { Timing } from "../event";
import { ruleParts, untilWall } from "./rule-text";
import { isOrLastDay } from "./short-months";

// rrule-temporal has words of its own, but its Chinese is English word for word.

const DAYS = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };

const named = (time: number, options: Intl.DateTimeFormatOptions) =>
  new Date(time).toLocaleDateString(LANGUAGE, { ...options, timeZone: "UTC" });
const weekday = (code = "") =>
  named(Date.UTC(2023, 0, 1 + DAYS.indexOf(code)), { weekday: "long" });
const month = (number: string) =>
  named(Date.UTC(2023, Number.parseInt(number, 10) - 1), { month: "long" });
const listed = (values: string, word: (value: string) => string = String) =>
  new Intl.ListFormat(LANGUAGE).format(values.split(",").map(word));

function ordinal(value: string): string {
  const place = Number(value);
  if (place < 0) return place === -1 ? t`last` : t`${ordinal(String(-place))} to last`;
  if (LANGUAGE !== "en") return t`number ${place}`;
  return `${place}${ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)]}`;
}

function dayOfWeek(value: string): string {
  const [place, day] = [value.slice(0, -2), weekday(value.slice(-2))];
  return place ? t`the ${ordinal(place)} ${day}` : day;
}

function every(frequency = "", count = "1"): string {
  const words: Record<string, [string, string]> = {
    SECONDLY: [t`Every second`, t`Every ${count} seconds`],
    MINUTELY: [t`Every minute`, t`Every ${count} minutes`],
    HOURLY: [t`Every hour`, t`Every ${count} hours`],
    DAILY: [t`Every day`, t`Every ${count} days`],
    WEEKLY: [t`Every week`, t`Every ${count} weeks`],
    MONTHLY: [t`Every month`, t`Every ${count} months`],
    YEARLY: [t`Every year`, t`Every ${count} years`],
  };
  return words[frequency]?.[Number(count) === 1 ? 0 : 1] ?? frequency;
}

const CLAUSES: Record<string, (text: string, values: string) => string> = {
  BYMONTH: (text, values) => t`${text} in ${listed(values, month)}`,
  BYWEEKNO: (text, values) => t`${text} in the ${listed(values, ordinal)} week`,
  BYDAY: (text, values) => t`${text} on ${listed(values, dayOfWeek)}`,
  BYMONTHDAY: (text, values) => t`${text} on the ${listed(values, ordinal)} day of the month`,
  BYYEARDAY: (text, values) => t`${text} on the ${listed(values, ordinal)} day of the year`,
  BYHOUR: (text, values) => t`${text} at ${listed(values)} o'clock`,
  BYMINUTE: (text, values) => t`${text} at minute ${listed(values)}`,
  BYSECOND: (text, values) => t`${text} at second ${listed(values)}`,
  BYSETPOS: (text, values) => t`${text}, only the ${listed(values, ordinal)} of those`,
  COUNT: (text, count) => (count === "1" ? t`${text}, once` : t`${text}, ${count} times`),
};

/** "Every 2 weeks on Tuesday until June 30, 2027". The time is shown beside it, in the user's zone. */
export function ruleInWords(rule: string, timing: Timing): string {
  const { FREQ, INTERVAL = "1", UNTIL, ...parts } = ruleParts(rule);
  if (FREQ === "WEEKLY") parts.BYDAY ??= DAYS[new Date(parseWall(timing.start)).getUTCDay()];
  const onWeekdays =
    /^(?:DAILY|WEEKLY)$/.test(FREQ ?? "") &&
    INTERVAL === "1" &&
    parts.BYDAY?.split(",").sort().join() === "FR,MO,TH,TU,WE";
  if (onWeekdays) parts.BYDAY = undefined;
  let opening = onWeekdays ? t`Every weekday` : every(FREQ, INTERVAL);
  if (isOrLastDay(parts)) {
    const day = ordinal(parts.BYMONTHDAY?.slice(0, -3) ?? "");
    opening = t`${opening} on the ${day} day, or the last of a shorter month`;
    parts.BYMONTHDAY = parts.BYSETPOS = undefined;
  }
  const text = Object.entries(CLAUSES).reduce(
    (soFar, [name, add]) => (parts[name] ? add(soFar, parts[name]) : soFar),
    opening,
  );
  if (!UNTIL) return text;
  // A file's own zone is taken at its winter offset, which spares pages the rule expander.
  const offsets = timing.observances?.map(({ after }) => after);
  const clock = offsets ? () => Math.min(...offsets) : offsetsOf(timing.zone ?? "UTC");
  return t`${text} until ${named(untilWall(UNTIL, clock), { dateStyle: "long" })}`;
}
