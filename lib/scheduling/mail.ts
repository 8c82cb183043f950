import { type Change, outcome, uidOf } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { type CalendarEvent, type EventPart, partsOf } from "../calendar/event";
import { GUESTS_OWN, isSelf } from "../calendar/people/self";
import { partAt } from "../calendar/recurrence/series";

/** By address, who gets which mail for a change by the organiser. */
export function mailFor(
  change: Change,
  stored: CalendarEvent | undefined,
  context: CalendarContext,
) {
  const one = change.op !== "create" && change.scope === "this" ? change.key : undefined;
  const guestsOf = (events: (CalendarEvent | undefined)[]) => {
    const parts = events.flatMap((event): EventPart[] =>
      !event ? [] : one ? [partAt(event, one)] : partsOf(event),
    );
    const guests = parts
      .flatMap(({ attendees = [] }) => attendees)
      .filter((each) => each.invited && !isSelf(each, uidOf(change), context));
    return [...new Set(guests.flatMap(({ address }) => address?.toLowerCase() ?? []))];
  };
  const before = guestsOf([stored]);
  const after = guestsOf(
    change.op === "create"
      ? [change.event]
      : change.op === "update" && stored
        ? outcome(stored, { ...change, scope: change.scope ?? "all" }).records.slice(-1)
        : [],
  );
  const fields = change.op === "update" ? Object.keys(change.patch) : [];
  const told = fields.some((field) => !GUESTS_OWN.has(field));
  return {
    invited: after.filter((address) => !before.includes(address)),
    updated: told ? after.filter((address) => before.includes(address)) : [],
    cancelled: before.filter((address) => !after.includes(address)),
  };
}
