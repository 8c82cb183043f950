import type { CalendarEvent, EventPart } from "../calendar/event";
import { isSameAddress } from "../calendar/people/attendees";

// Guests answer while the organiser edits, and neither must undo the other.

/** `event` with the answers that `changed` has and `base` had not. It is the same object if there are none. */
export function withAnswers(
  event: CalendarEvent,
  base: CalendarEvent,
  changed: CalendarEvent,
): CalendarEvent {
  let differs = false;
  function answered<Part extends EventPart>(part: Part, key?: string): Part {
    const attendees = part.attendees?.map((each) => {
      const [was, now] = [base, changed].map((side) =>
        (side.overrides?.[key ?? ""] ?? side).attendees?.find(({ address }) =>
          isSameAddress(address, each.address),
        ),
      );
      if (!was || !now || was.answer === now.answer || each.answer === now.answer) return each;
      differs = true;
      return { ...each, answer: now.answer };
    });
    return { ...part, attendees };
  }
  const dates = Object.entries(event.overrides ?? {}).map(([key, part]) => [
    key,
    answered(part, key),
  ]);
  const next = { ...answered(event), overrides: event.overrides && Object.fromEntries(dates) };
  return differs ? next : event;
}
