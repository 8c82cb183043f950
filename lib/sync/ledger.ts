import { z } from "../base/schema";
import { pack, readByPrefix, type Storage, unpack, write } from "../base/storage";
import type { Write } from "../calendar/change";
import { UNSENT_PREFIX, type Workspace } from "../calendar/storage/workspace";
import { Link, type Pair } from "./link";

export const LINKS_PREFIX = "links:";
/** As with events, an upload rewrites one page. */
const PAGE_SIZE = 200;
const Page = z.array(z.tuple([z.string(), Link]));

/** The uids that are marked for upload, read without loading the calendar. */
export const markedIn = async (storage: Storage) =>
  (await storage.getKeys())
    .filter((key) => key.startsWith(UNSENT_PREFIX))
    .map((key) => key.slice(UNSENT_PREFIX.length));

/** One calendar's events, each paired with what is known of its copy on the server. */
export async function openLedger({ storage, store, lock }: Workspace, id: string) {
  const prefix = `${LINKS_PREFIX}${id}:`;
  const pages = new Map<string, Map<string, Link>>();
  const pageKeys = new Map<string, string>();
  const paths = new Map<string, string>();
  const state = { closed: false, incomplete: false };
  const linkOf = (uid: string) => pages.get(pageKeys.get(uid) ?? "")?.get(uid);

  function keep(key: string, page: Map<string, Link>) {
    for (const [uid, { path }] of pages.get(key) ?? []) {
      if (pageKeys.get(uid) === key) pageKeys.delete(uid);
      if (paths.get(path) === uid) paths.delete(path);
    }
    pages.set(key, page);
    for (const [uid, { path, etag }] of page) {
      pageKeys.set(uid, key);
      if (etag !== undefined) paths.set(path, uid);
    }
  }
  for (const [key, stored] of await readByPrefix(storage, prefix)) {
    try {
      keep(key, new Map(unpack(key, stored, Page, "")));
    } catch {
      // Links only say what the server has, so listing it again brings them back.
      state.incomplete = true;
    }
  }

  async function pairsOf(uids: string[]) {
    const { calendar } = await store();
    const marks = await storage.get(uids.map((uid) => UNSENT_PREFIX + uid));
    return uids.map((uid) => {
      const [event, link, marked] = [calendar.get(uid), linkOf(uid), UNSENT_PREFIX + uid in marks];
      // Only a mark makes a missing event a deletion, so damaged storage deletes nothing on the server.
      const unsent = marked && (event?.revision !== link?.revision || Boolean(link?.conflict));
      return { uid, marked, pair: { event, link, unsent } satisfies Pair };
    });
  }

  /** Stores the next state of these pairs in one write. */
  const update = (uids: string[], next: (pair: Pair, uid: string) => Pair) =>
    lock(async () => {
      if (state.closed) throw new Error("The calendar has been removed.");
      const drafts = new Map<string, Map<string, Link>>();
      const records: Record<string, string> = {};
      const [writes, settled]: [Write[], string[]] = [[], []];
      let cursor = 0;
      const pageAt = (key: string) => drafts.get(key) ?? pages.get(key);
      const withRoom = () => {
        while ((pageAt(prefix + cursor)?.size ?? 0) >= PAGE_SIZE) cursor++;
        return prefix + cursor;
      };
      for (const { uid, marked, pair } of await pairsOf(uids)) {
        const { event, link, unsent } = next(pair, uid);
        if (event !== pair.event) writes.push({ uid, before: pair.event, after: event });
        if (unsent && !marked) records[UNSENT_PREFIX + uid] = pack(true);
        if (marked && !unsent) settled.push(UNSENT_PREFIX + uid);
        if (link === pair.link) continue;
        const key = pageKeys.get(uid) ?? withRoom();
        const draft = drafts.get(key) ?? new Map(pages.get(key));
        drafts.set(key, draft);
        if (link) draft.set(uid, link);
        else draft.delete(uid);
      }
      for (const [key, draft] of drafts) records[key] = pack([...draft]);
      if (writes.length) await (await store()).commit(writes, records);
      else if (Object.keys(records).length) await write(storage, records);
      for (const [key, draft] of drafts) keep(key, draft);
      if (settled.length) await storage.remove(settled);
    });

  /** The paths to read whatever the server lists: those of an unknown version, or lost to damage here. */
  async function lacking() {
    const { calendar } = await store();
    const doubtful = links().filter(
      ([uid, { etag, foreign }]) => etag === "" || (etag && !foreign && !calendar.get(uid)),
    );
    return (await pairsOf(doubtful.map(([uid]) => uid))).flatMap(({ pair: { link, unsent } }) =>
      link && (link.etag === "" || !unsent) ? link.path : [],
    );
  }
  const links = () => [...pages.values()].flatMap((page) => [...page]);

  return {
    state,
    lacking,
    update,
    pairsOf,
    linkOf,
    uidAt: (path: string) => paths.get(path),
    links,
  };
}

export type Ledger = Awaited<ReturnType<typeof openLedger>>;
