import type { Fetch } from "../base/hosts";
import { messageOf, Problem } from "../base/problem";
import { pack, write } from "../base/storage";
import { t } from "../base/translate";
import {
  type Listed,
  readShelf,
  SHELF_KEY,
  type Shelf,
  type Status,
} from "../calendar/storage/calendar-list";
import type { Workspace } from "../calendar/storage/workspace";
import { homeOf } from "../calendar/uid";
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
  const listedAs = async (id: string) =>
    (await readShelf(storage)).calendars.find((each) => each.id === id);
  const changeShelf = (change: (shelf: Shelf) => Shelf) =>
    lock(async () => write(storage, { [SHELF_KEY]: pack(change(await readShelf(storage))) }));
  const changeListed = (id: string, change: (listed: Listed) => Partial<Listed>) =>
    changeShelf((shelf) => ({
      ...shelf,
      calendars: shelf.calendars.map((each) =>
        each.id === id ? { ...each, ...change(each) } : each,
      ),
    }));
  const report = async (id: string, news: Status) =>
    (await listedAs(id)) && changeListed(id, ({ status }) => ({ status: { ...status, ...news } }));

  async function refresh({ id, status }: Listed, { url }: Login): Promise<Status> {
    // After a failure the whole feed is asked for, so that what is wrong with it is told anew.
    const feed = await fetchFeed(fetcher, url, status?.failures ? {} : status);
    if (!feed) return {};
    await lock(async () => {
      const { calendar, commit } = await store();
      const writes = (await listedAs(id)) ? mirroring(feed, id, calendar) : [];
      if (writes.length) await commit(writes);
    });
    return { token: feed.token, modified: feed.modified, problem: unreadableProblem(feed.skipped) };
  }

  async function exchange({ id, url = "", status = {} }: Listed, login: Login): Promise<Status> {
    const [{ calendar }, ledger] = [await store(), await ledgerOf(id)];
    const mirror = {
      id,
      calendar,
      ledger,
      collection: collectionAt(url, signedIn(fetcher, login)),
    };
    const pulled = await pull(mirror, status, (share) => onProgress(id, share));
    const unsent = (await markedIn(storage)).filter((uid) => homeOf(uid) === id);
    await push(mirror, unsent, system.now());
    const links = ledger.links();
    const [refused] = (await ledger.pairsOf(unsent)).filter(
      ({ pair }) => pair.unsent && pair.link?.refused,
    );
    const { event, link } = refused?.pair ?? {};
    return {
      ...pulled,
      conflicts: links.filter(([, { rival }]) => rival).length,
      problem: link
        ? t`The server refused a change to “${titleOf(event ?? { title: t`a cancelled event` })}” (error ${link.refused}). It is kept here.`
        : unreadableProblem(links.flatMap(([, { foreign = [] }]) => foreign)),
    };
  }

  async function run(id: string) {
    const listed = await listedAs(id);
    if (!listed?.account) return;
    const started = system.now();
    try {
      const login = (await readLogins(storage))[listed.account];
      if (!login) throw new Problem(t`Its password or address is missing. Add it again.`);
      const news = await (listed.url ? exchange : refresh)(listed, login);
      await report(id, { ...news, synced: started, tried: system.now(), failures: 0 });
    } catch (error) {
      const failures = (listed.status?.failures ?? 0) + 1;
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
    changeShelf,
    changeListed,
    /** Stops every run from storing anything more. */
    async forget() {
      noteErasure();
      for (const ledger of ledgers.values()) (await ledger).state.closed = true;
    },
    /** Never rejects for a server's fault, which goes in the calendar's status. */
    async syncAll(wanted: (listed: Listed) => boolean = () => true) {
      await Promise.all(
        remoteIn(await readShelf(storage))
          .filter(wanted)
          .map(({ id }) => sync(id)),
      );
    },
  };
}

export type Syncer = ReturnType<typeof createSyncer>;
