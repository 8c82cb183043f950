import { Adjustment } from "../../agent/approval";
import { currentThread, readSent, showThread } from "../../agent/thread-store";
import { z } from "../../base/schema";
import { preview } from "../preview";
import { request } from "./request";
import type { Services } from "./services";

const threadId = z.string().max(64);
const card = { threadId, version: z.string() };

export function threadApi({ assistant, workspace: { storage, context }, tools }: Services) {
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
    proceed: request({ threadId, builtin: z.boolean().optional() }, (input) =>
      assistant.proceed(input.threadId, input.builtin),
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
