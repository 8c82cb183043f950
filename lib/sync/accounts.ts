import type { Fetch } from "../base/hosts";
import { hostOf } from "../base/hosts";
import { shortId } from "../base/ids";
import { Problem } from "../base/problem";
import { pack, write } from "../base/storage";
import { t } from "../base/translate";
import {
  type Account,
  CALENDAR_LIST_KEY,
  type CalendarInfo,
  type CalendarList,
  readCalendarList,
} from "../calendar/storage/calendar-list";
import { UNSENT_PREFIX, type Workspace } from "../calendar/storage/workspace";
import { calendarIdOf, LOCAL } from "../calendar/uid";
import { withAccount, withCalendar } from "./found";
import { LINKS_PREFIX } from "./ledger";
import { LOGINS_KEY, readLogins } from "./logins";
import type { Login } from "./remotes/caldav/dav";
import { discover } from "./remotes/caldav/discovery";
import { originsOf } from "./remotes/caldav/services";
import { fetchFeed } from "./remotes/feed";

/** Adds and removes subscriptions, accounts and their calendars. @param onRemoved stops a calendar's sync. */
export function createAccounts(
  { storage, system, lock, store }: Workspace,
  fetcher: Fetch,
  onRemoved: (id: string) => unknown,
) {
  let erasures = 0;
  /** The lock, for work that must not store a secret if all data was deleted while it waited for a server. */
  function lockFromNow() {
    const known = erasures;
    return (work: () => Promise<void>) =>
      lock(() =>
        known === erasures
          ? work()
          : Promise.reject(new Problem(t`Your data was deleted meanwhile.`)),
      );
  }

  /** @param renewed a subscription from a backup, which has lost its address. */
  async function subscribe(url: string, renewed?: string) {
    const locked = lockFromNow();
    const feed = await fetchFeed(fetcher, url);
    if (!feed) throw new Problem(t`${hostOf(url)} sent an empty reply.`);
    const { name } = feed;
    // Google names a calendar's feed for its owner.
    const addresses = /^\S+@\S+$/.test(name) ? [name] : undefined;
    const id = renewed ?? shortId();
    const account: Account = {
      id,
      kind: "feed",
      host: hostOf(url),
      origins: originsOf(url),
      addresses,
      found: [],
    };
    await locked(async () => {
      const logins = await readLogins(storage);
      if (Object.values(logins).some((login) => login.url === url))
        throw new Problem(t`You already subscribe to that address.`);
      const next = withAccount(await readCalendarList(storage), account);
      const isNew = !next.calendars.some((each) => each.account === id);
      await write(storage, {
        [CALENDAR_LIST_KEY]: pack(
          isNew ? withCalendar(next, id, { url: "", name, readOnly: true }) : next,
        ),
        [LOGINS_KEY]: pack({ ...logins, [id]: { url, user: "", password: "" } }),
      });
    });
    return { id, feed };
  }

  /** A new account starts with all its calendars. Connecting one again renews its password and its list. */
  async function connect(login: Login) {
    const locked = lockFromNow();
    const discovery = await discover(fetcher, login);
    await locked(async () => {
      const [calendarList, logins] = [await readCalendarList(storage), await readLogins(storage)];
      const [{ url, user }, host] = [login, hostOf(login.url)];
      const id =
        calendarList.accounts.find((each) => each.host === host && each.user === user)?.id ??
        shortId();
      const account: Account = {
        id,
        kind: "caldav",
        host,
        origins: originsOf(url),
        url,
        user,
        ...discovery,
        discovered: system.now(),
      };
      await write(storage, {
        [CALENDAR_LIST_KEY]: pack(withAccount(calendarList, account)),
        [LOGINS_KEY]: pack({ ...logins, [id]: login }),
      });
    });
  }

  /** Drops the local copies. Nothing is marked for upload, so nothing goes from the server. */
  async function drop(
    calendarList: CalendarList,
    leaves: (info: CalendarInfo) => boolean,
    alongside = {},
  ) {
    const ids = new Set(calendarList.calendars.filter(leaves).map(({ id }) => id));
    const { calendar, commit } = await store();
    const next: CalendarList = {
      ...calendarList,
      calendars: calendarList.calendars.filter(({ id }) => !ids.has(id)),
      defaultId: ids.has(calendarList.defaultId) ? LOCAL : calendarList.defaultId,
    };
    const writes = [...calendar.events()]
      .filter(({ uid }) => ids.has(calendarIdOf(uid)))
      .map((before) => ({ uid: before.uid, before }));
    await commit(writes, { ...alongside, [CALENDAR_LIST_KEY]: pack(next) });
    for (const id of ids) await onRemoved(id);
    const prefixes = [...ids].flatMap((id) => [LINKS_PREFIX + id, UNSENT_PREFIX + id]);
    await storage.remove(
      (await storage.getKeys()).filter((key) => prefixes.some((prefix) => key.startsWith(prefix))),
    );
  }

  const choose = (account: string, url: string, wanted: boolean) =>
    lock(async () => {
      const calendarList = await readCalendarList(storage);
      const isIt = (info: CalendarInfo) => info.account === account && info.url === url;
      const found = calendarList.accounts
        .find(({ id }) => id === account)
        ?.found.find((each) => each.url === url);
      if (!wanted) await drop(calendarList, isIt);
      else if (found && !calendarList.calendars.some(isIt))
        await write(storage, {
          [CALENDAR_LIST_KEY]: pack(withCalendar(calendarList, account, found)),
        });
    });

  const remove = (account: string) =>
    lock(async () => {
      const calendarList = await readCalendarList(storage);
      const logins = pack({ ...(await readLogins(storage)), [account]: undefined });
      const accounts = calendarList.accounts.filter(({ id }) => id !== account);
      await drop({ ...calendarList, accounts }, (info) => info.account === account, {
        [LOGINS_KEY]: logins,
      });
    });

  return { subscribe, connect, choose, remove, noteErasure: () => erasures++ };
}
