import { z } from "../../base/schema";
import { DAY, dayOf, parseWall, printWall } from "../../time/zones";
import type { Timing } from "../event";
import { DAY_CODES } from "../recurrence/plain-rule";
import { printRule, printUntil, ruleParts, untilWall } from "../recurrence/rule-text";
import { clockOf, isAllDay } from "../timing";

// Outlook holds a rule as a pattern and a range, which say less than an RRULE can.

export const Recurrence = z.object({
  pattern: z.object({
    type: z.enum([
      "daily",
      "weekly",
      "absoluteMonthly",
      "relativeMonthly",
      "absoluteYearly",
      "relativeYearly",
    ]),
    interval: z.int(),
    daysOfWeek: z.array(z.string()).optional(),
    firstDayOfWeek: z.string().optional(),
    dayOfMonth: z.int().optional(),
    index: z.string().optional(),
    month: z.int().optional(),
  }),
  range: z.object({
    type: z.enum(["noEnd", "endDate", "numbered"]),
    startDate: z.string(),
    endDate: z.string().optional(),
    numberOfOccurrences: z.int().optional(),
    recurrenceTimeZone: z.string().nullish(),
  }),
});
export type Recurrence = z.infer<typeof Recurrence>;

const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const PLACES: Record<string, string> = {
  1: "first",
  2: "second",
  3: "third",
  4: "fourth",
  "-1": "last",
};
const nameOf = (code = "") => DAYS[DAY_CODES.indexOf(code.slice(-2))];
const codeOf = (name = "sunday") => DAY_CODES[DAYS.indexOf(name.toLowerCase())];
/** Every month has this day. Outlook takes a short month's last day for a later one, where a rule skips the month. */
const SAFE_DAY = 28;

function patternOf(rule: string, { start }: Timing): Recurrence["pattern"] | undefined {
  const {
    FREQ,
    INTERVAL = 1,
    BYDAY,
    BYMONTHDAY,
    BYMONTH,
    BYSETPOS,
    WKST = "MO",
    COUNT,
    UNTIL,
    ...rest
  } = ruleParts(rule);
  const [first, interval] = [dayOf(parseWall(start), "UTC"), Number(INTERVAL)];
  const codes = BYDAY?.split(",");
  const daysOfWeek = codes?.flatMap((code) => nameOf(code) ?? []);
  const counted = codes?.some((code) => code.length > 2);
  if (Object.keys(rest).length) return undefined;
  if (FREQ === "DAILY" || FREQ === "WEEKLY") {
    if (BYMONTHDAY ?? BYMONTH ?? BYSETPOS) return undefined;
    if (FREQ === "DAILY" && !codes) return { type: "daily", interval };
    if (counted || (FREQ === "DAILY" && interval > 1)) return undefined;
    const days = daysOfWeek ?? DAYS.slice(first.dayOfWeek - 1, first.dayOfWeek);
    return { type: "weekly", interval, daysOfWeek: days, firstDayOfWeek: nameOf(WKST) };
  }
  const yearly = FREQ === "YEARLY";
  const month = yearly
    ? Number(BYMONTH ?? ((codes ?? BYMONTHDAY) ? Number.NaN : first.month))
    : undefined;
  if (yearly ? Number.isNaN(month) : FREQ !== "MONTHLY" || BYMONTH) return undefined;
  if (codes) {
    const index =
      PLACES[
        (counted
          ? codes.length === 1 && !BYSETPOS && Number.parseInt(BYDAY ?? "", 10)
          : BYSETPOS) || ""
      ];
    const type = yearly ? "relativeYearly" : "relativeMonthly";
    return index && !BYMONTHDAY ? { type, interval, daysOfWeek, index, month } : undefined;
  }
  const days = (BYMONTHDAY ?? String(first.day)).split(",").map(Number);
  const clamps = BYSETPOS === "-1" && days.every((day, at) => day === SAFE_DAY + at);
  const day = days.at(-1) ?? 0;
  const exact =
    days.length === 1 &&
    !BYSETPOS &&
    (day === -1 || (day > 0 && (day <= SAFE_DAY || (yearly && month !== 2))));
  const type = yearly ? "absoluteYearly" : "absoluteMonthly";
  return clamps || exact ? { type, interval, dayOfMonth: day === -1 ? 31 : day, month } : undefined;
}

/** Nothing, for a rule that Outlook cannot hold. */
export function recurrenceOf(rule: string, timing: Timing): Recurrence | undefined {
  const [pattern, { COUNT, UNTIL }] = [patternOf(rule, timing), ruleParts(rule)];
  const startDate = timing.start.slice(0, 10);
  // The last day counts only if the series' hour comes before the end.
  const last =
    UNTIL &&
    untilWall(UNTIL, clockOf(timing, "UTC")) - (parseWall(timing.start) - parseWall(startDate));
  const range: Recurrence["range"] = COUNT
    ? { type: "numbered", startDate, numberOfOccurrences: Number(COUNT) }
    : last
      ? { type: "endDate", startDate, endDate: printWall(last, true) }
      : { type: "noEnd", startDate };
  return pattern && { pattern, range };
}

export function ruleOfRecurrence({ pattern, range }: Recurrence, timing: Timing): string {
  const { type, interval, daysOfWeek = [], dayOfMonth = 1, month } = pattern;
  const [relative, absolute, yearly] = [/^relative/, /^absolute/, /Yearly$/].map((each) =>
    each.test(type),
  );
  const place = Object.keys(PLACES).find((key) => PLACES[key] === (pattern.index ?? "first"));
  const clamps = absolute && dayOfMonth > SAFE_DAY && (!yearly || month === 2);
  const upTo = Array.from({ length: dayOfMonth - SAFE_DAY + 1 }, (_, at) => SAFE_DAY + at);
  const several = relative && daysOfWeek.length > 1;
  const end = range.type === "endDate" && parseWall(range.endDate ?? "") + DAY - 1000;
  return printRule({
    FREQ: type.replace(/absolute|relative/, "").toUpperCase(),
    INTERVAL: interval > 1 ? String(interval) : undefined,
    BYMONTH: yearly ? String(month) : undefined,
    BYDAY:
      relative || type === "weekly"
        ? daysOfWeek.map((day) => (relative && !several ? place : "") + (codeOf(day) ?? "")).join()
        : undefined,
    BYMONTHDAY: absolute ? String(!clamps ? dayOfMonth : dayOfMonth === 31 ? -1 : upTo) : undefined,
    BYSETPOS: several ? place : clamps && dayOfMonth < 31 ? "-1" : undefined,
    WKST: type === "weekly" && interval > 1 ? codeOf(pattern.firstDayOfWeek) : undefined,
    COUNT: range.type === "numbered" ? String(range.numberOfOccurrences) : undefined,
    UNTIL: end ? printUntil(end, isAllDay(timing), clockOf(timing, "UTC")) : undefined,
  });
}
