import { t } from "../base/translate";
import { isSameAddress, nameOfAttendee } from "./attendees";
import type { Change } from "./change";
import type { Attendee, Details } from "./event";
import { type CalendarList, calendarOf } from "./storage/calendar-list";
import type { Preferences } from "./storage/preferences";

// Which attendee of an event is the user.

interface Known {
  calendarList: CalendarList;
  preferences: Pick<Preferences, "addresses">;
}
type Meeting = Pick<Details, "attendees" | "organizer"> & { uid: string };

/** A feed may be someone else's, so the address in its name counts for its own events alone. */
function isSelf({ address }: Attendee, uid: string, { calendarList, preferences }: Known) {
  const own = calendarOf(uid, calendarList)?.account;
  return calendarList.accounts
    .flatMap(({ id, kind, addresses = [] }) => (kind !== "feed" || id === own ? addresses : []))
    .concat(preferences.addresses ?? [])
    .some((known) => isSameAddress(known, address));
}

export const isDeclined = (event: Meeting, known: Known) =>
  event.attendees?.some((each) => each.answer === "declined" && isSelf(each, event.uid, known)) ??
  false;

/** Who organises an event on a server to which the user is only invited. */
export function organizerOver(event: Meeting, known: Known): string | undefined {
  const { uid, organizer, attendees } = event;
  if (!organizer || !calendarOf(uid, known.calendarList)?.url || isSelf(organizer, uid, known))
    return;
  if (attendees?.some((each) => isSelf(each, uid, known))) return nameOfAttendee(organizer);
}

/** A server lets a guest change these, and tells nobody (RFC 6638). */
const GUESTS_OWN = new Set(["reminders", "free"]);

/** Why a guest cannot make this change, if they cannot. */
export function guestRefusalOf(change: Change, event: Meeting, known: Known): string | undefined {
  const host = organizerOver(event, known);
  if (!host || change.op === "create") return;
  if (change.op === "update" && Object.keys(change.patch).some((field) => !GUESTS_OWN.has(field)))
    return t`${host} organises this event. As a guest, you can change your reminder or remove it.`;
  if (change.scope === "following")
    return t`${host} organises this series. As a guest, choose this event or all events.`;
}
