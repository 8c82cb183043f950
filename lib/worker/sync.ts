import { type CalendarInfo, readCalendarList } from "../calendar/storage/calendar-list";
import type { Workspace } from "../calendar/storage/workspace";
import { UNSENT_PREFIX } from "../calendar/storage/workspace";
import { calendarIdOf } from "../calendar/uid";
import { markedIn } from "../sync/ledger";
import { dueAt, remoteIn } from "../sync/schedule";
import { createSyncer } from "../sync/syncer";
import { type Platform, WATCHDOG } from "./platform";

const ALARM = "sync";

/** Syncs when a change is stored, and on an alarm. */
export function createSync(workspace: Workspace, platform: Platform) {
  const { storage, system } = workspace;
  const syncer = createSyncer(
    workspace,
    platform.fetchCalendar,
    platform.identity,
    (calendar, share) => platform.announce({ kind: "syncing", calendar, share }),
  );

  async function setAlarm() {
    const times = remoteIn(await readCalendarList(storage)).map(dueAt);
    await (times.length
      ? platform.setAlarm(ALARM, Math.min(...times), 5)
      : platform.clearAlarm(ALARM));
  }

  /** @param ahead also takes calendars that will be due within this many milliseconds. */
  async function catchUp(ahead = 1000) {
    const unsent = new Set((await markedIn(storage)).map(calendarIdOf));
    await syncNow(
      (info) =>
        dueAt(info) <= system.now() + ahead || (unsent.has(info.id) && !info.status?.failures),
    );
  }

  async function syncNow(wanted: (info: CalendarInfo) => boolean = () => true, thorough = false) {
    if (remoteIn(await readCalendarList(storage)).some(wanted))
      await platform.awakeDuring(() => syncer.syncAll(wanted, thorough));
    await setAlarm();
  }

  async function onStored(keys: string[]) {
    const marked = keys.filter((key) => key.startsWith(UNSENT_PREFIX));
    const calendarIds = new Set(marked.map((key) => calendarIdOf(key.slice(UNSENT_PREFIX.length))));
    if (calendarIds.size) await syncNow(({ id }) => calendarIds.has(id));
  }
  const onAlarm = (name: string) => (name === ALARM || name === WATCHDOG) && catchUp();
  return { ...syncer, syncNow, catchUp, onAlarm, onStored };
}

export type Sync = ReturnType<typeof createSync>;
