import { t } from "../../base/translate";
import { DAY, type Interval } from "../../time/zones";
import type { RuleParts } from "./rule-text";

// Nearly every real rule gives at most one time a day. Asking of each day in a range whether it
// is in the series is many times faster than running the general expander.

export const DAY_CODES = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const MAX_STARTS = 10_000;

/** Days are counted from 1970, which began on a Thursday. Monday is 0. */
function fieldsOf(day: number) {
  const date = new Date(day * DAY);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const length = month === 2 ? 28 + Number(leap) : [4, 6, 9, 11].includes(month) ? 30 : 31;
  return { year, month, length, day: date.getUTCDate(), weekday: (date.getUTCDay() + 6) % 7 };
}

const MAX_KNOWN = 5000;
const known = new Map<number, ReturnType<typeof fieldsOf>>();

/** Every series of a calendar tests the same few days. */
function dateOf(day: number) {
  let date = known.get(day);
  if (date) return date;
  if (known.size > MAX_KNOWN) known.clear();
  date = fieldsOf(day);
  known.set(day, date);
  return date;
}

const numbers = (list?: string) => list?.split(",").map(Number);
/** Whether a place in a list is one that is named from the start, or from the end if negative. */
const isPlace = (wanted: number, place: number, length: number) =>
  wanted === place || wanted === place - length - 1;

const FREQUENCIES = /^(?:DAILY|WEEKLY|MONTHLY|YEARLY)$/;
const PARTS = /^(?:FREQ|INTERVAL|COUNT|WKST|BY(?:DAY|MONTHDAY|MONTH|SETPOS))$/;

function isPlain(parts: RuleParts): boolean {
  const { FREQ = "", BYDAY, BYMONTHDAY, BYMONTH, BYSETPOS } = parts;
  if (!FREQUENCIES.test(FREQ) || !Object.keys(parts).every((name) => PARTS.test(name)))
    return false;
  if (FREQ === "MONTHLY") return true;
  if (FREQ === "YEARLY") return !BYSETPOS && Boolean(BYMONTH || !(BYDAY || BYMONTHDAY));
  return !BYSETPOS && !BYMONTHDAY && !/\d/.test(BYDAY ?? "");
}

function dayTest(parts: RuleParts, first: number): (day: number) => boolean {
  const { FREQ, INTERVAL = 1, WKST = "MO", BYDAY, BYMONTHDAY, BYMONTH, BYSETPOS } = parts;
  const origin = dateOf(first);
  const byMonth = FREQ === "MONTHLY" || FREQ === "YEARLY";
  // What a rule leaves out is taken from its first day.
  const months = numbers(BYMONTH) ?? (FREQ === "YEARLY" ? [origin.month] : undefined);
  const monthDays = numbers(BYMONTHDAY) ?? (byMonth && !BYDAY ? [origin.day] : undefined);
  const weekdays = (BYDAY ?? (FREQ === "WEEKLY" ? DAY_CODES[origin.weekday] : undefined))
    ?.split(",")
    .map((code) => ({
      weekday: DAY_CODES.indexOf(code.slice(-2)),
      nth: Number(code.slice(0, -2)),
    }));
  const positions = numbers(BYSETPOS);
  const firstWeek = first - ((origin.weekday - DAY_CODES.indexOf(WKST) + 7) % 7);

  type Day = ReturnType<typeof dateOf>;
  function periodsTo(day: number, { year, month }: Day) {
    if (FREQ === "DAILY") return day - first;
    if (FREQ === "WEEKLY") return Math.floor((day - firstWeek) / 7);
    return FREQ === "YEARLY"
      ? year - origin.year
      : (year - origin.year) * 12 + month - origin.month;
  }
  function fits({ month, day, length, weekday }: Day) {
    const nth = Math.ceil(day / 7);
    const last = nth + Math.floor((length - day) / 7);
    return (
      (months?.includes(month) ?? true) &&
      (monthDays?.some((wanted) => isPlace(wanted, day, length)) ?? true) &&
      (weekdays?.some(
        (wanted) => wanted.weekday === weekday && (!wanted.nth || isPlace(wanted.nth, nth, last)),
      ) ??
        true)
    );
  }
  /** The days that fit in the month that was last asked about. */
  let set: number[] = [];
  return (day) => {
    const date = dateOf(day);
    if (periodsTo(day, date) % Number(INTERVAL) || !fits(date)) return false;
    if (!positions) return true;
    if (!set.includes(day)) {
      set = [];
      for (let each = day - date.day + 1; each <= day - date.day + date.length; each++)
        if (fits(dateOf(each))) set.push(each);
    }
    return positions.some((wanted) => isPlace(wanted, set.indexOf(day) + 1, set.length));
  };
}

const MAX_CYCLE = 53 * 7;

/** A daily or weekly rule repeats itself every few weeks, so COUNT can skip all but its last cycle. */
function wholeCycles(parts: RuleParts, first: number, has: (day: number) => boolean) {
  const { FREQ, INTERVAL = 1, COUNT, BYMONTH } = parts;
  const length = 7 * Number(INTERVAL);
  const cyclic = (FREQ === "DAILY" || FREQ === "WEEKLY") && !BYMONTH && length <= MAX_CYCLE;
  let dates = 0;
  if (cyclic && Number(COUNT)) for (let day = 0; day < length; day++) dates += +has(first + day);
  const cycles = dates && Math.floor((Number(COUNT) - 1) / dates);
  return { dates: cycles * dates, days: cycles * length };
}

/** The wall times of a plain rule within a range, ends included; or nothing for any other rule. */
export function plainRule(
  parts: RuleParts,
  start: number,
): ((walls: Interval) => number[]) | undefined {
  if (!isPlain(parts)) return undefined;
  const first = Math.floor(start / DAY);
  const time = start - first * DAY;
  const has = dayTest(parts, first);
  // COUNT is counted off once, and only as far as it has been asked about.
  const skipped = wholeCycles(parts, first, has);
  let [left, counted] = [Number(parts.COUNT) - skipped.dates, first - 1 + skipped.days];
  return (walls) => {
    let last = Math.floor((walls.end - time) / DAY);
    while (left > 0 && counted < last) if (has(++counted)) left--;
    if (left === 0) last = Math.min(last, counted);
    const starts: number[] = [];
    for (let day = Math.ceil((walls.start - time) / DAY); day <= last; day++)
      if (has(day) && starts.push(day * DAY + time) > MAX_STARTS)
        throw new Error(t`The rule gives too many dates.`);
    return starts;
  };
}
