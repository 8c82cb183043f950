import { browser } from "wxt/browser";
import type { Fetch } from "../base/hosts";
import { hostOf, hostPattern } from "../base/hosts";
import { Problem } from "../base/problem";
import { t } from "../base/translate";
import { type CalendarInfo, readCalendarList } from "../calendar/storage/calendar-list";
import type { Workspace } from "../calendar/storage/workspace";
import { UNSENT_PREFIX } from "../calendar/storage/workspace";
import { calendarIdOf } from "../calendar/uid";
import { markedIn } from "../sync/ledger";
import { dueAt, remoteIn } from "../sync/schedule";
import { createSyncer } from "../sync/syncer";
import { awakeDuring, WATCHDOG } from "./awake";
import { announce } from "./messages";

const ALARM = "sync";

const permitted: Fetch = async (address, init) => {
  const url = String(address);
  if (!(await browser.permissions.contains({ origins: [hostPattern(url) ?? ""] })))
    throw new Problem(t`Pencil In needs your permission to reach ${hostOf(url)}.`);
  return fetch(url, init);
};

/** Syncs when a change is stored, on an alarm, and when the browser starts or comes back online. */
export function watchSync(workspace: Workspace) {
  const { storage, system } = workspace;
  const syncer = createSyncer(workspace, permitted, (calendar, share) =>
    announce({ kind: "syncing", calendar, share }),
  );

  async function setAlarm() {
    const times = remoteIn(await readCalendarList(storage)).map(dueAt);
    // The period brings the worker back should it die before it has set the next.
    if (times.length)
      await browser.alarms.create(ALARM, { when: Math.min(...times), periodInMinutes: 5 });
    else await browser.alarms.clear(ALARM);
  }

  /** @param ahead also takes calendars that will be due within this many milliseconds. */
  async function catchUp(ahead = 1000) {
    const unsent = new Set((await markedIn(storage)).map(calendarIdOf));
    await syncNow(
      (info) =>
        dueAt(info) <= system.now() + ahead || (unsent.has(info.id) && !info.status?.failures),
    );
  }

  async function syncNow(wanted: (info: CalendarInfo) => boolean = () => true) {
    if (remoteIn(await readCalendarList(storage)).some(wanted))
      await awakeDuring(() => syncer.syncAll(wanted));
    await setAlarm();
  }

  browser.alarms.onAlarm.addListener(
    ({ name }) => (name === ALARM || name === WATCHDOG) && catchUp(),
  );
  browser.runtime.onStartup.addListener(() => syncNow());
  browser.runtime.onInstalled.addListener(() => syncNow());
  addEventListener("online", () => syncNow());
  browser.storage.local.onChanged.addListener((changes) => {
    const marked = Object.entries(changes).filter(
      ([key, { newValue }]) => key.startsWith(UNSENT_PREFIX) && newValue,
    );
    const calendarIds = new Set(
      marked.map(([key]) => calendarIdOf(key.slice(UNSENT_PREFIX.length))),
    );
    if (calendarIds.size) syncNow(({ id }) => calendarIds.has(id));
  });
  return { ...syncer, syncNow, catchUp };
}

export type Sync = ReturnType<typeof watchSync>;
