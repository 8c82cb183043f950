import { type CalendarEvent, type EventPart, partsOf } from "../event";

// Invited attendees are what makes a server send invitations, updates and cancellations (RFC 6638).

const known = new WeakMap<CalendarEvent, boolean>();

export function hasGuests(event: CalendarEvent): boolean {
  const has =
    known.get(event) ??
    partsOf(event).some(({ attendees }) => attendees?.some(({ invited }) => invited));
  known.set(event, has);
  return has;
}

/** The same people are still named, but none is invited. */
export function withoutGuests(event: CalendarEvent): CalendarEvent {
  const quiet = <Part extends EventPart>(part: Part): Part => ({
    ...part,
    organizer: undefined,
    attendees: part.attendees?.map(({ name, address }) => ({ name, address })),
  });
  const each = (parts?: Record<string, EventPart>) =>
    parts && Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, quiet(part)]));
  return { ...quiet(event), overrides: each(event.overrides), phases: each(event.phases) };
}
