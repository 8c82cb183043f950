import { withNothingOpen } from "../../agent/calls";
import { appended, isBusy, type Thread } from "../../agent/thread";
import { loadThread, recordsOf } from "../../agent/thread-store";
import { digest } from "../../base/ids";
import type { Storage } from "../../base/storage";
import { t } from "../../base/translate";

/** A restored chat must not start talking to a model by itself. */
const atRest = (thread: Thread) =>
  isBusy(thread)
    ? appended(withNothingOpen(thread, "UTC"), {
        role: "notice",
        kind: "stopped",
        text: t`Stopped.`,
      })
    : thread;

const saidIn = ({ entries }: Thread) =>
  entries.map((entry) => (entry.role === "user" ? `${JSON.stringify(entry.text)}\n` : "")).join("");

/** The records that restore these chats. None replaces a chat that holds something it lacks. */
export async function threadRecords(
  threads: { thread: Thread; updated: number }[],
  storage: Storage,
) {
  const records: Record<string, string> = {};
  for (const { thread, updated } of threads) {
    const said = saidIn(thread);
    for (const id of [thread.id, `${thread.id.slice(0, 36)}-${digest(said)}`]) {
      // A damaged chat has nothing to lose.
      const here = await loadThread(storage, id).then(saidIn, () => "");
      if (here !== "" && here.startsWith(said)) break;
      if (!said.startsWith(here)) continue;
      Object.assign(records, recordsOf(atRest({ ...thread, id }), updated));
      break;
    }
  }
  return records;
}
