import type { Style } from "../time/format";
import type { Here } from "../time/here";
import type { Calendar } from "./calendar";
import { FIRST_SHELF, type Shelf } from "./storage/calendar-list";
import type { Preferences } from "./storage/preferences";

/** Everything that scheduling reads: the calendar, the time, and how the user likes to work. */
export interface Desk extends Here, Style {
  calendar: Calendar;
  preferences: Preferences;
  shelf: Shelf;
}

export interface System {
  /** Epoch milliseconds. */
  now(): number;
  zone(): string;
  locale: string;
}

export function deskOf(
  calendar: Calendar,
  preferences: Preferences,
  system: System,
  shelf = FIRST_SHELF,
): Desk {
  const zone = preferences.zone ?? system.zone();
  const now = Temporal.Instant.fromEpochMilliseconds(system.now()).toZonedDateTimeISO(zone);
  const { weekStart, hour12 } = preferences;
  return { calendar, preferences, shelf, now, zone, locale: system.locale, weekStart, hour12 };
}
