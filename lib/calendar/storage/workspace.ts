import { shortId } from "../../base/ids";
import { Problem } from "../../base/problem";
import { createLock, type Lock, pack, readRecord, type Storage } from "../../base/storage";
import { t } from "../../base/translate";
import type { Interval } from "../../time/zones";
import type { Write } from "../change";
import { type CalendarContext, contextOf, type System } from "../context";
import { accountOf, refusalOf } from "../homes";
import { stamped } from "../ics/stamps";
import { reinvited } from "../people/invitations";
import { organizerOver } from "../people/self";
import { limitOf } from "../services/limits";
import { mayHaveTwins } from "../twins";
import { calendarIdOf, LOCAL } from "../uid";
import { DEFAULT_CALENDAR_LIST, readCalendarList } from "./calendar-list";
import { Preferences } from "./preferences";
import { type CalendarStore, openCalendar, readNear } from "./store";

export const PREFERENCES_KEY = "preferences";
/** Followed by a uid, marks an event that the user has changed and its server may not have yet. */
export const UNSENT_PREFIX = "unsent:";

/** What the worker holds while it lives. All of it can be rebuilt from storage. */
export interface Workspace {
  storage: Storage;
  system: System;
  lock: Lock;
  /** Loaded on first use, so that opening a chat does not wait for a large calendar. */
  store(): Promise<CalendarStore>;
  preferences(): Promise<Preferences>;
  zone(): Promise<string>;
  /** @param range all that the caller will look at, which spares a waking worker the rest of the calendar. */
  context(range?: Interval): Promise<CalendarContext>;
  /** Stores what the user changed, marked for upload in the same write. The caller holds the lock. */
  commit(writes: Write[], alongside?: Record<string, unknown>): Promise<void>;
  /** Removes every stored record. */
  erase(): Promise<void>;
}

export function openWorkspace(storage: Storage, system: System): Workspace {
  let opened: Promise<CalendarStore> | undefined;
  const store = () => {
    opened ??= openCalendar(storage).catch((error) => {
      opened = undefined;
      throw error;
    });
    return opened;
  };
  const preferences = async () =>
    (await readRecord(storage, PREFERENCES_KEY, Preferences, t`Your calendar settings record`)) ??
    Preferences.parse({});
  // A damaged list is reported where calendars are shown, and must not stop the local calendar.
  const calendarList = () => readCalendarList(storage).catch(() => DEFAULT_CALENDAR_LIST);
  const zone = async () => (await preferences()).zone ?? system.zone();
  async function context(range?: Interval) {
    const list = await calendarList();
    // An event's twin may be on any day.
    const calendar =
      range && !opened && !mayHaveTwins(list)
        ? await readNear(storage, range)
        : (await store()).calendar;
    return contextOf(calendar, await preferences(), system, list);
  }

  async function commit(writes: Write[], alongside = {}) {
    const calendars = await calendarList();
    const remote = writes.filter(({ uid }) => calendarIdOf(uid) !== LOCAL);
    const [refusal] = remote.flatMap(
      ({ uid, after, imported }) =>
        (!imported &&
          (refusalOf(uid, calendars) ??
            (after && limitOf(after, accountOf(uid, calendars)?.kind)))) ||
        [],
    );
    if (refusal) throw new Problem(refusal);
    // A new value each time, so that setting a mark again is a change that sync hears of.
    const marks = Object.fromEntries(
      remote.map(({ uid }) => [UNSENT_PREFIX + uid, pack(shortId())]),
    );
    // Damaged settings must not stop an edit.
    const known = { calendarList: calendars, preferences: await preferences().catch(() => ({})) };
    const withStamps = (write: Write): Write => {
      const { before, after, imported } = write;
      if (!after || imported) return write;
      const organises = !organizerOver(after, known);
      const asked = organises ? reinvited(after, before, known) : after;
      return { ...write, after: stamped(asked, before, system.now(), organises) };
    };
    await (await store()).commit(writes.map(withStamps), { ...alongside, ...marks });
  }
  const lock = createLock();
  const erase = () =>
    lock(async () => {
      const keys = await storage.getKeys();
      // Set first, as pages ask for the calendar again the moment that its records go.
      opened = storage.remove(keys).then(() => openCalendar(storage));
      await opened.catch((error) => {
        opened = undefined;
        throw error;
      });
    });
  return { storage, system, lock, store, preferences, zone, context, commit, erase };
}
