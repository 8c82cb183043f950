import type { Fetch } from "../base/hosts";
import { messageOf } from "../base/problem";
import { createLock, type Lock, pack, write } from "../base/storage";
import { t } from "../base/translate";
import { isSameAddress } from "../calendar/people/attendees";
import {
  type Account,
  CALENDAR_LIST_KEY,
  type CalendarInfo,
  type CalendarList,
  readCalendarList,
  type SyncStatus,
} from "../calendar/storage/calendar-list";
import type { Workspace } from "../calendar/storage/workspace";
import { calendarIdOf } from "../calendar/uid";
import { HOUR, type Interval } from "../time/zones";
import { createAccounts } from "./accounts";
import { withAccount } from "./found";
import { type Ledger, markedIn, openLedger } from "./ledger";
import { type Login, readLogins } from "./logins";
import { pull } from "./pull";
import { push } from "./push";
import { type Remote, SignInRefused, Throttled } from "./remote";
import { type Feed, feedAt } from "./remotes/feed";
import type { Identity } from "./remotes/oauth";
import { remoteIn } from "./schedule";
import { createSessions } from "./sessions";
import { statusOf } from "./status";

const DISCOVERY_INTERVAL = HOUR;

/** Keeps the local copies of remote calendars in step with their servers. */
export function createSyncer(
  workspace: Workspace,
  fetcher: Fetch,
  identity: Identity,
  onProgress: (calendar: string, share: number) => unknown = () => {},
) {
  const { storage, system, lock, store } = workspace;
  const sessions = createSessions(workspace, fetcher, identity);
  const ledgers = new Map<string, Promise<Ledger>>();
  const turns = new Map<string, Lock>();
  /** A new subscription's feed, by account, so that it is not downloaded twice. */
  const downloads = new Map<string, Feed>();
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

  const changeAccount = (
    id: string,
    change: (account: Account, list: CalendarList) => CalendarList,
  ) =>
    lock(async () => {
      const calendarList = await readCalendarList(storage);
      const account = calendarList.accounts.find((each) => each.id === id);
      if (account)
        await write(storage, { [CALENDAR_LIST_KEY]: pack(change(account, calendarList)) });
    });

  /** One thing at a time for an account, so that a wrong password is sent once. */
  function asAccount(id: string, work: (login: Login, account: Account) => Promise<unknown>) {
    const turn = turns.get(id) ?? createLock();
    turns.set(id, turn);
    return turn(async () => {
      const account = (await readCalendarList(storage)).accounts.find((each) => each.id === id);
      if (!account || account.signedOut) return;
      try {
        const login = (await readLogins(storage))[id];
        if (!login) throw new SignInRefused(t`Its password or address is missing.`);
        await work(login, account);
      } catch (error) {
        if (error instanceof SignInRefused)
          await changeAccount(id, (old, list) => ({
            ...list,
            accounts: list.accounts.map((each) =>
              each === old ? { ...old, signedOut: true } : each,
            ),
          }));
        throw error;
      }
    });
  }

  function remoteOf({ url, name }: CalendarInfo, login: Login, account: Account): Remote {
    const fetched = downloads.get(account.id);
    downloads.delete(account.id);
    const found = account.found.find((each) => each.url === url);
    return url
      ? sessions.sessionOf(account, login).calendar(found ?? { url, name, readOnly: false })
      : feedAt(login.url, fetcher, fetched);
  }

  async function exchange(info: CalendarInfo, login: Login, account: Account) {
    const { id, status = {} } = info;
    const started = system.now();
    const [{ calendar }, ledger] = [await store(), await ledgerOf(id)];
    const mirror = { id, calendar, ledger, remote: remoteOf(info, login, account) };
    const { token, modified, refusesTokens } = await pull(mirror, status, (share) =>
      onProgress(id, share),
    );
    const next = { token, modified, refusesTokens };
    const unsent = (await markedIn(storage)).filter((uid) => calendarIdOf(uid) === id);
    // Stored first, so that a deletion which is reported later is known to be later than these uploads.
    if (unsent.length) await report(id, next);
    await push(mirror, unsent);
    await report(id, {
      ...next,
      ...(await statusOf(ledger, unsent)),
      synced: started,
      tried: system.now(),
      failures: 0,
    });
  }

  async function run(id: string) {
    const info = await infoOf(id);
    if (!info?.account || (info.status?.retryAt ?? 0) > system.now()) return;
    await asAccount(info.account, (...account) => exchange(info, ...account)).catch((error) => {
      const failures = (info.status?.failures ?? 0) + 1;
      const retryAt =
        error instanceof Throttled
          ? system.now() + Math.min(error.seconds * 1000, HOUR)
          : undefined;
      return report(id, { tried: system.now(), failures, retryAt, problem: messageOf(error) });
    });
  }

  /** Looks for calendars that were added on the server. A failure shows when the known ones are synced. */
  const rediscover = (id: string) =>
    asAccount(id, async (login, known) => {
      const discovery = await sessions.sessionOf(known, login).discover(known);
      await changeAccount(id, (account, list) =>
        withAccount(list, { ...account, ...discovery, url: login.url, discovered: system.now() }),
      );
    }).catch(() => {});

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

  const { noteErasure, subscribe, ...accounts } = createAccounts(
    workspace,
    fetcher,
    sessions,
    async (id) => {
      (await ledgerOf(id)).state.closed = true;
    },
  );

  /**
   * Never rejects for a server's fault, which goes in the calendar's status.
   * @param thorough looks for new calendars now, and not only once an hour.
   */
  async function syncAll(wanted: (info: CalendarInfo) => boolean = () => true, thorough = false) {
    const before = await readCalendarList(storage);
    const due = before.accounts.filter(
      ({ id, kind, discovered = 0 }) =>
        kind !== "feed" &&
        (thorough || system.now() - discovered > DISCOVERY_INTERVAL) &&
        before.calendars.some((info) => info.account === id && wanted(info)),
    );
    await Promise.all(due.map(({ id }) => rediscover(id)));
    const calendars = remoteIn(await readCalendarList(storage));
    await Promise.all(
      calendars.filter((info) => wanted(info) || !info.status).map(({ id }) => sync(id)),
    );
  }

  /** Each account is asked about whoever is still unknown. One that fails only leaves them so. */
  async function busyOf(wanted: string[], range: Interval) {
    const found = new Map<string, Interval[]>();
    for (const { id, kind } of (await readCalendarList(storage)).accounts) {
      const addresses = wanted.filter(
        (address) => !found.has(address) && /^[\w.+'-]+@[\w.-]+$/.test(address),
      );
      if (kind === "feed" || !addresses.length) continue;
      await asAccount(id, async (login, account) => {
        const told = await sessions
          .sessionOf(account, login)
          .busyOf(addresses, range)
          .catch(() => []);
        for (const [address, busy] of told)
          found.set(addresses.find((each) => isSameAddress(each, address)) ?? address, busy);
      }).catch(() => {});
    }
    return found;
  }

  return {
    ...accounts,
    busyOf,
    async subscribe(url: string, renewed?: string) {
      const { id, feed } = await subscribe(url, renewed);
      downloads.set(id, feed);
      await syncAll(({ account }) => account === id);
    },
    syncAll,
    ledgerOf,
    changeCalendarList,
    changeCalendar,
    /** Stops every run from storing anything more. */
    async forget() {
      await noteErasure();
      for (const ledger of ledgers.values()) (await ledger).state.closed = true;
    },
  };
}

export type Syncer = ReturnType<typeof createSyncer>;
