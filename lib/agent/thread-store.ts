import { z } from "../base/schema";
import { pack, readByPrefix, readRecord, type Storage, unpack, write } from "../base/storage";
import { t } from "../base/translate";
import { isBusy, Thread, waitingCard } from "./thread";
import { CURRENT_KEY, FIRST_THREAD, SUMMARY_PREFIX, THREAD_PREFIX } from "./thread-keys";

const TITLE_LENGTH = 80;

/** Written with its thread, so that listing chats or finding unfinished work reads none of them. */
const Summary = z.object({
  id: z.string(),
  title: z.string(),
  updated: z.number(),
  busy: z.boolean(),
  waiting: z.boolean(),
});
export type Summary = z.infer<typeof Summary>;

const SENT_PREFIX = "sent:";
export const keysOf = (id: string) =>
  [THREAD_PREFIX, SUMMARY_PREFIX, SENT_PREFIX].map((prefix) => prefix + id);

/** A chat's latest request to a model, byte for byte. Its headers, and so the key, are no part of it. */
const Sent = z.object({ url: z.string(), body: z.string() });
export const saveSent = (storage: Storage, id: string, sent: z.infer<typeof Sent>) =>
  write(storage, { [SENT_PREFIX + id]: pack(sent) });
export const readSent = (storage: Storage, id: string) =>
  readRecord(storage, SENT_PREFIX + id, Sent, t`That request`);

/** What to put in one `set` to store a thread. */
export function recordsOf(thread: Thread, updated: number): Record<string, string> {
  const first = thread.entries.find((entry) => entry.role === "user");
  const summary: Summary = {
    id: thread.id,
    title: (
      first?.selection?.text ||
      first?.selection?.title ||
      first?.text ||
      t`Empty chat`
    ).slice(0, TITLE_LENGTH),
    updated,
    busy: isBusy(thread),
    waiting: waitingCard(thread) !== undefined,
  };
  return { [THREAD_PREFIX + thread.id]: pack(thread), [SUMMARY_PREFIX + thread.id]: pack(summary) };
}

/** A chat is stored with its first message; until then it is empty. */
export const loadThread = async (storage: Storage, id: string): Promise<Thread> =>
  (await readRecord(storage, THREAD_PREFIX + id, Thread, t`This chat`)) ?? {
    id,
    entries: [],
    turns: 0,
    resumes: 0,
  };

/** Newest first. */
export async function listThreads(storage: Storage): Promise<Summary[]> {
  const summaries = (await readByPrefix(storage, SUMMARY_PREFIX)).map(([key, stored]): Summary => {
    try {
      return unpack(key, stored, Summary, t`This chat`);
    } catch {
      return {
        id: key.slice(SUMMARY_PREFIX.length),
        title: t`Damaged chat`,
        updated: 0,
        busy: false,
        waiting: false,
      };
    }
  });
  return summaries.sort((a, b) => b.updated - a.updated);
}

/** The chat that the side panel shows. */
export const currentThread = async (storage: Storage) =>
  (await readRecord(storage, CURRENT_KEY, z.string(), t`The open chat`).catch(() => undefined)) ??
  FIRST_THREAD;

export const showThread = (storage: Storage, id: string) =>
  write(storage, { [CURRENT_KEY]: pack(id) });
