import { digest } from "../base/ids";
import { z } from "../base/schema";
import { peopleOf } from "../calendar/attendees";
import { CalendarEvent } from "../calendar/event";
import { hasGuests } from "../calendar/guests";
import { recordLines } from "../calendar/ics/write";

/** What is known of an event's copy on the server. */
export const Link = z.object({
  path: z.string(),
  /** Left out, the server has no copy. Empty, it has one and did not say which version. */
  etag: z.string().optional(),
  /** The local revision that the server's copy stands for. */
  revision: z.string().optional(),
  /** The server's copy has guests. Only then may an upload have any. */
  guests: z.boolean().optional(),
  /** Uploads that got no answer, and may or may not have arrived. */
  sent: z.array(z.object({ revision: z.string().optional(), fingerprint: z.string() })).optional(),
  /** Both sides changed it. This holds the server's version, or none if it was deleted there. */
  conflict: z.object({ event: CalendarEvent.optional() }).optional(),
  /** The status with which the server refused the last upload. */
  refused: z.int().optional(),
  /** It is no event that can be shown: a task, or with these details a broken event. */
  foreign: z.array(z.object({ title: z.string(), reason: z.string() })).optional(),
});
export type Link = z.infer<typeof Link>;

export interface Pair {
  event?: CalendarEvent;
  link?: Link;
  /** The user changed it here, and the server does not have that yet. */
  unsent: boolean;
}

export interface Copy {
  path: string;
  etag: string;
  event: CalendarEvent;
}

/** Equal for two events that mean the same, however a server has ordered their lines. */
export function fingerprintOf(event: CalendarEvent | undefined): string {
  if (!event) return "";
  const bare = JSON.stringify(event, (key, value) => {
    if (key === "extra" || key === "alarms" || key === "organizer") return undefined;
    if (key === "attendees")
      return peopleOf({ attendees: value }).map((name) => ({ name: name.trim() }));
    if (key === "rules") return value?.map((rule: string) => rule.split(";").sort().join(";"));
    return typeof value === "string" ? value.trim() : value;
  });
  const versions = recordLines(JSON.parse(bare)).join("\n").split("\nEND:VEVENT");
  return digest(
    versions
      .map((lines) => lines.trim().split("\n").sort().join())
      .sort()
      .join(),
  );
}

/** Takes in what the server has now: a copy, or none. A change that was made here is never dropped. */
export function reconcile(pair: Pair, copy: Copy | undefined): Pair {
  const { event, link, unsent } = pair;
  if (!copy && link?.etag === undefined && (unsent || link)) return pair;
  // A refusal can come with no change behind it. The version that we started from is no rival.
  if (unsent && copy?.etag && copy.etag === link?.etag) return pair;
  const linked = (revision = copy?.event.revision): Link | undefined =>
    copy && {
      path: copy.path,
      etag: copy.etag,
      revision,
      guests: hasGuests(copy.event) || undefined,
    };
  const theirs = { event: copy?.event, link: linked(), unsent: false };
  if (!event && !unsent && !link?.sent) return theirs;

  const fingerprint = fingerprintOf(copy?.event);
  // Our own upload, perhaps tidied by the server. It keeps its revision, so that Undo still works.
  if (event && copy && (fingerprint === fingerprintOf(event) || (link?.etag === "" && !unsent)))
    return {
      ...theirs,
      event: { ...copy.event, revision: event.revision },
      link: linked(event.revision),
    };
  if (!event && !copy) return theirs;
  const arrived = link?.sent?.findLast((sent) => sent.fingerprint === fingerprint);
  if (arrived) return { event, link: linked(arrived.revision), unsent: true };
  // An upload that was accepted and then is not there may never have reached the server.
  if (!unsent && !(event && link?.etag === "")) return theirs;
  return {
    event,
    unsent: true,
    link: { path: link?.path ?? "", ...linked(), conflict: { event: copy?.event } },
  };
}
