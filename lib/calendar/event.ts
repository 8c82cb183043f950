import { z } from "../base/schema";
import { parseWall, zoneId } from "../time/zones";
import { Weekly } from "./storage/memory";

/** `2027-01-21` for a whole day, else the wall clock `2027-01-21T15:00:00`. */
export const Wall = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d)?$/)
  .refine((text) => !Number.isNaN(parseWall(text)));

/** One standard or daylight period of a zone that a file defined for itself. Offsets are seconds. */
export const Observance = z.object({
  start: Wall,
  before: z.number(),
  after: z.number(),
  rule: z.string().optional(),
  dates: z.array(Wall).optional(),
});
export type Observance = z.infer<typeof Observance>;

const knownZones = new Set<string>();
const isZone = (name: string) => knownZones.has(name) || (zoneId(name) && knownZones.add(name));

/** A century, which keeps every end a date that can be printed. */
export const MAX_DAYS = 36_600;

export const Timing = z
  .object({
    start: Wall,
    /** Left out, the event floats: it has the same clock time in every zone. */
    zone: z.string().optional(),
    observances: z.array(Observance).optional(),
    /** The length is whole days on the wall clock, then elapsed seconds. An end time could be ambiguous. */
    days: z.int().min(0).max(MAX_DAYS).optional(),
    seconds: z
      .int()
      .min(0)
      .max(MAX_DAYS * 86_400)
      .optional(),
  })
  .refine(({ zone, observances }) => zone === undefined || observances || isZone(zone));
export type Timing = z.infer<typeof Timing>;

export const Attendee = z.object({
  name: z.string().optional(),
  /** An e-mail address, or any other URI whole. */
  address: z.string().optional(),
  /** Left out, they are only named, and no server is told of them. */
  invited: z.boolean().optional(),
  role: z.enum(["chair", "required", "optional", "informed"]).optional(),
  answer: z.enum(["pending", "accepted", "declined", "tentative", "delegated"]).optional(),
  /** iCalendar parameters that the product does not interpret, kept for export. */
  parameters: z.record(z.string(), z.union([z.string(), z.array(z.string())])).optional(),
});
export type Attendee = z.infer<typeof Attendee>;

/** Why a plan put an event there. Instants are epoch milliseconds. */
export const Planned = z.discriminatedUnion("kind", [
  /** Time for work, which may move within these instants and hours. */
  z.object({
    kind: z.literal("block"),
    from: z.number(),
    by: z.number(),
    hours: Weekly.partial().optional(),
  }),
  /** One of the times of an `offer` to a person, for a meeting with this `title`. */
  z.object({
    kind: z.literal("hold"),
    offer: z.string(),
    title: z.string(),
    person: z.string(),
    zone: z.string(),
    lapses: z.number(),
  }),
]);
export type Planned = z.infer<typeof Planned>;

/** What a person can see and edit of one occurrence. */
export const Details = z.object({
  title: z.string(),
  timing: Timing,
  attendees: z.array(Attendee).optional(),
  organizer: Attendee.optional(),
  location: z.string().optional(),
  notes: z.string().optional(),
  url: z.string().optional(),
  /** A video meeting's address, or `VIDEO_WANTED` until the calendar's service has made one. */
  video: z.string().optional(),
  /** Does not block a slot. */
  free: z.boolean().optional(),
  tentative: z.boolean().optional(),
  planned: Planned.optional(),
  /** Minutes before the start. */
  reminders: z.array(z.number()).optional(),
});
export type Details = z.infer<typeof Details>;

export const EventPart = Details.extend({
  cancelled: z.boolean().optional(),
  /** iCalendar lines that the product does not interpret, kept for export. */
  extra: z.string().optional(),
  /** By their minutes, the alarms that hold more than a time. */
  alarms: z.record(z.string(), z.string()).optional(),
});
export type EventPart = z.infer<typeof EventPart>;

/**
 * One record per UID. An occurrence's key is the start that the series gave it, on the series'
 * own wall clock, and stays the same when the occurrence moves.
 */
export const CalendarEvent = EventPart.extend({
  uid: z.string(),
  /** Changes with every write, so a card can tell that it is out of date. */
  revision: z.string(),
  /** RRULE values. */
  rules: z.array(z.string()).optional(),
  added: z.array(Wall).optional(),
  skipped: z.array(Wall).optional(),
  overrides: z.record(Wall, EventPart).optional(),
  /** Overrides that also hold for every later occurrence (RANGE=THISANDFUTURE). */
  phases: z.record(Wall, EventPart).optional(),
  /** Only overrides were given, as in an invitation to one meeting of a series. */
  partial: z.boolean().optional(),
  /** The user has changed it since it came from a file or a server. */
  edited: z.boolean().optional(),
  /** The UIDs of the series that "this and following" cut it from, the oldest first. */
  splitFrom: z.array(z.string()).optional(),
  /** The UIDs of the series that were cut from it. */
  splits: z.array(z.string()).optional(),
});
export type CalendarEvent = z.infer<typeof CalendarEvent>;

/** An event on one date, with instants in epoch milliseconds for the zone it was listed in. */
export const Occurrence = Details.extend({
  uid: z.string(),
  revision: z.string(),
  key: Wall.optional(),
  rules: z.array(z.string()).optional(),
  start: z.number(),
  end: z.number(),
  allDay: z.boolean(),
  /** It is on a server, which may e-mail people when it changes. */
  guests: z.boolean().optional(),
});
export type Occurrence = z.infer<typeof Occurrence>;

export const isSeries = (event: CalendarEvent) =>
  Boolean(event.rules?.length || event.added?.length || event.overrides || event.phases);

export const partsOf = (event: CalendarEvent): EventPart[] => [
  event,
  ...Object.values(event.overrides ?? {}),
  ...Object.values(event.phases ?? {}),
];
