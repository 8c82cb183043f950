import { browser } from "wxt/browser";
import { CURRENT_KEY, FIRST_THREAD, SUMMARY_PREFIX } from "../agent/thread-keys";

/** The open chat, straight from storage, so that the user can type while the worker wakes. Its answer then takes over. */
async function peekAtThread() {
  const { local } = browser.storage;
  // By name, as listing the keys takes longer the larger the calendar is.
  const stored = await local.get([CURRENT_KEY, SUMMARY_PREFIX + FIRST_THREAD]);
  const current = stored[CURRENT_KEY];
  const threadId = current ? String(JSON.parse(String(current)).data) : FIRST_THREAD;
  const key = SUMMARY_PREFIX + threadId;
  return { threadId, unused: !(key in (current ? await local.get(key) : stored)) };
}

/** Begun as the page's script starts, so that storage answers while the rest of it runs. A damaged record is the worker's to deal with. */
export const peek = peekAtThread().catch(() => undefined);

export type ThreadPeek = Awaited<ReturnType<typeof peekAtThread>>;
