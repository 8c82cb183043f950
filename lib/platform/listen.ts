import { browser } from "wxt/browser";
import type { Worker } from "../worker/worker";
import { installMenu, menuClickOf } from "./menu";
import { serve } from "./messages";
import { onReminderClick } from "./notifications";
import { openPanel, openQuickAsk, QUICK_ASK } from "./pages";

/** Passes the browser's events to the worker. It must run before any `await`, or the waking event is lost. */
export function listen(worker: Worker) {
  serve(worker.api);
  // Listening is what makes the browser start the worker, and so resume its work, on launch.
  for (const launch of [browser.runtime.onInstalled, browser.runtime.onStartup])
    launch.addListener(() => Promise.all([installMenu(), worker.sync.syncNow()]));
  browser.action.onClicked.addListener((tab) => openPanel(tab.windowId));
  browser.commands.onCommand.addListener((command) => command === QUICK_ASK && openQuickAsk());
  browser.contextMenus.onClicked.addListener((click, tab) => {
    openPanel(tab?.windowId);
    worker.scheduleThis(menuClickOf(click, tab));
  });
  browser.alarms.onAlarm.addListener(({ name }) => worker.onAlarm(name));
  browser.storage.local.onChanged.addListener((changes) =>
    worker.onStored(Object.keys(changes).filter((key) => changes[key]?.newValue !== undefined)),
  );
  onReminderClick(worker.reminders);
  if (!import.meta.env.FIREFOX)
    browser.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" });
}
