import { memoryStorage } from "../../lib/base/storage";
import type { System } from "../../lib/calendar/context";
import type { Platform } from "../../lib/worker/platform";

const nothing = async () => {};

/** The worker's surroundings under Node: storage in memory, and no pages, alarms or notifications. */
export const nodePlatform = (system: System, storage = memoryStorage()): Platform => ({
  storage,
  system,
  fetchModel: fetch,
  fetchCalendar: fetch,
  identity: {
    redirectUrl: () => "",
    launch: () => Promise.reject(new Error("There is no browser.")),
    clientFor: () => undefined,
  },
  awakeDuring: (work) => work(),
  announce: nothing,
  setAlarm: nothing,
  clearAlarm: nothing,
  notify: nothing,
  showBadge: nothing,
  openTab: nothing,
  readFile: async (url) => (await fetch(url)).blob(),
  sendFile: nothing,
  reset: nothing,
});
