import { printRule, type RuleParts, ruleParts } from "./rule-text";

// A rule for the 31st gives nothing in April (RFC 5545), which few people expect.

/** The parts for a day of the month, or for the last day of a month that is shorter. */
export const orLastDay = (day: number): RuleParts =>
  day > 28 && day < 31
    ? { BYMONTHDAY: `${day},-1`, BYSETPOS: "1" }
    : { BYMONTHDAY: day === 31 ? "-1" : String(day), BYSETPOS: undefined };

export const isOrLastDay = ({ BYMONTHDAY = "", BYSETPOS }: RuleParts) =>
  /^\d+,-1$/.test(BYMONTHDAY) && BYSETPOS === "1";

/** For a monthly rule that skips months: its day, and the rule that takes their last day instead. */
export function shortMonthsOf(rule: string, start: string) {
  const parts = ruleParts(rule);
  const day = Number(parts.BYMONTHDAY ?? start.slice(8, 10));
  if (parts.FREQ === "MONTHLY" && !parts.BYDAY && day > 28)
    return { day, rule: printRule({ ...parts, ...orLastDay(day) }) };
}
