import { type CalendarEvent, type EventPart, partsOf } from "./event";

// These lines are what makes a server send invitations, updates and cancellations (RFC 6638).
const INVITING = /^(?:ATTENDEE|ORGANIZER)[;:]/i;

/** An e-mail alarm has attendees of its own, who are not guests. */
function ownLines({ extra }: EventPart) {
  let depth = 0;
  return (extra?.split("\n") ?? []).map((line) => {
    depth += /^BEGIN:/i.test(line) ? 1 : /^END:/i.test(line) ? -1 : 0;
    return { line, invites: depth === 0 && INVITING.test(line) };
  });
}

const known = new WeakMap<CalendarEvent, boolean>();

export function hasGuests(event: CalendarEvent): boolean {
  const has =
    known.get(event) ??
    partsOf(event)
      .flatMap(ownLines)
      .some(({ line, invites }) => invites && /^A/i.test(line));
  known.set(event, has);
  return has;
}

/** The same people are still named, but none is invited. */
export function withoutGuests(event: CalendarEvent): CalendarEvent {
  const quiet = <P extends EventPart>(part: P): P => ({
    ...part,
    extra:
      ownLines(part)
        .flatMap(({ line, invites }) => (invites ? [] : line))
        .join("\n") || undefined,
  });
  const each = (parts?: Record<string, EventPart>) =>
    parts && Object.fromEntries(Object.entries(parts).map(([key, part]) => [key, quiet(part)]));
  return { ...quiet(event), overrides: each(event.overrides), phases: each(event.phases) };
}
