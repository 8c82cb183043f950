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

const chat = z.string().max(64);
const card = { chat, version: z.string() };

function chatApi(assistant: Assistant, { storage, desk }: Workspace, tools: Tool[]) {
  return {
    currentChat: request({}, () => currentThread(storage)),
    showChat: request({ chat }, (input) => showThread(storage, input.chat)),
    listChats: request({}, assistant.list),
    openChat: request({ chat }, (input) => assistant.open(input.chat)),
    deleteChat: request({ chat }, (input) => assistant.remove(input.chat)),
    send: request({ chat, text: z.string() }, (input) => assistant.send(input.chat, input.text)),
    preview: request({ chat, text: z.string().max(1000) }, async (input) =>
      input.text.trim()
        ? preview((await assistant.open(input.chat)).thread, input.text.trim(), tools, await desk())
        : undefined,
    ),
    stop: request({ chat }, (input) => assistant.stop(input.chat)),
    proceed: request({ chat, byRules: z.boolean().optional() }, (input) =>
      assistant.proceed(input.chat, input.byRules),
    ),
    sent: request({ chat }, (input) => readSent(storage, input.chat)),
    confirm: request(card, (input) => assistant.confirm(input.chat, input.version)),
    decline: request(card, (input) => assistant.decline(input.chat, input.version)),
    undo: request(card, (input) => assistant.undo(input.chat, input.version)),
    adjust: request({ ...card, adjustment: Adjustment }, (input) =>
      assistant.adjust(input.chat, input.version, input.adjustment),
    ),
  };
}

/** Everything that a page can ask of the worker. */
export function createApi(assistant: Assistant, workspace: Workspace, tools: Tool[], sync: Sync) {
  const editor = createEditor(workspace);
  return {
    ...chatApi(assistant, workspace, tools),
    ...modelApi(workspace, tools),
    ...calendarApi(workspace, editor),
    ...transferApi(workspace, editor),
    ...syncApi(workspace, sync),
    eraseAll: request({}, () => eraseAll(assistant, workspace, sync)),
  };
}

export type Api = ReturnType<typeof createApi>;
