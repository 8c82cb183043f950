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
import { type Client, LOGINS_KEY, type Login, readLogins } from "./logins";
import { originsOf } from "./remotes/caldav/services";
import { fetchFeed } from "./remotes/feed";
import { isProvider, PROVIDERS, type Provider } from "./remotes/providers";
import type { Sessions } from "./sessions";

/** Adds and removes subscriptions, accounts and their calendars. @param onRemoved stops a calendar's sync. */
export function createAccounts(
  { storage, system, lock, store }: Workspace,
  fetcher: Fetch,
  { sessionOf, oauthOf, identity }: Sessions,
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

  /** A new account starts with all its calendars. Connecting one again renews its login and its list. */
  async function add(
    kind: Account["kind"],
    login: Login,
    origins: string[],
    locked = lockFromNow(),
  ) {
    const discovery = await sessionOf({ id: "", kind }, login).discover();
    const [host, user] = [hostOf(login.url), login.user || discovery.addresses?.[0]];
    await locked(async () => {
      const [calendarList, logins] = [await readCalendarList(storage), await readLogins(storage)];
      const known = calendarList.accounts.find((each) => each.host === host && each.user === user);
      const id = known?.id ?? shortId();
      const next = withAccount(calendarList, {
        id,
        kind,
        host,
        origins,
        url: login.url,
        user,
        ...discovery,
        discovered: system.now(),
      });
      // Whoever connects Google or Outlook means to book there.
      const main =
        !known &&
        isProvider(kind) &&
        next.defaultId === LOCAL &&
        next.calendars.find((each) => each.account === id && !each.readOnly);
      await write(storage, {
        [CALENDAR_LIST_KEY]: pack(main ? { ...next, defaultId: main.id } : next),
        [LOGINS_KEY]: pack({ ...logins, [id]: login }),
      });
    });
  }

  const connect = (login: Login) => add("caldav", login, originsOf(login.url));

  /** @param own the user's client, for a build that has none. @param renewed an account whose sign-in has ended. */
  async function signIn(provider: Provider, own?: Client, renewed = "") {
    const locked = lockFromNow();
    const { user } =
      (await readCalendarList(storage)).accounts.find(({ id }) => id === renewed) ?? {};
    const client = own ?? (await clientFor(provider, renewed));
    if (!client) throw new Problem(t`Enter a client id first.`);
    const grant = await oauthOf(provider).signIn(client, user);
    const { api, origins } = PROVIDERS[provider];
    await add(provider, { url: api, user: "", password: "", grant }, origins, locked);
  }

  const clientFor = async (provider: Provider, renewed = "") =>
    (await readLogins(storage))[renewed]?.grant?.client ?? identity.clientFor(provider);

  /** Resolves to whether its provider has ended the grant, or there was none. */
  async function revoke({ id, kind }: Account) {
    const { grant } = (await readLogins(storage))[id] ?? {};
    return !grant || !isProvider(kind) || oauthOf(kind).revoke(grant);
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

  /** The tokens are forgotten even if they could not be revoked, which it then resolves to false for. */
  async function remove(account: string) {
    const known = (await readCalendarList(storage)).accounts.find(({ id }) => id === account);
    const revoked = !known || (await revoke(known));
    await lock(async () => {
      const calendarList = await readCalendarList(storage);
      const logins = pack({ ...(await readLogins(storage)), [account]: undefined });
      const accounts = calendarList.accounts.filter(({ id }) => id !== account);
      await drop({ ...calendarList, accounts }, (info) => info.account === account, {
        [LOGINS_KEY]: logins,
      });
    });
    return revoked;
  }

  /** For when all data is about to go. Damaged records must not stop that. */
  async function noteErasure() {
    erasures++;
    const { accounts = [] } = (await readCalendarList(storage).catch(() => undefined)) ?? {};
    await Promise.allSettled(accounts.map(revoke));
  }

  return { subscribe, connect, signIn, clientFor, choose, remove, noteErasure };
}
