import type { Fetch } from "../base/hosts";
import { hostOf } from "../base/hosts";
import { shortId } from "../base/ids";
import { Problem } from "../base/problem";
import { z } from "../base/schema";
import { pack, readRecord, type Storage, write } from "../base/storage";
import { t } from "../base/translate";
import {
  type Account,
  CALENDAR_LIST_KEY,
  type CalendarInfo,
  type CalendarList,
  type RemoteCalendar,
  readCalendarList,
} from "../calendar/storage/calendar-list";
import { UNSENT_PREFIX, type Workspace } from "../calendar/storage/workspace";
import { COLOURS, calendarIdOf, LOCAL, newCalendarId } from "../calendar/uid";
import { LINKS_PREFIX } from "./ledger";
import type { Login } from "./remotes/caldav/dav";
import { discover } from "./remotes/caldav/discovery";
import { originsOf } from "./remotes/caldav/services";
import { fetchFeed, mirroring, unreadableProblem } from "./remotes/feed";

/** Apart from the list of calendars, which pages read. */
const LOGINS_KEY = "secret:logins";
const Logins = z.record(
  z.string(),
  z.object({ url: z.string(), user: z.string(), password: z.string() }),
);

export const readLogins = async (storage: Storage) =>
  (await readRecord(storage, LOGINS_KEY, Logins, t`Your calendar password record`)) ?? {};

const isSamePath = (a: string, b: string) => URL.parse(a)?.pathname === URL.parse(b)?.pathname;

function withCalendar(
  calendarList: CalendarList,
  account: string,
  found: RemoteCalendar,
  id = newCalendarId(),
): CalendarList {
  const unused = COLOURS.find(
    (colour) => !calendarList.calendars.some((each) => each.colour === colour),
  );
  const listed: CalendarInfo = {
    id,
    account,
    ...found,
    colour: unused ?? "grey",
    shown: true,
    busy: true,
  };
  return { ...calendarList, calendars: [...calendarList.calendars, listed] };
}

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

  async function subscribe(url: string) {
    const locked = lockFromNow();
    const feed = await fetchFeed(fetcher, url);
    if (!feed) throw new Problem(t`${hostOf(url)} sent an empty reply.`);
    await locked(async () => {
      const [calendarList, logins, { calendar, commit }] = [
        await readCalendarList(storage),
        await readLogins(storage),
        await store(),
      ];
      if (Object.values(logins).some((login) => login.url === url))
        throw new Problem(t`You already subscribe to that address.`);
      const account: Account = {
        id: shortId(),
        kind: "feed",
        host: hostOf(url),
        origins: originsOf(url),
        found: [],
      };
      const id = newCalendarId();
      const { token, modified, name, skipped } = feed;
      const status = {
        token,
        modified,
        synced: system.now(),
        tried: system.now(),
        problem: unreadableProblem(skipped),
      };
      const listed = { url: "", name, readOnly: true, status };
      const next = withCalendar(
        { ...calendarList, accounts: [...calendarList.accounts, account] },
        account.id,
        listed,
        id,
      );
      await commit(mirroring(feed, id, calendar), {
        [CALENDAR_LIST_KEY]: pack(next),
        [LOGINS_KEY]: pack({ ...logins, [account.id]: { url, user: "", password: "" } }),
      });
    });
  }

  /** A new account starts with all its calendars. Connecting one again renews its password and its list. */
  async function connect(login: Login) {
    const locked = lockFromNow();
    const listed = await discover(fetcher, login);
    await locked(async () => {
      const [calendarList, logins] = [await readCalendarList(storage), await readLogins(storage)];
      const { url, user } = login;
      const old = calendarList.accounts.find(
        (each) => each.host === hostOf(url) && each.user === user,
      );
      const id = old?.id ?? shortId();
      const freshOf = (address = "") => listed.find((each) => isSamePath(each.url, address));
      // One that the server no longer lists stays in the list, so that the user can take it off.
      const gone = old?.found.filter(
        (each) =>
          !freshOf(each.url) && calendarList.calendars.some((kept) => kept.url === each.url),
      );
      const found = [...listed, ...(gone ?? [])];
      const calendars = calendarList.calendars.map((each) => {
        const fresh = each.account === id && freshOf(each.url);
        return fresh ? { ...each, url: fresh.url, readOnly: fresh.readOnly } : each;
      });
      const account: Account = {
        id,
        kind: "caldav",
        host: hostOf(url),
        origins: originsOf(url),
        user,
        found,
      };
      const accounts = [...calendarList.accounts.filter((each) => each !== old), account];
      const next = found
        .filter((each) => !old?.found.some((known) => isSamePath(known.url, each.url)))
        .reduce((sum, each) => withCalendar(sum, id, each), {
          ...calendarList,
          calendars,
          accounts,
        });
      await write(storage, {
        [CALENDAR_LIST_KEY]: pack(next),
        [LOGINS_KEY]: pack({ ...logins, [id]: login }),
      });
    });
  }

  /** Drops the local copies. Nothing is marked for upload, so nothing goes from the server. */
  async function drop(
    calendarList: CalendarList,
    leaves: (listed: CalendarInfo) => boolean,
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
      const isIt = (listed: CalendarInfo) => listed.account === account && listed.url === url;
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
      await drop({ ...calendarList, accounts }, (listed) => listed.account === account, {
        [LOGINS_KEY]: logins,
      });
    });

  return { subscribe, connect, choose, remove, noteErasure: () => erasures++ };
}
