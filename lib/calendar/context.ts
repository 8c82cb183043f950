import type { TimeFormat } from "../time/format";
import type { TimeContext } from "../time/here";
import type { Interval } from "../time/zones";
import type { Calendar } from "./calendar";
import { type CalendarList, DEFAULT_CALENDAR_LIST } from "./storage/calendar-list";
import type { Preferences } from "./storage/preferences";
import { withoutTwins } from "./twins";

/** Everything that scheduling reads: the calendar, the time, and how the user likes to work. */
export interface CalendarContext extends TimeContext, TimeFormat {
  calendar: Calendar;
  preferences: Preferences;
  calendarList: CalendarList;
  /** By address, when other people are busy. Whoever no account can see is left out. */
  busyOf?(addresses: string[], range: Interval): Promise<Map<string, Interval[]>>;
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
    calendar: withoutTwins(calendar, calendarList),
    preferences,
    calendarList,
    now,
    zone,
    locale: system.locale,
    weekStart,
    hour12,
  };
}
