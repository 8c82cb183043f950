import { toText } from "rrule-temporal/totext";
import { LANGUAGE, t } from "../language/translate";
import { parseWall, printWall } from "../time/zones";
import type { Timing } from "./event";
import { compact, printRule, ruleParts, untilWall } from "./rule";
import { clockOf } from "./timing";

/** "Every 2 weeks on Tuesday until June 30, 2027". */
export function ruleInWords(rule: string, timing: Timing): string {
  const { UNTIL, WKST, ...parts } = ruleParts(rule);
  const wall = (time: number) => `${compact(printWall(time))}Z`;
  const until = UNTIL && wall(untilWall(UNTIL, clockOf(timing, "UTC")));
  const source = `DTSTART:${wall(parseWall(timing.start))}\nRRULE:${printRule({ ...parts, UNTIL: until })}`;
  const text = toText(source, LANGUAGE, { excludeTzAbbreviation: true })
    .replace(/ for (\d+ times?)/, ", $1")
    .replace(/ on (?=last|\d+\w\w [A-Z])/, " on the ");
  // The time is shown beside the rule, in the user's own zone.
  const timeless = parts.BYHOUR || parts.BYMINUTE ? text : text.replace(/ at [\d:]+ [AP]M/, "");
  return timeless.charAt(0).toUpperCase() + timeless.slice(1);
}

export function lengthInWords(minutes: number): string {
  const [unit, size] =
    minutes % 1440 === 0 ? ["day", 1440] : minutes % 60 === 0 ? ["hour", 60] : ["minute", 1];
  return new Intl.NumberFormat(LANGUAGE, { style: "unit", unit, unitDisplay: "long" }).format(
    minutes / size,
  );
}

export function reminderInWords(minutes: number): string {
  if (!minutes) return t`At the start`;
  return minutes > 0
    ? t`${lengthInWords(minutes)} before`
    : t`${lengthInWords(-minutes)} after the start`;
}

/** Other calendars allow an event with no title. */
export const titleOf = ({ title }: { title: string }) => title.trim() || t`(No title)`;
