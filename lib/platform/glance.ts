import { browser } from "wxt/browser";
import { CURRENT_KEY, FIRST_CHAT, THREAD_PREFIX } from "../agent/thread-keys";

/** The open chat, straight from storage, so that the user can type while the worker wakes. Its answer then takes over. */
export async function glanceAtChat() {
  const { [CURRENT_KEY]: stored } = await browser.storage.local.get(CURRENT_KEY);
  const chat = stored ? String(JSON.parse(String(stored)).data) : FIRST_CHAT;
  const thread = await browser.storage.local.get(THREAD_PREFIX + chat);
  return { chat, unused: !Object.keys(thread).length };
}

export type Glance = Awaited<ReturnType<typeof glanceAtChat>>;
