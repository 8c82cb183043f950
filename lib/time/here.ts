/** What a phrase is read against: the user's clock and conventions. */
export interface TimeContext {
  now: Temporal.ZonedDateTime;
  locale: string;
  /** 1 is Monday and 7 is Sunday. */
  weekStart: number;
}

export function startOfWeek(date: Temporal.PlainDate, weekStart: number): Temporal.PlainDate {
  return date.subtract({ days: (date.dayOfWeek - weekStart + 7) % 7 });
}

const dayFirstLocales = new Map<string, boolean>();

export function writesDayFirst(locale: string): boolean {
  if (!dayFirstLocales.has(locale)) {
    const parts = new Intl.DateTimeFormat(locale).formatToParts(0).map((part) => part.type);
    dayFirstLocales.set(locale, parts.indexOf("day") < parts.indexOf("month"));
  }
  return dayFirstLocales.get(locale) ?? false;
}

const dates = new WeakMap<Temporal.ZonedDateTime, Temporal.PlainDate>();

/** Every phrase of a text asks for this, several times. */
export function todayAt(now: Temporal.ZonedDateTime): Temporal.PlainDate {
  const today = dates.get(now) ?? now.toPlainDate();
  dates.set(now, today);
  return today;
}
