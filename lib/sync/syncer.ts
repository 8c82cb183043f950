import type { Fetch } from "../base/hosts";
import { messageOf, Problem } from "../base/problem";
import { pack, write } from "../base/storage";
import { t } from "../base/translate";
import {
  CALENDAR_LIST_KEY,
  type CalendarInfo,
  type CalendarList,
  readCalendarList,
  type SyncStatus,
} from "../calendar/storage/calendar-list";
import type { Workspace } from "../calendar/storage/workspace";
import { calendarIdOf } from "../calendar/uid";
import { titleOf } from "../calendar/views/words";
import { createAccounts, readLogins } from "./accounts";
import { type Ledger, markedIn, openLedger } from "./ledger";
import { pull } from "./pull";
import { push } from "./push";
import { collectionAt } from "./remotes/caldav/collection";
import { type Login, signedIn } from "./remotes/caldav/dav";
import { fetchFeed, mirroring, unreadableProblem } from "./remotes/feed";
import { remoteIn } from "./schedule";

/** Keeps the local copies of remote calendars in step with their servers. */
export function createSyncer(
  workspace: Workspace,
  fetcher: Fetch,
  onProgress: (calendar: string, share: number) => unknown = () => {},
) {
  const { storage, system, lock, store } = workspace;
  const ledgers = new Map<string, Promise<Ledger>>();
  const runs = new Map<string, { done: Promise<void>; next?: Promise<void> }>();

  function ledgerOf(id: string) {
    const ledger = ledgers.get(id) ?? openLedger(workspace, id);
    ledgers.set(id, ledger);
    return ledger;
  }
  const infoOf = async (id: string) =>
    (await readCalendarList(storage)).calendars.find((each) => each.id === id);
  const changeCalendarList = (change: (calendarList: CalendarList) => CalendarList) =>
    lock(async () =>
      write(storage, { [CALENDAR_LIST_KEY]: pack(change(await readCalendarList(storage))) }),
    );
  const changeCalendar = (id: string, change: (info: CalendarInfo) => Partial<CalendarInfo>) =>
    changeCalendarList((calendarList) => ({
      ...calendarList,
      calendars: calendarList.calendars.map((each) =>
        each.id === id ? { ...each, ...change(each) } : each,
      ),
    }));
  const report = async (id: string, news: SyncStatus) =>
    (await infoOf(id)) && changeCalendar(id, ({ status }) => ({ status: { ...status, ...news } }));

  async function refresh({ id, status }: CalendarInfo, { url }: Login): Promise<SyncStatus> {
    // After a failure the whole feed is asked for, so that what is wrong with it is told anew.
    const feed = await fetchFeed(fetcher, url, status?.failures ? {} : status);
    if (!feed) return {};
    await lock(async () => {
      const { calendar, commit } = await store();
      const writes = (await infoOf(id)) ? mirroring(feed, id, calendar) : [];
      if (writes.length) await commit(writes);
    });
    return { token: feed.token, modified: feed.modified, problem: unreadableProblem(feed.skipped) };
  }

  async function exchange(
    { id, url = "", status = {} }: CalendarInfo,
    login: Login,
  ): Promise<SyncStatus> {
    const [{ calendar }, ledger] = [await store(), await ledgerOf(id)];
    const mirror = {
      id,
      calendar,
      ledger,
      collection: collectionAt(url, signedIn(fetcher, login)),
    };
    const pulled = await pull(mirror, status, (share) => onProgress(id, share));
    const unsent = (await markedIn(storage)).filter((uid) => calendarIdOf(uid) === id);
    await push(mirror, unsent, system.now());
    const links = ledger.links();
    const [refused] = (await ledger.pairsOf(unsent)).filter(
      ({ pair }) => pair.unsent && pair.link?.refused,
    );
    const { event, link } = refused?.pair ?? {};
    return {
      ...pulled,
      conflicts: links.filter(([, { conflict }]) => conflict).length,
      problem: link
        ? t`The server refused a change to “${titleOf(event ?? { title: t`a cancelled event` })}” (error ${link.refused}). It is kept here.`
        : unreadableProblem(links.flatMap(([, { foreign = [] }]) => foreign)),
    };
  }

  async function run(id: string) {
    const info = await infoOf(id);
    if (!info?.account) return;
    const started = system.now();
    try {
      const login = (await readLogins(storage))[info.account];
      if (!login) throw new Problem(t`Its password or address is missing. Add it again.`);
      const news = await (info.url ? exchange : refresh)(info, login);
      await report(id, { ...news, synced: started, tried: system.now(), failures: 0 });
    } catch (error) {
      const failures = (info.status?.failures ?? 0) + 1;
      await report(id, { tried: system.now(), failures, problem: messageOf(error) });
    }
  }

  /** A call during a run gets one more run after it, shared with every other such call. */
  function sync(id: string): Promise<void> {
    const current = runs.get(id);
    if (!current) {
      const done = run(id).finally(() => runs.delete(id));
      runs.set(id, { done });
      return done;
    }
    current.next ??= current.done.then(() => sync(id));
    return current.next;
  }

  const { noteErasure, ...accounts } = createAccounts(workspace, fetcher, async (id) => {
    (await ledgerOf(id)).state.closed = true;
  });
  return {
    ...accounts,
    ledgerOf,
    changeCalendarList,
    changeCalendar,
    /** Stops every run from storing anything more. */
    async forget() {
      noteErasure();
      for (const ledger of ledgers.values()) (await ledger).state.closed = true;
    },
    /** Never rejects for a server's fault, which goes in the calendar's status. */
    async syncAll(wanted: (info: CalendarInfo) => boolean = () => true) {
      await Promise.all(
        remoteIn(await readCalendarList(storage))
          .filter(wanted)
          .map(({ id }) => sync(id)),
      );
    },
  };
}

export type Syncer = ReturnType<typeof createSyncer>;
