import { shortId } from "../../base/ids";
import { z } from "../../base/schema";
import { pack, readRecord, type Storage } from "../../base/storage";
import { DAY, type Interval } from "../../time/zones";
import { reachOf } from "../calendar";
import type { Shard } from "./shard";

/** Changes with every commit, and says which days each shard covers. */
export const STAMP_KEY = "calendar-stamp";

/** By shard, its first and last day since 1970, or nothing if it may hold any day. */
const Stamp = z.object({ days: z.record(z.string(), z.array(z.number())) });

/** A shard is copied when it changes, so each is measured once. */
const measured = new WeakMap<Shard, number[]>();

function daysOf(shard: Shard): number[] {
  // Every view reads a shard with damage, and so reports it.
  if (shard.unreadable.length || shard.doubtful) return [];
  const reaches = [...shard.events.values()].map(reachOf);
  return [
    Math.floor(Math.min(...reaches.map(({ start }) => start)) / DAY),
    Math.ceil(Math.max(...reaches.map(({ end }) => end)) / DAY),
  ].filter(Number.isFinite);
}

/** @param sealed the keys of shards that cannot be read. */
export function packStamp(shards: Map<string, Shard>, sealed: Iterable<string>) {
  const days = Object.fromEntries([...sealed].map((key): [string, number[]] => [key, []]));
  for (const [key, shard] of shards) {
    days[key] = measured.get(shard) ?? daysOf(shard);
    measured.set(shard, days[key]);
  }
  return pack({ id: shortId(), days });
}

/** The keys of the shards that may have an event in a range, unless the stamp is too old or damaged to say. */
export async function shardsNear(storage: Storage, { start, end }: Interval) {
  const stamp = await readRecord(storage, STAMP_KEY, Stamp, "").catch(() => undefined);
  const isNear = ([first, last]: number[]) =>
    first === undefined || last === undefined || (first * DAY <= end && start <= last * DAY);
  return stamp && Object.entries(stamp.days).flatMap(([key, days]) => (isNear(days) ? key : []));
}
