import { shortId } from "../../base/ids";
import { messageOf, Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { NewerFormat, pack, readByPrefix, type Storage, write } from "../../base/storage";
import { t } from "../../base/translate";
import type { Interval } from "../../time/zones";
import { type Calendar, CalendarIndex, MAX_EVENTS, reachOf } from "../calendar";
import { STALE, type Write } from "../change";
import { CalendarEvent } from "../event";
import { packShard, readShard, type Shard } from "./shard";
import { packStamp, STAMP_KEY, shardsNear } from "./stamp";

const SHARD_PREFIX = "calendar:";
const DAMAGED_PREFIX = "damaged:";
/** An edit rewrites one shard, so it costs the same in a calendar of any size. */
const SHARD_SIZE = 200;

export interface CalendarStore {
  calendar: Calendar;
  /** Stores the writes and `alongside` in one `set`. The caller holds the lock. */
  commit(writes: Write[], alongside?: Record<string, unknown>): Promise<void>;
  /** After a restore: moves what is damaged out of the calendar, and keeps it under another key. */
  setDamageAside(): Promise<void>;
}

async function packAll(shards: Map<string, Shard>) {
  const records: Record<string, string> = {};
  for (const [key, shard] of shards) records[key] = await packShard(shard);
  return records;
}

function unreadableProblem(records: unknown[]): string[] {
  if (!records.length) return [];
  const titles = records
    .slice(0, 3)
    .flatMap((record) => z.object({ title: z.string() }).safeParse(record).data?.title ?? []);
  const names = titles.length ? ` (${titles.join(", ")})` : "";
  return [
    t`{${records.length}, plural, one {# stored event is} other {# stored events are}} damaged and hidden${names}. Nothing has been deleted.`,
  ];
}

/** Series first and then by date, so that an import leaves each shard with a short stretch of days. */
function inOrder(writes: Write[]) {
  const starts = writes.map((write) => ({
    write,
    start: write.after ? reachOf(write.after).start : 0,
  }));
  return starts.sort((a, b) => a.start - b.start || 0).map(({ write }) => write);
}

export const openCalendar = (storage: Storage) => openShards(storage);

/** A calendar with every event in a range, which may lack those of other days. */
export const readNear = async (storage: Storage, range: Interval): Promise<Calendar> =>
  (await openShards(storage, await shardsNear(storage, range))).calendar;

async function openShards(storage: Storage, keys?: string[]): Promise<CalendarStore> {
  const index = new CalendarIndex();
  const shards = new Map<string, Shard>();
  const shardKeys = new Map<string, string>();
  /** Shards that cannot be read are never written to. */
  const sealed = new Map<string, { stored: unknown; error: unknown }>();

  const records = keys
    ? Object.entries(await storage.get(keys))
    : await readByPrefix(storage, SHARD_PREFIX);
  const read = await Promise.all(
    records.map(async ([key, stored]) => ({
      key,
      shard: await readShard(key, stored).catch((error) => void sealed.set(key, { stored, error })),
    })),
  );
  for (const { key, shard } of read) {
    if (shard) shards.set(key, shard);
    for (const [uid, event] of shard?.events ?? []) {
      index.put(uid, event);
      shardKeys.set(uid, key);
    }
  }

  async function commit(writes: Write[], alongside = {}) {
    if (writes.some(({ uid, before }) => index.get(uid)?.revision !== before?.revision))
      throw new Problem(STALE);
    const growth = writes.reduce(
      (sum, { before, after }) => sum + (after ? 1 : 0) - (before ? 1 : 0),
      0,
    );
    if (growth > 0 && index.size + growth > MAX_EVENTS)
      throw new Problem(t`The calendar holds at most ${MAX_EVENTS.toLocaleString("en")} events.`);

    // Shards are copied, so that memory still matches storage if the write fails.
    const drafts = new Map<string, Shard>();
    let cursor = 0;
    const withRoom = (): string => {
      for (; ; cursor++) {
        const key = SHARD_PREFIX + cursor;
        if (
          !sealed.has(key) &&
          ((drafts.get(key) ?? shards.get(key))?.events.size ?? 0) < SHARD_SIZE
        )
          return key;
      }
    };
    const placed = inOrder(writes).map(({ uid, after }) => {
      const key = shardKeys.get(uid) ?? withRoom();
      const old = shards.get(key);
      const draft: Shard = drafts.get(key) ?? {
        events: new Map(old?.events),
        unreadable: old?.unreadable ?? [],
        doubtful: old?.doubtful,
      };
      drafts.set(key, draft);
      if (after && !CalendarEvent.safeParse(after).success) draft.doubtful = true;
      if (after) draft.events.set(uid, after);
      else draft.events.delete(uid);
      return { uid, after, key };
    });
    await write(storage, {
      ...(await packAll(drafts)),
      ...alongside,
      [STAMP_KEY]: packStamp(new Map([...shards, ...drafts]), sealed.keys()),
    });

    for (const [key, shard] of drafts) shards.set(key, shard);
    for (const { uid, after, key } of placed) {
      index.put(uid, after);
      if (after) shardKeys.set(uid, key);
      else shardKeys.delete(uid);
    }
  }

  function noteDamage() {
    const unreadable = [...shards.values()].flatMap((shard) => shard.unreadable);
    const problems = new Set([...sealed.values()].map(({ error }) => messageOf(error)));
    index.damage = [...problems, ...unreadableProblem(unreadable)];
  }

  async function setDamageAside() {
    if (!index.damage.length) return;
    // An event that the backup did not bring back is still missing, and still reported.
    const isMissing = (record: unknown) => {
      const uid = z.object({ uid: z.string() }).safeParse(record).data?.uid;
      return uid !== undefined && !index.get(uid);
    };
    const records: Record<string, unknown> = {};
    const mended = new Map<string, Shard>();
    const mend = (key: string, damaged: unknown, shard: Shard) => {
      records[DAMAGED_PREFIX + shortId()] = damaged;
      mended.set(key, shard);
    };
    for (const [key, { stored, error }] of sealed)
      if (!(error instanceof NewerFormat)) mend(key, stored, { events: new Map(), unreadable: [] });
    for (const [key, { events, unreadable }] of shards)
      if (!unreadable.every(isMissing))
        mend(key, pack(unreadable), { events, unreadable: unreadable.filter(isMissing) });
    records[STAMP_KEY] = packStamp(new Map([...shards, ...mended]), sealed.keys());
    await write(storage, { ...records, ...(await packAll(mended)) });
    for (const [key, shard] of mended) {
      sealed.delete(key);
      shards.set(key, shard);
    }
    noteDamage();
  }

  noteDamage();
  return { calendar: index, commit, setDamageAside };
}
