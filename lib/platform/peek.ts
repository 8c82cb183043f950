import { browser } from "wxt/browser";
import { CURRENT_KEY, FIRST_THREAD, THREAD_PREFIX } from "../agent/thread-keys";

/** The open chat, straight from storage, so that the user can type while the worker wakes. Its answer then takes over. */
export async function peekAtThread() {
  const { [CURRENT_KEY]: stored } = await browser.storage.local.get(CURRENT_KEY);
  const threadId = stored ? String(JSON.parse(String(stored)).data) : FIRST_THREAD;
  const thread = await browser.storage.local.get(THREAD_PREFIX + threadId);
  return { threadId, unused: !Object.keys(thread).length };
}

export type ThreadPeek = Awaited<ReturnType<typeof peekAtThread>>;
