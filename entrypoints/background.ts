import { browser } from "wxt/browser";
import { defineBackground } from "wxt/utils/define-background";
import { createAssistant } from "../lib/agent/assistant";
import { openWorkspace } from "../lib/calendar/storage/workspace";
import { awakeDuring, WATCHDOG } from "../lib/platform/awake";
import { chosenModel } from "../lib/platform/chosen-model";
import { installMenu, scheduleThis } from "../lib/platform/menu";
import { announce, serve } from "../lib/platform/messages";
import { openPanel, openQuickAsk, QUICK_ASK } from "../lib/platform/pages";
import { watchReminders } from "../lib/platform/reminders";
import { watchSync } from "../lib/platform/sync";
import { system } from "../lib/platform/system";
import { createApi } from "../lib/worker/api";
import { tools } from "../tools";

export default defineBackground({
  // A module shares its chunks with the pages, which keeps the package small.
  type: "module",
  main() {
    const storage = browser.storage.local;
    const workspace = openWorkspace(storage, system);
    const assistant = createAssistant({
      workspace,
      tools,
      model: () => chosenModel(storage),
      onLive: (threadId, live) => announce({ kind: "live", threadId, live }),
      during: awakeDuring,
    });

    serve(createApi(assistant, workspace, tools, watchSync(workspace)));
    browser.runtime.onInstalled.addListener(installMenu);
    // Listening is what makes the browser start the worker, and so resume its work, on launch.
    browser.runtime.onStartup.addListener(installMenu);
    browser.action.onClicked.addListener((tab) => openPanel(tab.windowId));
    browser.commands.onCommand.addListener((command) => command === QUICK_ASK && openQuickAsk());
    browser.contextMenus.onClicked.addListener((click, tab) => {
      openPanel(tab?.windowId);
      scheduleThis(click, tab, assistant, workspace);
    });
    browser.alarms.onAlarm.addListener(
      ({ name }) => name === WATCHDOG && awakeDuring(assistant.resume),
    );

    if (!import.meta.env.FIREFOX) storage.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" });
    watchReminders(workspace);
    assistant.resume();
  },
});
