import { type CalendarEvent, isSeries } from "../../calendar/event";
import { printAttendees } from "../../calendar/people/attendees";
import { intervalOf, isAllDay } from "../../calendar/timing";
import { localIso } from "../../time/format";
import type { PageEvent } from "../page-event";

/** An event of a calendar file as a booking, unless it holds more than a booking can say. */
export function pageEventOf(event: CalendarEvent, home: string): PageEvent | undefined {
  const { timing, rules = [], skipped = [] } = event;
  const plain = rules.length < 2 && !isSeries({ ...event, rules: undefined });
  if (!plain || (timing.observances && rules.length)) return undefined;
  const zone = (!timing.observances && timing.zone) || home;
  const [span, allDay] = [intervalOf(timing, home), isAllDay(timing)];
  const days = skipped.map((wall) => wall.slice(0, 10)).join(" and ");
  return {
    title: event.title,
    start: allDay ? `${timing.start} all day` : localIso(span.start, zone),
    minutes: allDay ? (timing.days ?? 1) * 1440 : (span.end - span.start) / 60_000,
    timezone: zone === home ? undefined : zone,
    repeat: rules[0] && (days ? `${rules[0]} except ${days}` : rules[0]),
    place: event.location,
    notes: event.notes,
    with: printAttendees(event.attendees) || undefined,
    free: event.free ?? false,
    cancelled: event.cancelled,
    span,
  };
}
