import { t } from "../../base/translate";
import type { Change } from "../change";
import type { Attendee, Details } from "../event";
import { calendarOf } from "../homes";
import type { CalendarList } from "../storage/calendar-list";
import type { Preferences } from "../storage/preferences";
import { isSameAddress, nameOfAttendee } from "./attendees";

// Which attendee of an event is the user.

export interface Known {
  calendarList: CalendarList;
  preferences: Pick<Preferences, "addresses">;
}
type Meeting = Pick<Details, "attendees" | "organizer"> & { uid: string };

/** A feed may be someone else's, so the address in its name counts for its own events alone. */
export function isSelf({ address }: Attendee, uid: string, { calendarList, preferences }: Known) {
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
export const GUESTS_OWN = new Set(["reminders", "free"]);

/** The user's own answer, if that is all that differs in these attendees. */
function answerIn(attendees: Attendee[], event: Meeting, known: Known) {
  const { uid, attendees: before = [] } = event;
  const others = (list: Attendee[]) =>
    list.flatMap((each) => (isSelf(each, uid, known) ? [] : nameOfAttendee(each))).join();
  return others(attendees) === others(before)
    ? attendees.find((each) => isSelf(each, uid, known))?.answer
    : undefined;
}

/** Why a guest cannot make this change, if they cannot. */
export function guestRefusalOf(change: Change, event: Meeting, known: Known): string | undefined {
  const host = organizerOver(event, known);
  if (!host || change.op === "create") return;
  const { attendees, ...rest } = change.op === "update" ? change.patch : {};
  const shared = Object.keys(rest).some((field) => !GUESTS_OWN.has(field));
  if (shared || (attendees && !answerIn(attendees, event, known)))
    return t`${host} organises this event. As a guest, you can answer it, change your reminder or remove it.`;
  if (change.scope === "following")
    return t`${host} organises this series. As a guest, choose this event or all events.`;
}
