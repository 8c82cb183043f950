import { z } from "../../../base/schema";
import { type Attendee, type EventPart, Timing } from "../../../calendar/event";
import { VIDEO_WANTED } from "../../../calendar/links";
import { isSameAddress } from "../../../calendar/people/attendees";
import type { RemoteCalendar } from "../../../calendar/storage/calendar-list";
import { intervalOf, isAllDay, timingOf } from "../../../calendar/timing";
import { DAY, parseWall, printWall, zoneId } from "../../../time/zones";
import type { Fitting } from "../rest/memo";

// One event or one date, between Google's fields and ours.

const Moment = z.object({
  date: z.string().optional(),
  dateTime: z.string().optional(),
  timeZone: z.string().optional(),
});
export type Moment = z.infer<typeof Moment>;

/** Loose, as a PATCH replaces the whole list, and must give back what it does not know. */
const Person = z.looseObject({
  email: z.string().optional(),
  displayName: z.string().optional(),
  optional: z.boolean().optional(),
  self: z.boolean().optional(),
  responseStatus: z.string().optional(),
});

export const GoogleEvent = z.object({
  id: z.string(),
  etag: z.string().default(""),
  status: z.string().optional(),
  iCalUID: z.string().optional(),
  summary: z.string().optional(),
  description: z.string().optional(),
  location: z.string().optional(),
  start: Moment.optional(),
  end: Moment.optional(),
  recurrence: z.array(z.string()).optional(),
  recurringEventId: z.string().optional(),
  originalStartTime: Moment.optional(),
  transparency: z.string().optional(),
  organizer: Person.optional(),
  attendees: z.array(Person).optional(),
  reminders: z
    .object({
      useDefault: z.boolean().optional(),
      overrides: z.array(z.object({ method: z.string(), minutes: z.int() })).optional(),
    })
    .optional(),
  hangoutLink: z.string().optional(),
  conferenceData: z
    .object({
      entryPoints: z.array(z.object({ entryPointType: z.string(), uri: z.string() })).optional(),
      createRequest: z
        .object({ status: z.object({ statusCode: z.string() }).optional() })
        .optional(),
    })
    .optional(),
  extendedProperties: z.object({ private: z.record(z.string(), z.string()).optional() }).optional(),
});
export type GoogleEvent = z.infer<typeof GoogleEvent>;

const ANSWERS = {
  pending: "needsAction",
  accepted: "accepted",
  declined: "declined",
  tentative: "tentative",
  delegated: "needsAction",
};
const [MAX_REMINDERS, MAX_LEAD] = [5, 40_320];

export const FIT: Fitting = {
  reminders: (minutes) =>
    minutes
      .filter((lead) => lead >= 0 && lead <= MAX_LEAD)
      .slice(0, MAX_REMINDERS)
      .sort((a, b) => a - b),
  rule: (rule) => rule,
};

export const isMakingVideo = ({ conferenceData }: GoogleEvent) =>
  conferenceData?.createRequest?.status?.statusCode === "pending";

function timingIn({ start = {}, end = {} }: GoogleEvent, fallback: string): Timing {
  if (start.date)
    return Timing.parse({
      start: start.date,
      days: Math.max(1, (parseWall(end.date ?? start.date) - parseWall(start.date)) / DAY),
    });
  const [from = 0, to = 0] = [start, end].map(({ dateTime = start.dateTime ?? "" }) =>
    Date.parse(dateTime),
  );
  return Timing.parse(
    timingOf({ start: from, end: Math.max(from, to) }, zoneId(start.timeZone ?? "") ?? fallback),
  );
}

const personOf = ({ email, displayName }: z.infer<typeof Person>): Attendee => ({
  name: displayName,
  address: email,
});

/** @param seriesZone for an exception, which keeps to its series' clock. */
export function partOf(
  raw: GoogleEvent,
  { zone = "UTC", reminders: usual }: RemoteCalendar,
  seriesZone?: string,
): EventPart {
  const timing = timingIn(
    seriesZone ? { ...raw, start: { ...raw.start, timeZone: seriesZone } } : raw,
    zone,
  );
  const own = raw.reminders?.overrides?.flatMap(({ method, minutes }) =>
    method === "popup" ? minutes : [],
  );
  const reminders = raw.reminders?.useDefault ? (isAllDay(timing) ? undefined : usual) : own;
  const attendees = raw.attendees?.map(
    (each): Attendee => ({
      ...personOf(each),
      invited: true,
      role: each.optional ? "optional" : "required",
      answer:
        (Object.keys(ANSWERS) as (keyof typeof ANSWERS)[]).find(
          (name) => ANSWERS[name] === each.responseStatus,
        ) ?? "pending",
    }),
  );
  const video =
    raw.conferenceData?.entryPoints?.find(({ entryPointType }) => entryPointType === "video")
      ?.uri ?? raw.hangoutLink;
  return {
    title: raw.summary ?? "",
    timing,
    location: raw.location,
    notes: raw.description,
    video: video ?? (isMakingVideo(raw) ? VIDEO_WANTED : undefined),
    free: raw.transparency === "transparent" || undefined,
    tentative: raw.status === "tentative" || undefined,
    reminders: reminders?.length ? reminders.toSorted((a, b) => a - b) : undefined,
    organizer: attendees && raw.organizer && personOf(raw.organizer),
    attendees,
  };
}

/** A PATCH merges objects, so the other kind of time has to be emptied. */
function momentsOf(timing: Timing, home: string) {
  const { start, end } = intervalOf(timing, isAllDay(timing) ? "UTC" : home);
  const timeZone =
    /^[+-]/.test(timing.zone ?? "") || timing.observances ? "UTC" : (timing.zone ?? home);
  const at = (instant: number) =>
    isAllDay(timing)
      ? { date: printWall(instant, true), dateTime: null, timeZone: null }
      : { date: null, dateTime: `${printWall(instant)}Z`, timeZone };
  return { start: at(start), end: at(end) };
}

/** @param raw what Google has, whose guests and mail reminders are kept as they are. */
export function fieldsOf(part: EventPart, home: string, raw?: GoogleEvent) {
  const guests = (part.attendees ?? []).filter(({ invited }) => invited);
  return {
    summary: part.title,
    description: part.notes ?? "",
    location: part.location ?? "",
    ...momentsOf(part.timing, home),
    transparency: part.free ? "transparent" : "opaque",
    status: part.tentative ? "tentative" : "confirmed",
    reminders: {
      useDefault: false,
      overrides: [
        ...FIT.reminders(part.reminders ?? []).map((minutes) => ({ method: "popup", minutes })),
        ...(raw?.reminders?.overrides ?? []).filter(({ method }) => method !== "popup"),
      ].slice(0, MAX_REMINDERS),
    },
    attendees: guests.map(({ name, address, role, answer = "pending" }) => ({
      ...(raw?.attendees?.find(({ email }) => isSameAddress(email, address)) ?? {
        email: address,
        displayName: name,
        optional: role === "optional" || undefined,
      }),
      responseStatus: ANSWERS[answer],
    })),
  };
}
