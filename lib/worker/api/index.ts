import { Adjustment } from "../../agent/approval";
import type { Assistant } from "../../agent/assistant";
import { currentThread, readSent, showThread } from "../../agent/thread-store";
import type { Tool } from "../../agent/tool";
import { z } from "../../base/schema";
import { createEditor } from "../../calendar/editing/editor";
import type { Workspace } from "../../calendar/storage/workspace";
import { eraseAll } from "../../platform/erase";
import type { Sync } from "../../platform/sync";
import { preview } from "../preview";
import { calendarApi } from "./calendar";
import { modelApi } from "./models";
import { request } from "./request";
import { syncApi } from "./sync";
import { transferApi } from "./transfer";

const threadId = z.string().max(64);
const card = { threadId, version: z.string() };

function threadApi(assistant: Assistant, { storage, context }: Workspace, tools: Tool[]) {
  return {
    currentThread: request({}, () => currentThread(storage)),
    showThread: request({ threadId }, (input) => showThread(storage, input.threadId)),
    listThreads: request({}, assistant.list),
    openThread: request({ threadId }, (input) => assistant.open(input.threadId)),
    deleteThread: request({ threadId }, (input) => assistant.remove(input.threadId)),
    send: request({ threadId, text: z.string() }, (input) =>
      assistant.send(input.threadId, input.text),
    ),
    preview: request({ threadId, text: z.string().max(1000) }, async (input) =>
      input.text.trim()
        ? preview(
            (await assistant.open(input.threadId)).thread,
            input.text.trim(),
            tools,
            await context(),
          )
        : undefined,
    ),
    stop: request({ threadId }, (input) => assistant.stop(input.threadId)),
    proceed: request({ threadId, byRules: z.boolean().optional() }, (input) =>
      assistant.proceed(input.threadId, input.byRules),
    ),
    sent: request({ threadId }, (input) => readSent(storage, input.threadId)),
    confirm: request(card, (input) => assistant.confirm(input.threadId, input.version)),
    decline: request(card, (input) => assistant.decline(input.threadId, input.version)),
    undo: request(card, (input) => assistant.undo(input.threadId, input.version)),
    adjust: request({ ...card, adjustment: Adjustment }, (input) =>
      assistant.adjust(input.threadId, input.version, input.adjustment),
    ),
  };
}

/** Everything that a page can ask of the worker. */
export function createApi(assistant: Assistant, workspace: Workspace, tools: Tool[], sync: Sync) {
  const editor = createEditor(workspace);
  return {
    ...threadApi(assistant, workspace, tools),
    ...modelApi(workspace, tools),
    ...calendarApi(workspace, editor),
    ...transferApi(workspace, editor),
    ...syncApi(workspace, sync),
    eraseAll: request({}, () => eraseAll(assistant, workspace, sync)),
  };
}

export type Api = ReturnType<typeof createApi>;
