import { createAssistant } from "../agent/assistant";
import type { ModelChoice } from "../agent/loop";
import type { UserMessage } from "../agent/model";
import type { Tool } from "../agent/tool";
import { openWorkspace } from "../calendar/storage/workspace";
import { BUILTIN_MODEL } from "../models/builtin/engine";
import { createApi } from "./api";
import { configuredModel } from "./configured-model";
import { type Platform, WATCHDOG } from "./platform";
import { createReminders } from "./reminders";
import { type MenuClick, scheduleThis } from "./schedule-this";
import { createSync } from "./sync";

/** The service worker's whole logic. @param model stands in for the one that Settings name. */
export function createWorker(
  platform: Platform,
  tools: Tool[],
  model: (request?: UserMessage) => Promise<ModelChoice> = (request) =>
    configuredModel(platform, request),
) {
  const workspace = openWorkspace(platform.storage, platform.system);
  const sync = createSync(workspace, platform);
  const assistant = createAssistant({
    workspace,
    tools,
    modelFor: async (request) => (request?.builtin ? BUILTIN_MODEL : model(request)),
    onLive: (threadId, live) => platform.announce({ kind: "live", threadId, live }),
    busyOf: sync.busyOf,
    during: platform.awakeDuring,
  });
  const reminders = createReminders(workspace, platform);
  return {
    workspace,
    assistant,
    sync,
    reminders,
    api: createApi({ platform, workspace, assistant, tools, sync }),
    scheduleThis: (click: MenuClick) => scheduleThis(click, assistant, workspace),
    /** Alarms may not outlive a restart, so every start sets ours again. */
    start: () => Promise.all([reminders.tick(), assistant.resume()]),
    onAlarm: (name: string) =>
      Promise.all([
        name === WATCHDOG && platform.awakeDuring(assistant.resume),
        sync.onAlarm(name),
        reminders.onAlarm(name),
      ]),
    /** @param keys those that were set, not those that were removed. */
    onStored: (keys: string[]) => Promise.all([sync.onStored(keys), reminders.onStored(keys)]),
  };
}

export type Worker = ReturnType<typeof createWorker>;
