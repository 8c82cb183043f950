import { startOfWeek, type TimeContext } from "../here";
import type { Period } from "./piece";

export type PeriodUnit = "week" | "weekend" | "month" | "year";

function monthPeriod(anyDay: Temporal.PlainDate): Period {
  return { first: anyDay.with({ day: 1 }), days: anyDay.daysInMonth };
}

/** This week, month or year, or one that is `ahead` of it. */
export function periodOf(unit: PeriodUnit, ahead: number, here: TimeContext): Period {
  const today = here.now.toPlainDate();
  if (unit === "month") return monthPeriod(today.add({ months: ahead }));
  const day = today.add(unit === "year" ? { years: ahead } : { weeks: ahead });
  if (unit === "year") return { first: day.with({ month: 1, day: 1 }), days: day.daysInYear };
  if (unit === "week") return { first: startOfWeek(day, here.weekStart), days: 7 };
  return { first: startOfWeek(day, 1).add({ days: 5 }), days: 2 };
}

/** The named month that is running or comes next. */
export function namedMonth(month: number, year: number | undefined, { now }: TimeContext): Period {
  const coming = now.year + (month < now.month ? 1 : 0);
  return monthPeriod(new Temporal.PlainDate(year ?? coming, month, 1));
}

/** The nth day of a period, or its nth such weekday. The last is -1. */
export function nthDay({ first, days }: Period, nth: number, weekday = 0): Temporal.PlainDate {
  const step = weekday ? 7 : 1;
  const from = first.add({ days: nth < 0 ? days - step : (nth - 1) * step });
  return weekday ? from.add({ days: (weekday - from.dayOfWeek + 7) % 7 }) : from;
}

/** The nth day of a period that is from Monday to Friday. The last is -1. */
export function nthWorkday({ first, days }: Period, nth: number): Temporal.PlainDate | undefined {
  return Array.from({ length: days }, (_, day) => first.add({ days: day }))
    .filter(({ dayOfWeek }) => dayOfWeek < 6)
    .at(nth < 0 ? nth : nth - 1);
}
