import { Problem } from "../base/problem";
import { z } from "../base/schema";
import { t } from "../base/translate";
import type { Reversal } from "../calendar/change";
import { stamped } from "../calendar/ics/stamps";
import { withoutGuests } from "../calendar/people/guests";
import { organizerOver } from "../calendar/people/self";
import { covers } from "../calendar/splits";
import type { Workspace } from "../calendar/storage/workspace";
import { calendarIdOf, plainUid, uidIn } from "../calendar/uid";
import { markedIn } from "./ledger";
import { baseOf, type Pair } from "./link";
import type { Syncer } from "./syncer";

/** The changes that no server has yet. */
export async function outboxOf({ storage }: Workspace, { ledgerOf }: Syncer) {
  const marked = await markedIn(storage);
  const lists = [...new Set(marked.map(calendarIdOf))].map(async (id) =>
    (await ledgerOf(id)).pairsOf(marked.filter((uid) => calendarIdOf(uid) === id)),
  );
  return (await Promise.all(lists))
    .flat()
    .flatMap(({ uid, pair }) => (pair.unsent ? { uid, ...pair } : []));
}

export const Resolution = z.object({
  uid: z.string(),
  keep: z.enum(["mine", "theirs", "both"]),
  /** The revision of the server's version that the user saw. */
  seen: z.string().optional(),
});

/** Ends a conflict. With both kept, the user's version becomes an event of its own. */
export async function decide(
  { uid, keep, seen }: z.infer<typeof Resolution>,
  { store, system, context }: Workspace,
  { ledgerOf }: Syncer,
) {
  const [ledger, { calendar }] = [await ledgerOf(calendarIdOf(uid)), await store()];
  const current = await context();
  const twin = uidIn(calendarIdOf(uid), crypto.randomUUID());
  const later = [...calendar.events()].filter(
    (each) =>
      calendarIdOf(each.uid) === calendarIdOf(uid) && each.splitFrom?.includes(plainUid(uid)),
  );
  let [mine, kept]: Pair["event"][] = [];
  await ledger.update([uid, twin, ...later.map((each) => each.uid)], (pair, at) => {
    if (at === twin)
      return mine ? { event: { ...withoutGuests(mine), uid: twin }, unsent: true } : pair;
    // A version from before "this and following" has the later dates too, so their own series goes.
    if (at !== uid)
      return kept && pair.event && covers(kept, pair.event)
        ? { link: pair.link, unsent: true }
        : pair;
    if (!pair.link?.conflict) return pair;
    const { conflict, ...known } = pair.link;
    if (conflict.event?.revision !== seen)
      throw new Problem(t`The server's version has changed again. Look at it once more.`);
    const link = conflict.event && { ...known, base: baseOf(conflict.event) };
    if (keep === "both") mine = pair.event;
    else kept = keep === "mine" ? pair.event : conflict.event;
    if (keep !== "mine") return { event: conflict.event, link, unsent: false };
    // Other programs would ignore a version whose SEQUENCE is not above the one that it replaces.
    const event =
      pair.event && conflict.event
        ? stamped(pair.event, conflict.event, system.now(), !organizerOver(pair.event, current))
        : pair.event;
    return { ...pair, event, link };
  });
}

export type Delivery = "sent" | "waiting" | "refused" | "conflict" | "replaced" | "changed";

/** What has become of a confirmed change, which left its event at revision `expect`. */
export async function deliveryOf(
  { uid, expect }: Reversal,
  { ledgerOf }: Syncer,
): Promise<Delivery> {
  const [{ pair } = { pair: { unsent: false } as Pair }] = await (
    await ledgerOf(calendarIdOf(uid))
  ).pairsOf([uid]);
  const { event, link, unsent } = pair;
  if (unsent)
    return link?.conflict
      ? "conflict"
      : link?.refused || link?.foreign?.length
        ? "refused"
        : "waiting";
  if (event?.revision === expect) return "sent";
  return event && !event.edited ? "replaced" : "changed";
}
