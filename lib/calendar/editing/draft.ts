import { localIso } from "../../time/format";
import { DAY, MINUTE, printWall, zoneId } from "../../time/zones";
import type { Occurrence } from "../event";
import { printAttendees } from "../people/attendees";

/** An event as the editor's fields hold it. */
export interface Draft {
  title: string;
  allDay: boolean;
  /** `2027-01-21T15:00` in `zone`. An all-day event uses the dates alone, with the last day included. */
  start: string;
  end: string;
  zone: string;
  /** An RRULE or words; empty for none. */
  repeat: string;
  people: string;
  location: string;
  notes: string;
  free: boolean;
  tentative?: boolean;
  /** Minutes before the start; null for none. */
  reminder: number | null;
}

export function draftOf(event: Occurrence, home: string): Draft {
  const own = event.timing.observances ? undefined : event.timing.zone;
  const zone = own && own !== "UTC" && zoneId(own) ? own : home;
  const at = (instant: number, time: string) =>
    event.allDay ? `${localIso(instant, home, true)}T${time}` : localIso(instant, zone);
  return {
    title: event.title,
    allDay: event.allDay,
    start: at(event.start, "09:00"),
    end: at(event.end - (event.allDay ? 1 : 0), "10:00"),
    zone,
    repeat: event.rules?.[0] ?? "",
    people: printAttendees(event.attendees),
    location: event.location ?? "",
    notes: event.notes ?? "",
    free: event.free ?? false,
    tentative: event.tentative,
    reminder: event.reminders?.[0] ?? null,
  };
}

const wallOf = (text: string) => Date.parse(`${text}Z`);

/** In milliseconds on the clock. NaN while a field is half typed, or the end comes first. */
export const lengthOfDraft = ({ start, end }: Draft) =>
  end < start ? Number.NaN : wallOf(end) - wallOf(start);

/** A new start takes the end along. The length is given, as the last start may have been half typed. */
export function withStart(draft: Draft, start: string, length: number): Draft {
  const end = wallOf(start) + length;
  return { ...draft, start, end: Number.isNaN(end) ? draft.end : printWall(end).slice(0, 16) };
}

/** A reminder in minutes does not suit a whole day. @param timed is the one for a timed event. */
export function withAllDay(draft: Draft, allDay: boolean, timed: number | null): Draft {
  const inDays = (draft.reminder ?? 0) >= DAY / MINUTE;
  return { ...draft, allDay, reminder: inDays ? draft.reminder : allDay ? null : timed };
}
