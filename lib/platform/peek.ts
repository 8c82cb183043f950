import { browser } from "wxt/browser";
import { CURRENT_KEY, FIRST_THREAD, THREAD_PREFIX } from "../agent/thread-keys";

/** The open chat, straight from storage, so that the user can type while the worker wakes. Its answer then takes over. */
export async function peekAtThread() {
  const { local } = browser.storage;
  const [{ [CURRENT_KEY]: stored }, keys] = await Promise.all([
    local.get(CURRENT_KEY),
    local.getKeys(),
  ]);
  const threadId = stored ? String(JSON.parse(String(stored)).data) : FIRST_THREAD;
  return { threadId, unused: !keys.includes(THREAD_PREFIX + threadId) };
}

export type ThreadPeek = Awaited<ReturnType<typeof peekAtThread>>;
