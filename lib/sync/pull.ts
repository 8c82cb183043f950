import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { Calendar } from "../calendar/calendar";
import type { SyncToken } from "../calendar/storage/calendar-list";
import { calendarIdOf, uidIn } from "../calendar/uid";
import type { Ledger } from "./ledger";
import type { Pair } from "./link";
import { reconcile, reconcileGone } from "./reconcile";
import type { Item, Remote } from "./remote";

/** The two sides of one calendar. */
export interface Mirror {
  id: string;
  calendar: Calendar;
  ledger: Ledger;
  remote: Remote;
}

const BATCH = 200;

/** An event that can no longer be read keeps its last good copy. */
function taken(pair: Pair, path: string, { unreadable, event, ...item }: Item): Pair {
  if (event && !unreadable.length) return reconcile(pair, { ...item, path, event });
  const link = { ...pair.link, path, etag: item.etag, foreign: unreadable };
  if (pair.event || pair.unsent) return { ...pair, link };
  return { event, link: { ...link, revision: event?.revision }, unsent: false };
}

/** Fetches these paths and takes in what is there. */
export async function receive({ id, ledger, remote }: Mirror, paths: string[]) {
  const items = await remote.read(paths);
  const steps = new Map<string, (pair: Pair) => Pair>();
  for (const path of paths) {
    const [item, old] = [items.get(path), ledger.uidAt(path)];
    if (old && !steps.has(old)) steps.set(old, (pair) => reconcileGone(pair));
    if (!item) continue;
    const named = item.event?.uid ?? item.uid;
    const uid = named ? uidIn(id, named) : (old ?? uidIn(id, `#${path}`));
    const event = item.event && { ...item.event, uid };
    steps.set(uid, (pair) => taken(pair, path, { ...item, event }));
  }
  await ledger.update([...steps.keys()], (pair, uid) => steps.get(uid)?.(pair) ?? pair);
}

/** Brings in the remote's changes. Each batch is stored as it comes, so an interrupted sync goes on from there. */
export async function pull(
  mirror: Mirror,
  since: SyncToken,
  onProgress: (share: number) => unknown,
) {
  const { id, calendar, ledger, remote } = mirror;
  const { etags, whole, next } = await remote.changes(
    ledger.state.incomplete ? { refusesTokens: since.refusesTokens } : since,
  );
  const own = () =>
    [...calendar.events()].flatMap(({ uid }) => (calendarIdOf(uid) === id ? uid : []));
  if (whole && !etags.size && !remote.writer && own().length)
    throw new Problem(
      t`The feed came with no events, so the last copy is kept. If it is really empty, remove it and subscribe again.`,
    );
  const isKnown = (path: string, etag: string) =>
    ledger.linkOf(ledger.uidAt(path) ?? "")?.etag === etag;
  const changed = [...etags].flatMap(([path, etag]) => (etag && !isKnown(path, etag) ? path : []));
  const wanted = [...new Set([...changed, ...(await ledger.lacking())])];
  for (let at = 0; at < wanted.length; at += BATCH) {
    if (wanted.length > BATCH) onProgress(at / wanted.length);
    await receive(mirror, wanted.slice(at, at + BATCH));
  }
  const isDeleted = (path = "") => etags.has(path) && etags.get(path) === undefined;
  const deleted = ledger
    .links()
    .flatMap(([uid, { path, etag }]) =>
      isDeleted(path) || (etag && whole && !etags.has(path)) ? uid : [],
    );
  const strays = whole ? own().filter((uid) => !ledger.linkOf(uid)) : [];
  await ledger.update([...deleted, ...strays], (pair) =>
    reconcileGone(pair, !whole && isDeleted(pair.link?.path)),
  );
  ledger.state.incomplete = false;
  return next;
}
