import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { Calendar } from "../calendar/calendar";
import { readIcs } from "../calendar/ics/read";
import type { SyncStatus } from "../calendar/storage/calendar-list";
import { calendarIdOf, uidIn } from "../calendar/uid";
import type { Ledger } from "./ledger";
import { type Pair, reconcile } from "./reconcile";
import type { Collection } from "./remotes/caldav/collection";

/** The two sides of one CalDAV calendar. */
export interface Mirror {
  id: string;
  calendar: Calendar;
  ledger: Ledger;
  collection: Collection;
}

const BATCH = 200;
const gone = (pair: Pair) => reconcile(pair, undefined);

/** Fetches these paths and takes in what is there. */
export async function receive({ id, ledger, collection }: Mirror, paths: string[]) {
  const objects = await collection.read(paths);
  const steps = new Map<string, (pair: Pair) => Pair>();
  for (const path of paths) {
    const object = objects.get(path);
    const old = ledger.uidAt(path);
    // Only a 404 means deleted. Silence must not move the sync token past an event.
    if (!objects.has(path) || (object && !object.text))
      throw new Problem(t`The server listed an event and then did not send it.`);
    if (old && !steps.has(old)) steps.set(old, gone);
    if (!object) continue;
    const { etag, text } = object;
    const { events, skipped } = await readIcs(text).catch(() => ({ events: [], skipped: [] }));
    const uid = uidIn(id, events[0]?.uid ?? `#${path}`);
    const event = events[0] && { ...events[0], uid };
    steps.set(uid, (pair) =>
      event
        ? reconcile(pair, { path, etag, event })
        : { unsent: false, link: { path, etag, foreign: skipped } },
    );
  }
  await ledger.update([...steps.keys()], (pair, uid) => steps.get(uid)?.(pair) ?? pair);
}

/** Brings in the server's changes. Each batch is stored as it comes, so an interrupted sync goes on from there. */
export async function pull(
  mirror: Mirror,
  status: SyncStatus,
  onProgress: (share: number) => unknown,
) {
  const { id, calendar, ledger, collection } = mirror;
  const { etags, whole, token, refusesTokens } = await collection.changes(
    ledger.state.incomplete ? { refusesTokens: status.refusesTokens } : status,
  );
  const isKnown = (path: string, etag: string) =>
    ledger.linkOf(ledger.uidAt(path) ?? "")?.etag === etag;
  const changed = [...etags].flatMap(([path, etag]) => (etag && !isKnown(path, etag) ? path : []));
  const unnamed = ledger.links().flatMap(([, { path, etag }]) => (etag === "" ? path : []));
  const wanted = [...new Set([...changed, ...unnamed])];
  for (let at = 0; at < wanted.length; at += BATCH) {
    if (wanted.length > BATCH) onProgress(at / wanted.length);
    await receive(mirror, wanted.slice(at, at + BATCH));
  }
  const deleted = ledger
    .links()
    .filter(
      ([, { path, etag }]) => etag && (whole || etags.has(path)) && etags.get(path) === undefined,
    )
    .map(([uid]) => uid);
  const strays = whole
    ? [...calendar.events()]
        .map(({ uid }) => uid)
        .filter((uid) => calendarIdOf(uid) === id && !ledger.linkOf(uid))
    : [];
  await ledger.update([...deleted, ...strays], gone);
  ledger.state.incomplete = false;
  return { token, refusesTokens };
}
