import { withNothingQueued } from "../../agent/calls";
import { adjust } from "../../agent/card/adjustments";
import { appended, type CardItem, isBusy, type Thread, waitingCard } from "../../agent/thread";
import { loadThread, recordsOf } from "../../agent/thread-store";
import { digest } from "../../base/ids";
import type { Storage } from "../../base/storage";
import { t } from "../../base/translate";
import type { CalendarContext } from "../../calendar/context";
import { calendarOf } from "../../calendar/homes";
import { LOCAL } from "../../calendar/uid";

/** A restored chat must not start talking to a model by itself. */
const atRest = (thread: Thread) =>
  isBusy(thread)
    ? appended(withNothingQueued(thread), {
        role: "notice",
        kind: "stopped",
        text: t`Stopped.`,
      })
    : thread;

/** A waiting card that was to save to a calendar that is not here saves to the local one. */
function rehomed(thread: Thread, context: CalendarContext): Thread {
  const entry = waitingCard(thread);
  const isLost = ({ change }: CardItem) =>
    change.op === "create" && !calendarOf(change.event.uid, context.calendarList);
  return entry?.card.items.some(isLost)
    ? adjust(thread, entry, context, { item: -1, calendar: LOCAL }).thread
    : thread;
}

const saidIn = ({ entries }: Thread) =>
  entries.map((entry) => (entry.role === "user" ? `${JSON.stringify(entry.text)}\n` : "")).join("");

/** The records that restore these chats. None replaces a chat that holds something it lacks. */
export async function threadRecords(
  threads: { thread: Thread; updated: number }[],
  storage: Storage,
  context: CalendarContext,
) {
  const records: Record<string, string> = {};
  for (const { thread, updated } of threads) {
    const said = saidIn(thread);
    for (const id of [thread.id, `${thread.id.slice(0, 36)}-${digest(said)}`]) {
      // A damaged chat has nothing to lose.
      const here = await loadThread(storage, id).then(saidIn, () => "");
      if (here !== "" && here.startsWith(said)) break;
      if (!said.startsWith(here)) continue;
      Object.assign(records, recordsOf(rehomed(atRest({ ...thread, id }), context), updated));
      break;
    }
  }
  return records;
}
