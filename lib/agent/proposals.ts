import type { Storage } from "../base/storage";
import type { Occurrence } from "../calendar/event";
import { isWithin, occurrencesOf } from "../calendar/recurrence/series";
import type { Interval } from "../time/zones";
import { findCard, type Item } from "./thread";
import { listThreads, loadThread } from "./thread-store";

/** An occurrence that a waiting card would add, and the chat that holds the card. */
export type Pencilled = Occurrence & { chat: string };

const MAX_DRAWN = 200;

function drawn({ change, review: { after } }: Item, range: Interval, zone: string): Occurrence[] {
  if (change.op === "create") return occurrencesOf(change.event, range, zone).slice(0, MAX_DRAWN);
  return after && isWithin(after, range) ? [after] : [];
}

export async function waitingProposals(
  storage: Storage,
  range: Interval,
  zone: string,
): Promise<Pencilled[]> {
  const ofChat = async (chat: string) => {
    const { items = [] } =
      findCard(await loadThread(storage, chat), ({ state }) => state === "waiting")?.card ?? {};
    return items
      .flatMap((item) => (item.chosen ? drawn(item, range, zone) : []))
      .map((event) => ({ ...event, chat }));
  };
  // A damaged chat reports itself when it is opened, and must not hide the others here.
  const chats = await Promise.allSettled(
    (await listThreads(storage)).filter(({ waiting }) => waiting).map(({ id }) => ofChat(id)),
  );
  return chats.flatMap((chat) => (chat.status === "fulfilled" ? chat.value : []));
}
