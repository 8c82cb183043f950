import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { DAY, dayOf, parseWall } from "../../time/zones";
import { DAY_CODES } from "./plain-rule";
import { type RuleParts, ruleParts } from "./rule-text";
import { isOrLastDay, orLastDay } from "./short-months";

export interface Move {
  parts: RuleParts;
  /** Where the moved rule puts an occurrence of the old one. */
  move(wall: number): number;
  /** Where only some occurrences move: the time within which they can change places with the others. */
  reach?: number;
}

const dateOf = (wall: number) => dayOf(wall, "UTC");
const codeOf = (wall: number) => DAY_CODES[dateOf(wall).dayOfWeek - 1] ?? "";
export const tooIntricate = () =>
  new Problem(t`This series has an intricate rule. Give it a new repeat, or move one event only.`);

/** Moves each occurrence to the day of its month that `pick` gives. */
const withinMonth =
  (months: number, clockShift: number, pick: (month: Temporal.PlainDate) => number) =>
  (wall: number) => {
    const date = dateOf(wall);
    const month = date.with({ day: 1 }).add({ months });
    return wall + (date.until(month).days + pick(month) - 1) * DAY + clockShift;
  };

function weekly(parts: RuleParts, from: number, days: number, clockShift: number): Move {
  const [old, next] = [codeOf(from), codeOf(from + days * DAY)];
  const codes = parts.BYDAY?.split(",") ?? [];
  if (!codes.includes(old)) throw tooIntricate();
  const BYDAY = codes.map((code) => (code === old ? next : code)).join();
  if (codes.length === 1 || old === next)
    return { parts: { ...parts, BYDAY }, move: (wall) => wall + clockShift + days * DAY };
  // Of "Monday and Wednesday", only the weekday that was moved changes.
  if (codes.includes(next)) throw new Problem(t`The series already repeats on that weekday.`);
  const interval = Number(parts.INTERVAL ?? 1);
  const inWeek = ((DAY_CODES.indexOf(old) - DAY_CODES.indexOf(parts.WKST ?? "MO") + 7) % 7) + days;
  if (interval > 1 && (parts.FREQ !== "WEEKLY" || inWeek < 0 || inWeek > 6)) throw tooIntricate();
  return {
    parts: { ...parts, BYDAY },
    move: (wall) => wall + clockShift + (codeOf(wall) === old ? days * DAY : 0),
    reach: (Math.abs(days) + 7 * interval) * DAY,
  };
}

function monthly(parts: RuleParts, from: number, days: number, clockShift: number): Move {
  const [old, next] = [dateOf(from), dateOf(from + days * DAY)];
  const months = (next.year - old.year) * 12 + next.month - old.month;
  const BYMONTH = parts.BYMONTH && String(next.month);
  if (!parts.BYDAY) {
    const month = parts.FREQ === "YEARLY" ? String(next.month) : BYMONTH;
    const moved = { ...parts, BYMONTH: month, ...orLastDay(next.day) };
    return {
      parts: moved,
      move: withinMonth(months, clockShift, (month) => Math.min(next.day, month.daysInMonth)),
    };
  }
  const wasLast = (parts.BYSETPOS ?? parts.BYDAY).startsWith("-1");
  const nth =
    next.day > 28 || (wasLast && next.day + 7 > next.daysInMonth) ? -1 : Math.ceil(next.day / 7);
  const pick = (month: Temporal.PlainDate) => {
    const first = 1 + ((next.dayOfWeek - month.dayOfWeek + 7) % 7);
    return first + 7 * (nth > 0 ? nth - 1 : Math.floor((month.daysInMonth - first) / 7));
  };
  const moved = {
    ...parts,
    BYMONTH,
    BYSETPOS: undefined,
    BYDAY: `${nth}${DAY_CODES[next.dayOfWeek - 1]}`,
  };
  return { parts: moved, move: withinMonth(months, clockShift, pick) };
}

/** The rule for a series whose occurrence at `key` moves by some days and some time of day. */
export function movedRule(rule: string, key: string, days: number, clockShift: number): Move {
  const parts = ruleParts(rule);
  const { FREQ, BYDAY, BYMONTH, BYMONTHDAY, BYSETPOS } = parts;
  if (clockShift && (parts.BYHOUR || parts.BYMINUTE || parts.BYSECOND)) throw tooIntricate();
  const plain = { parts, move: (wall: number) => wall + days * DAY + clockShift };
  if (!days) return plain;
  if (parts.BYYEARDAY || parts.BYWEEKNO || parts.RSCALE) throw tooIntricate();
  if (FREQ !== "MONTHLY" && FREQ !== "YEARLY") {
    if (BYMONTHDAY || BYSETPOS) throw tooIntricate();
    return BYDAY ? weekly(parts, parseWall(key), days, clockShift) : plain;
  }
  const lists = [BYDAY, BYMONTH, isOrLastDay(parts) ? "" : BYMONTHDAY, BYSETPOS].some((value) =>
    value?.includes(","),
  );
  const everyWeek = BYDAY && !BYSETPOS && !/\d/.test(BYDAY);
  if (lists || everyWeek || (BYDAY && FREQ === "YEARLY" && !BYMONTH)) throw tooIntricate();
  return monthly(parts, parseWall(key), days, clockShift);
}
