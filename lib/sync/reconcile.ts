import { digest } from "../base/ids";
import type { CalendarEvent } from "../calendar/event";
import { contentsOf } from "../calendar/ics/stamps";
import { peopleOf } from "../calendar/people/attendees";
import { hasGuests } from "../calendar/people/guests";
import { withAnswers } from "./answers";
import { baseOf, type Link, type Pair } from "./link";
import { mergedDates } from "./merge-dates";

export interface Copy {
  path: string;
  etag: string;
  event: CalendarEvent;
  upload?: string;
  unfinished?: boolean;
}

const TIDIED = new Set(["extra", "alarms", "organizer", "splitFrom", "splits", "video"]);

/** Equal for two events that mean the same, however a server has tidied them. */
export function fingerprintOf(event: CalendarEvent | undefined): string {
  if (!event) return "";
  const bare = JSON.stringify(event, (key, value) => {
    if (TIDIED.has(key)) return undefined;
    if (key === "attendees")
      return peopleOf({ attendees: value }).map((name) => ({ name: name.trim() }));
    if (key === "rules") return value?.map((rule: string) => rule.split(";").sort().join(";"));
    return typeof value === "string" ? value.trim() : value;
  });
  return digest(contentsOf(JSON.parse(bare)).join().replaceAll("\n", ","));
}

const inConflict = ({ event, link }: Pair, theirs?: Link, version?: CalendarEvent): Pair => ({
  event,
  unsent: true,
  link: { path: link?.path ?? "", ...theirs, conflict: { event: version } },
});

/**
 * The server has no copy. A change that was made here is never dropped.
 * @param deleted the server said that there was one since it was last asked.
 */
export function reconcileGone(pair: Pair, deleted = false): Pair {
  const { event, link, unsent } = pair;
  const gone = { unsent: false };
  if (link?.etag === undefined && (unsent || link)) {
    // A new event whose upload got no answer did arrive, and someone has deleted it.
    if (!deleted || !link?.sent || link.conflict) return pair;
    const seen = link.sent.every(({ revision }) => revision === event?.revision);
    return !event || seen ? gone : inConflict(pair);
  }
  // An upload that was accepted and then is not there may never have reached the server.
  return event && (unsent || link?.etag === "") ? inConflict(pair) : gone;
}

/** Takes in the server's copy. A change that was made here is never dropped. */
export function reconcile(pair: Pair, copy: Copy): Pair {
  const { event, link, unsent } = pair;
  const { path, etag } = copy;
  // A refusal can come with no change behind it.
  if (unsent && etag && etag === link?.etag) return pair;
  const linked = (revision = copy.event.revision): Link => ({
    path,
    etag,
    revision,
    base: baseOf(copy.event),
  });
  const theirs = { event: copy.event, link: linked(), unsent: false };
  if (!event && !unsent && !link?.sent) return theirs;

  // The rest of an upload that was cut short is still to be sent.
  if (copy.unfinished && unsent && link?.sent?.some(({ id }) => id === copy.upload))
    return { event, link: { ...link, path, etag }, unsent };

  const fingerprint = fingerprintOf(copy.event);
  // Two sides that cut a series at one date leave it alike, each with a later part of its own.
  const stripped = link?.sent && !copy.upload && !copy.event.splits;
  const isCutAs = (ours?: CalendarEvent) =>
    stripped || String(ours?.splits) === String(copy.event.splits);
  // Our own upload, perhaps tidied by the server. It keeps its revision, so that Undo still works.
  if (event && fingerprint === fingerprintOf(event) && isCutAs(event)) {
    const { revision, edited } = event;
    const answered = unsent && link?.base ? withAnswers(copy.event, link.base, event) : copy.event;
    const waits = answered !== copy.event && link?.base && fingerprintOf(link.base) === fingerprint;
    return waits
      ? { event: { ...answered, revision, edited }, link: linked(), unsent: true }
      : { event: { ...copy.event, revision, edited }, link: linked(revision), unsent: false };
  }
  const untouched = link?.sent?.findLast(
    (sent) => sent.fingerprint === fingerprint && isCutAs(sent.base),
  );
  if (untouched) return { event, link: linked(untouched.revision), unsent: true };
  // The server's version may have begun from an upload whose answer was lost.
  const arrived = link?.sent?.find(({ id }) => id && id === copy.upload);
  const { revision, base } = arrived ?? link ?? {};
  if (!unsent || (event && revision === event.revision && !link?.conflict)) return theirs;
  // Only guests' answers have changed there. Those to a time that has moved here no longer hold.
  if (base && hasGuests(base) && fingerprintOf(base) === fingerprint && !link?.conflict) {
    const moved = event?.timing.start !== base.timing.start;
    return {
      event: event && !moved ? withAnswers(event, base, copy.event) : event,
      link: linked(),
      unsent: true,
    };
  }
  const merged = base && event && mergedDates(base, event, copy.event);
  return merged
    ? { event: merged, link: linked(), unsent: true }
    : inConflict(pair, { ...linked(), base }, copy.event);
}
