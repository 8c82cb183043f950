import type { TimeFormat } from "../time/format";
import type { TimeContext } from "../time/here";
import type { Calendar } from "./calendar";
import { type CalendarList, DEFAULT_CALENDAR_LIST } from "./storage/calendar-list";
import type { Preferences } from "./storage/preferences";

/** Everything that scheduling reads: the calendar, the time, and how the user likes to work. */
export interface CalendarContext extends TimeContext, TimeFormat {
  calendar: Calendar;
  preferences: Preferences;
  calendarList: CalendarList;
}

export interface System {
  /** Epoch milliseconds. */
  now(): number;
  zone(): string;
  locale: string;
}

export function contextOf(
  calendar: Calendar,
  preferences: Preferences,
  system: System,
  calendarList = DEFAULT_CALENDAR_LIST,
): CalendarContext {
  const zone = preferences.zone ?? system.zone();
  const now = Temporal.Instant.fromEpochMilliseconds(system.now()).toZonedDateTimeISO(zone);
  const { weekStart, hour12 } = preferences;
  return {
    calendar,
    preferences,
    calendarList,
    now,
    zone,
    locale: system.locale,
    weekStart,
    hour12,
  };
}
