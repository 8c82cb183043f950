import { createEditor } from "../../calendar/editing/editor";
import { calendarApi } from "./calendar";
import { modelApi } from "./models";
import { request } from "./request";
import type { Services } from "./services";
import { syncApi } from "./sync";
import { threadApi } from "./threads";
import { transferApi } from "./transfer";

/** Leaves the extension as it was installed. Nothing goes from a calendar server. */
async function eraseAll({ assistant, workspace, sync, platform }: Services) {
  // A reply or a sync that is under way would write again afterwards.
  for (const { id } of await assistant.list()) await assistant.remove(id);
  await sync.forget();
  await workspace.erase();
  await sync.syncNow();
  await platform.reset();
}

/** Everything that a page can ask of the worker. */
export function createApi(services: Services) {
  const editor = createEditor(services.workspace);
  return {
    ...threadApi(services),
    ...modelApi(services),
    ...calendarApi(services.workspace, editor),
    ...transferApi(services),
    ...syncApi(services),
    eraseAll: request({}, () => eraseAll(services)),
  };
}

export type Api = ReturnType<typeof createApi>;
