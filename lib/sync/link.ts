import { z } from "../base/schema";
import { CalendarEvent, isSeries } from "../calendar/event";
import { hasGuests } from "../calendar/people/guests";

const Upload = z.object({
  id: z.string().optional(),
  /** Left out, it was a deletion. */
  revision: z.string().optional(),
  fingerprint: z.string(),
  base: CalendarEvent.optional(),
});
export type Upload = z.infer<typeof Upload>;

/** What is known of an event's copy on the server. */
export const Link = z.object({
  path: z.string(),
  /** Left out, the server has no copy. Empty, it has one and did not say which version. */
  etag: z.string().optional(),
  /** The local revision that the server's copy stands for. */
  revision: z.string().optional(),
  /** A series or a meeting as the server has it, against which two sides' changes are merged. */
  base: CalendarEvent.optional(),
  /** Uploads that got no answer, and may or may not have arrived. */
  sent: z.array(Upload).optional(),
  /** Both sides changed it. This holds the server's version, or none if it was deleted there. */
  conflict: z.object({ event: CalendarEvent.optional() }).optional(),
  /** The status with which the server refused the last upload. */
  refused: z.int().optional(),
  /** It is not an event that can be shown whole: a task, or with these details a broken event. */
  foreign: z.array(z.object({ title: z.string(), reason: z.string() })).optional(),
});
export type Link = z.infer<typeof Link>;

export interface Pair {
  event?: CalendarEvent;
  link?: Link;
  /** The user changed it here, and the server does not have that yet. */
  unsent: boolean;
}

export const baseOf = (event?: CalendarEvent) =>
  event && (isSeries(event) || hasGuests(event)) ? event : undefined;
