import { startOfWeek, type TimeContext, todayAt } from "../here";
import type { Fields, Period, WrittenDate } from "./piece";

export type DayDoubt = "order" | "week" | "weekday";

export interface Day extends Period {
  /** Another day that the words may mean, and why. */
  alternative?: { doubt: DayDoubt; day: Temporal.PlainDate };
  /** The words name a date that does not exist. */
  impossible?: boolean;
}

/** Far enough to reach the next 29 February. */
const MONTHS_SEARCHED = 12 * 8 + 1;

const RECENT_DAYS = 120;

const onOrAfter = (day: Temporal.PlainDate, weekday: number) =>
  day.add({ days: (weekday - day.dayOfWeek + 7) % 7 });

/** The first day from `from` that has the written parts. */
function nextDate({ year, month, day }: WrittenDate, from: Temporal.PlainDate, weekday?: number) {
  if (day < 1 || day > 31 || (month !== undefined && (month < 1 || month > 12))) return undefined;
  const start = year === undefined ? from : new Temporal.PlainDate(year, 1, 1);
  for (let step = 0; step < (year === undefined ? MONTHS_SEARCHED : 12); step++) {
    const index = start.month - 1 + step;
    if (month !== undefined && (index % 12) + 1 !== month) continue;
    const date = Temporal.PlainDate.from({
      year: start.year + Math.floor(index / 12),
      month: (index % 12) + 1,
      day,
    });
    const fits = date.day === day && (weekday === undefined || date.dayOfWeek === weekday);
    if (fits && (step > 0 || day >= start.day)) return date;
  }
}

function writtenDay(date: WrittenDate, weekday: number | undefined, from: Temporal.PlainDate): Day {
  // "Monday the 21st" is the next 21st that is a Monday; "Friday 18 January" stays the 18th.
  const first = nextDate(date, from, date.month === undefined ? weekday : undefined);
  if (!first) return { first: from, days: 1, impossible: true };
  const swapped = date.swappable
    ? nextDate({ ...date, month: date.day, day: date.month ?? 1 }, from)
    : undefined;
  if (weekday && first.dayOfWeek !== weekday) {
    if (swapped?.dayOfWeek === weekday) return { first: swapped, days: 1 };
    // The weekday shows that the date is one of the last few weeks.
    const before = first.subtract({ years: 1 });
    if (!date.year && before.dayOfWeek === weekday && before.until(from).days < RECENT_DAYS)
      return { first: before, days: 1 };
    const nearest = onOrAfter(first.subtract({ days: 3 }), weekday);
    return { first, days: 1, alternative: { doubt: "weekday", day: nearest } };
  }
  return {
    first,
    days: 1,
    alternative: swapped && !weekday ? { doubt: "order", day: swapped } : undefined,
  };
}

function namedWeekday(
  { number, which }: NonNullable<Fields["weekday"]>,
  today: Temporal.PlainDate,
): Day {
  if (which === "last") return { first: onOrAfter(today.subtract({ days: 7 }), number), days: 1 };
  if (which === "coming") return { first: onOrAfter(today.add({ days: 1 }), number), days: 1 };
  const coming = onOrAfter(today, number);
  if (which === "after next")
    return {
      first: onOrAfter(startOfWeek(today, 1).add({ days: 14 }), number),
      days: 1,
      alternative: { doubt: "week", day: coming.add({ days: 7 }) },
    };
  if (which === "next") {
    // "Next Friday" is next week's, though some mean the one in a day or two.
    const first = onOrAfter(startOfWeek(today, 1).add({ days: 7 }), number);
    const alternative = first.equals(coming) || coming.equals(today) ? undefined : coming;
    return { first, days: 1, alternative: alternative && { doubt: "week", day: alternative } };
  }
  const doubtful = !which && coming.equals(today);
  return {
    first: coming,
    days: 1,
    alternative: doubtful ? { doubt: "week", day: coming.add({ days: 7 }) } : undefined,
  };
}

/** The day or days that the fields name, looking forward from `from`. */
export function resolveDay(
  fields: Fields,
  here: TimeContext,
  from = todayAt(here.now),
): Day | undefined {
  const { date, day, weekday, period, offset } = fields;
  const inWeek = fields.wholeWeek && resolveDay({ ...fields, wholeWeek: false }, here, from);
  if (inWeek) return { ...inWeek, first: startOfWeek(inWeek.first, here.weekStart), days: 7 };
  if (offset && fields.anchored && weekday && !day) {
    const first = namedWeekday(weekday, todayAt(here.now)).first.add(offset);
    // In "a week from Saturday, the 23rd" the date says the same again.
    if (!date || date.day === first.day) return { first, days: 1 };
  }
  if (offset) {
    const anchor = resolveDay({ date, day }, here, from)?.first ?? todayAt(here.now);
    const first = anchor.add(offset);
    return {
      first: weekday ? onOrAfter(startOfWeek(first, here.weekStart), weekday.number) : first,
      days: 1,
    };
  }
  if (date) {
    const near = period?.first ?? day ?? from;
    // Only a year puts "8 February" off until a later one. "In June" beside it is about something else.
    const ahead = date.month && (period?.days ?? 0) < 365 && near.since(from).sign > 0;
    return writtenDay(date, weekday?.number, ahead ? from : near);
  }
  if (day) return { first: day, days: 1 };
  if (weekday && period) return { first: onOrAfter(period.first, weekday.number), days: 1 };
  return weekday ? namedWeekday(weekday, weekday.which ? todayAt(here.now) : from) : period;
}
