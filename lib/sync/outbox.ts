import { Problem } from "../base/problem";
import { z } from "../base/schema";
import { t } from "../base/translate";
import { withoutGuests } from "../calendar/guests";
import type { Workspace } from "../calendar/storage/workspace";
import { calendarIdOf, uidIn } from "../calendar/uid";
import { markedIn } from "./ledger";
import type { Pair } from "./reconcile";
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
  { ledgerOf }: Syncer,
) {
  const ledger = await ledgerOf(calendarIdOf(uid));
  const twin = uidIn(calendarIdOf(uid), crypto.randomUUID());
  let mine: Pair["event"];
  await ledger.update([uid, twin], (pair, at) => {
    if (at === twin)
      return mine ? { event: { ...withoutGuests(mine), uid: twin }, unsent: true } : pair;
    if (!pair.link?.conflict) return pair;
    const { conflict, ...known } = pair.link;
    if (conflict.event?.revision !== seen)
      throw new Problem(t`The server's version has changed again. Look at it once more.`);
    const link = conflict.event && known;
    if (keep === "both") mine = pair.event;
    return keep === "mine" ? { ...pair, link } : { event: conflict.event, link, unsent: false };
  });
}
