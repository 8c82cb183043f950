import { browser } from "wxt/browser";
import type { Platform } from "../worker/platform";
import { awakeDuring } from "./awake";
import { fetchIfPermitted, fetchWithoutOrigin } from "./fetch";
import { readFile, sendFile } from "./files";
import { identity } from "./identity";
import { announce } from "./messages";
import { notify, showBadge } from "./notifications";
import { system } from "./system";

export const browserPlatform = (): Platform => ({
  storage: browser.storage.local,
  system,
  fetchModel: fetchWithoutOrigin,
  fetchCalendar: fetchIfPermitted,
  identity,
  awakeDuring,
  announce,
  setAlarm: (name, when, periodInMinutes) => browser.alarms.create(name, { when, periodInMinutes }),
  clearAlarm: (name) => browser.alarms.clear(name),
  notify,
  showBadge,
  openTab: (url) => browser.tabs.create({ url }),
  readFile,
  sendFile,
  async reset() {
    for (const id of Object.keys(await browser.notifications.getAll()))
      await browser.notifications.clear(id);
    const { origins } = await browser.permissions.getAll();
    await browser.permissions.remove({ origins });
  },
});
