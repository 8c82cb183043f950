import type { Storage } from "../../base/storage";
import type { Occurrence } from "../../calendar/event";
import { isWithin, occurrencesOf } from "../../calendar/recurrence/series";
import type { Interval } from "../../time/zones";
import { type CardItem, waitingCard } from "../thread";
import { loadThread } from "../thread-store";

/** An occurrence that a waiting card would add, and the chat that holds the card. */
export type ProposedOccurrence = Occurrence & { threadId: string };

const MAX_DRAWN = 200;

function drawn(
  { change, review: { after } }: CardItem,
  range: Interval,
  zone: string,
): Occurrence[] {
  if (change.op === "create") return occurrencesOf(change.event, range, zone).slice(0, MAX_DRAWN);
  return after && isWithin(after, range) ? [after] : [];
}

/** Those of the open chat. A card that waits in another has been left behind. */
export async function waitingProposals(
  storage: Storage,
  threadId: string,
  range: Interval,
  zone: string,
): Promise<ProposedOccurrence[]> {
  const { items = [] } = waitingCard(await loadThread(storage, threadId))?.card ?? {};
  return items
    .flatMap((item) => (item.chosen ? drawn(item, range, zone) : []))
    .map((event) => ({ ...event, threadId }));
}
