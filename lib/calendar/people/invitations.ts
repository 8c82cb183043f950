import type { Change } from "../change";
import type { CalendarContext } from "../context";
import type { Attendee, CalendarEvent, Details, EventPart } from "../event";
import { accountOf, delivers } from "../homes";
import { partAt, plannedAt } from "../recurrence/series";
import { isSameAddress } from "./attendees";
import { isSelf, type Known, organizerOver } from "./self";

// Who is invited is worked out from the people of an event and the calendar that it goes to.

const GUEST = {
  invited: true,
  role: "required",
  answer: "pending",
  parameters: { rsvp: "TRUE" },
} as const;

export const ownAddress = (uid: string, { calendarList, preferences }: Known) =>
  [accountOf(uid, calendarList)?.addresses, preferences.addresses]
    .flatMap((addresses = []) => addresses)
    .find((address) => address.includes("@"));

export const asGuest = ({ name, address }: Attendee): Attendee => ({ name, address, ...GUEST });

/**
 * The change with everyone whom it adds by address as a guest, if its calendar can mail them.
 * @param withheld addresses that are only named.
 */
export function withInvitations(
  change: Change,
  context: CalendarContext,
  withheld: string[] = [],
): Change {
  const stored = change.op === "update" ? context.calendar.get(change.uid) : undefined;
  const wanted =
    change.op === "create" ? change.event : change.op === "update" ? change.patch : undefined;
  if (!wanted?.attendees || (stored && organizerOver(stored, context))) return change;
  const uid = change.op === "create" ? change.event.uid : change.uid;
  const before: Partial<Details> =
    stored && change.op === "update" && change.key ? partAt(stored, change.key) : (stored ?? {});
  const address = delivers(uid, context.calendarList) ? ownAddress(uid, context) : undefined;
  const attendees = wanted.attendees.map((person) => {
    const old = before.attendees?.find((each) => isSameAddress(each.address, person.address));
    // Someone who was only named stays so, unless the change asks for them.
    if (old?.invited || (old && !person.invited)) return person;
    const invites = address && person.address?.includes("@") && !isSelf(person, uid, context);
    return invites && !withheld.some((each) => isSameAddress(each, person.address))
      ? asGuest(person)
      : { name: person.name, address: person.address };
  });
  const first = attendees.some(({ invited }) => invited) && address && !before.organizer;
  const people = { attendees, ...(first && { organizer: { address } }) };
  if (change.op === "create")
    return { ...change, event: { ...change.event, organizer: undefined, ...people } };
  if (change.op === "delete") return change;
  const { organizer, ...patch } = change.patch;
  return { ...change, patch: { ...patch, ...people } };
}

/** An answer was to a time, so a move asks everyone again. Some servers leave that to us. */
export function reinvited(
  after: CalendarEvent,
  before: CalendarEvent | undefined,
  known: Known,
): CalendarEvent {
  if (!before || !delivers(after.uid, known.calendarList)) return after;
  const asked = <Part extends EventPart>(part: Part, old: EventPart): Part =>
    part.timing.start === old.timing.start && part.timing.zone === old.timing.zone
      ? part
      : {
          ...part,
          attendees: part.attendees?.map((each) =>
            each.invited && !isSelf(each, after.uid, known) ? { ...each, answer: "pending" } : each,
          ),
        };
  const dates = Object.entries(after.overrides ?? {}).map(([key, part]) => [
    key,
    asked(part, before.overrides?.[key] ?? plannedAt(after, key)),
  ]);
  return { ...asked(after, before), overrides: after.overrides && Object.fromEntries(dates) };
}
