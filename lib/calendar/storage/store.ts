import { shortId } from "../../base/ids";
import { messageOf, Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { pack, readByPrefix, type Storage, unpack, write } from "../../base/storage";
import { t } from "../../base/translate";
import { type Calendar, CalendarIndex, MAX_EVENTS } from "../calendar";
import { STALE, type Write } from "../change";
import { CalendarEvent } from "../event";

const SHARD_PREFIX = "calendar:";
/** Changes with every commit. */
export const STAMP_KEY = "calendar-stamp";
/** An edit rewrites one shard, so it costs the same in a calendar of any size. */
const SHARD_SIZE = 200;

interface Shard {
  events: Map<string, CalendarEvent>;
  /** Records that failed to parse. They are written back as they were. */
  unreadable: unknown[];
}

export interface CalendarStore {
  calendar: Calendar;
  /** What could not be read, in words for the user. */
  problems: string[];
  /** Stores the writes and `alongside` in one `set`. The caller holds the lock. */
  commit(writes: Write[], alongside?: Record<string, unknown>): Promise<void>;
}

function readShard(key: string, stored: unknown): Shard {
  const shard: Shard = { events: new Map(), unreadable: [] };
  for (const record of unpack(key, stored, z.array(z.unknown()), t`Part of the calendar`)) {
    const { data } = CalendarEvent.safeParse(record);
    if (data) shard.events.set(data.uid, data);
    else shard.unreadable.push(record);
  }
  return shard;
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

export async function openCalendar(storage: Storage): Promise<CalendarStore> {
  const index = new CalendarIndex();
  const shards = new Map<string, Shard>();
  const shardKeys = new Map<string, string>();
  const sealed = new Set<string>();
  const problems = new Set<string>();

  for (const [key, stored] of await readByPrefix(storage, SHARD_PREFIX)) {
    try {
      const shard = readShard(key, stored);
      shards.set(key, shard);
      for (const [uid, event] of shard.events) {
        index.put(uid, event);
        shardKeys.set(uid, key);
      }
    } catch (error) {
      sealed.add(key);
      problems.add(messageOf(error));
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
    const placed = writes.map(({ uid, after }) => {
      const key = shardKeys.get(uid) ?? withRoom();
      const old = shards.get(key);
      const draft = drafts.get(key) ?? {
        events: new Map(old?.events),
        unreadable: old?.unreadable ?? [],
      };
      drafts.set(key, draft);
      if (after) draft.events.set(uid, after);
      else draft.events.delete(uid);
      return { uid, after, key };
    });
    const packed = [...drafts].map(([key, shard]) => [
      key,
      pack([...shard.events.values(), ...shard.unreadable]),
    ]);
    await write(storage, {
      ...Object.fromEntries(packed),
      ...alongside,
      [STAMP_KEY]: pack(shortId()),
    });

    for (const [key, shard] of drafts) shards.set(key, shard);
    for (const { uid, after, key } of placed) {
      index.put(uid, after);
      if (after) shardKeys.set(uid, key);
      else shardKeys.delete(uid);
    }
  }

  const unreadable = [...shards.values()].flatMap((shard) => shard.unreadable);
  return { calendar: index, problems: [...problems, ...unreadableProblem(unreadable)], commit };
}
