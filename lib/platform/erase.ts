import { browser } from "wxt/browser";
import type { Assistant } from "../agent/assistant";
import type { Workspace } from "../calendar/storage/workspace";
import type { Sync } from "./sync";

/** Leaves the extension as it was installed. Nothing goes from a calendar server. */
export async function eraseAll(assistant: Assistant, workspace: Workspace, sync: Sync) {
  // A reply or a sync that is under way would write again afterwards.
  for (const { id } of await assistant.list()) await assistant.remove(id);
  await sync.forget();
  await workspace.erase();
  await sync.syncNow();
  for (const id of Object.keys(await browser.notifications.getAll()))
    await browser.notifications.clear(id);
  const { origins } = await browser.permissions.getAll();
  await browser.permissions.remove({ origins });
}
