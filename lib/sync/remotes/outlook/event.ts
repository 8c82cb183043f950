import { z } from "../../../base/schema";
import { type Attendee, type EventPart, Timing } from "../../../calendar/event";
import { isSameAddress } from "../../../calendar/people/attendees";
import {
  Recurrence,
  recurrenceOf,
  ruleOfRecurrence,
} from "../../../calendar/services/outlook-pattern";
import { intervalOf, isAllDay, timingOf } from "../../../calendar/timing";
import { windowsNameOf, zoneOfWindows } from "../../../time/windows-zones";
import {
  DAY,
  offsetsOf,
  parseWall,
  printWall,
  toInstant,
  toWall,
  zoneId,
} from "../../../time/zones";
import type { Fitting } from "../rest/memo";

// One event or one date, between Microsoft Graph's fields and ours.

export const Moment = z.object({ dateTime: z.string(), timeZone: z.string() });
const Mailbox = z.object({ name: z.string().nullish(), address: z.string().nullish() });
const Status = z.object({ response: z.string() }).nullish();

const Fields = z.object({
  id: z.string(),
  "@odata.etag": z.string(),
  type: z.string(),
  seriesMasterId: z.string().nullish(),
  iCalUId: z.string().nullish(),
  transactionId: z.string().nullish(),
  subject: z.string().nullish(),
  body: z.object({ content: z.string().nullish() }).nullish(),
  location: z.object({ displayName: z.string().nullish() }).nullish(),
  start: Moment,
  end: Moment,
  isAllDay: z.boolean().nullish(),
  originalStart: z.string().nullish(),
  originalStartTimeZone: z.string().nullish(),
  recurrence: Recurrence.nullish(),
  showAs: z.string().nullish(),
  isCancelled: z.boolean().nullish(),
  isOrganizer: z.boolean().nullish(),
  organizer: z.object({ emailAddress: Mailbox }).nullish(),
  attendees: z
    .array(z.object({ emailAddress: Mailbox, type: z.string(), status: Status }))
    .nullish(),
  responseStatus: Status,
  isReminderOn: z.boolean().nullish(),
  reminderMinutesBeforeStart: z.int().nullish(),
  onlineMeeting: z.object({ joinUrl: z.string().nullish() }).nullish(),
  singleValueExtendedProperties: z.array(z.object({ value: z.string() })).nullish(),
});
export const GraphEvent = Fields.extend({
  cancelledOccurrences: z.array(z.string()).nullish(),
  exceptionOccurrences: z.array(Fields).nullish(),
});
export type GraphEvent = z.infer<typeof GraphEvent>;

/** Graph gives only the fields that are named, once any is. */
export const SELECTED = Object.keys(GraphEvent.shape)
  .filter((name) => !/^@|^singleValue/.test(name))
  .join();

export const FIT: Fitting = {
  reminders: (minutes) => minutes.filter((lead) => lead >= 0).slice(0, 1),
  rule(rule, timing) {
    const recurrence = recurrenceOf(rule, timing);
    return recurrence ? ruleOfRecurrence(recurrence, timing) : rule;
  },
};

const ANSWERS: Record<string, Attendee["answer"]> = {
  accepted: "accepted",
  organizer: "accepted",
  tentativelyAccepted: "tentative",
  declined: "declined",
};
const zoneOf = (name?: string | null) => zoneOfWindows(name ?? "") ?? zoneId(name ?? "");

export const instantOf = ({ dateTime, timeZone }: z.infer<typeof Moment>) =>
  toInstant(parseWall(dateTime.slice(0, 19)), offsetsOf(zoneOf(timeZone) ?? "UTC"));

/** The zone that an event was made in, if it is one that we know. */
export const ownZoneOf = (raw: GraphEvent) =>
  zoneOf(raw.recurrence?.range.recurrenceTimeZone) ?? zoneOf(raw.originalStartTimeZone);

function timingIn({ start, end, isAllDay }: GraphEvent, zone: string): Timing {
  // An all-day event is at midnight in whatever zone it is asked for.
  const [first = "", last = ""] = [start, end].map(({ dateTime }) => dateTime.slice(0, 10));
  return Timing.parse(
    isAllDay
      ? { start: first, days: Math.max(1, (parseWall(last) - parseWall(first)) / DAY) }
      : timingOf({ start: instantOf(start), end: instantOf(end) }, zone),
  );
}

const personOf = ({ name, address }: z.infer<typeof Mailbox>): Attendee => ({
  name: (name !== address && name) || undefined,
  address: address ?? undefined,
});

/** @param own the user's address. */
export function partOf(raw: GraphEvent, own: string, zone: string): EventPart {
  const attendees = (raw.attendees ?? []).map(
    ({ emailAddress, type, status }): Attendee => ({
      ...personOf(emailAddress),
      invited: true,
      role: type === "optional" ? "optional" : "required",
      answer: ANSWERS[status?.response ?? ""] ?? "pending",
    }),
  );
  if (raw.isOrganizer === false) {
    // A guest's answer is in a field of its own, and one who came by a mailing list is not among the attendees.
    const at = attendees.findIndex(({ address }) => isSameAddress(address, own));
    const self = {
      address: own,
      invited: true,
      ...attendees[at],
      answer: ANSWERS[raw.responseStatus?.response ?? ""] ?? "pending",
    };
    attendees[at < 0 ? attendees.length : at] = self;
  }
  return {
    title: raw.subject ?? "",
    timing: timingIn(raw, zone),
    location: raw.location?.displayName || undefined,
    notes: raw.body?.content?.trim() || undefined,
    video: raw.onlineMeeting?.joinUrl ?? undefined,
    free: raw.showAs === "free" || raw.showAs === "workingElsewhere" || undefined,
    tentative: raw.showAs === "tentative" || undefined,
    cancelled: raw.isCancelled || undefined,
    reminders: raw.isReminderOn ? [raw.reminderMinutesBeforeStart ?? 0] : undefined,
    organizer: attendees.length && raw.organizer ? personOf(raw.organizer.emailAddress) : undefined,
    attendees: attendees.length ? attendees : undefined,
  };
}

export function momentsOf(timing: Timing, home: string) {
  const zone = isAllDay(timing) || timing.observances ? "UTC" : (timing.zone ?? home);
  const timeZone = windowsNameOf(zone);
  const { start, end } = intervalOf(timing, zone);
  const at = (instant: number) =>
    timeZone
      ? { dateTime: printWall(toWall(instant, offsetsOf(zone))), timeZone }
      : { dateTime: printWall(instant), timeZone: "UTC" };
  return { isAllDay: isAllDay(timing), start: at(start), end: at(end) };
}

export function fieldsOf(part: EventPart, home: string, raw?: GraphEvent) {
  const [lead] = FIT.reminders(part.reminders ?? []);
  const guests = (part.attendees ?? []).filter(({ invited }) => invited);
  return {
    subject: part.title,
    body: { contentType: "text", content: part.notes ?? "" },
    location: { displayName: part.location ?? "" },
    ...momentsOf(part.timing, home),
    showAs: part.free ? "free" : part.tentative ? "tentative" : "busy",
    isReminderOn: lead !== undefined,
    reminderMinutesBeforeStart: lead ?? 0,
    attendees: guests.map(({ name, address, role }) => {
      const { emailAddress, type } =
        raw?.attendees?.find((each) => isSameAddress(each.emailAddress.address ?? "", address)) ??
        {};
      return {
        emailAddress: emailAddress ?? { name, address },
        type: type ?? (role === "optional" ? role : "required"),
      };
    }),
  };
}
