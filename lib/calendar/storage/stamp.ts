import { shortId } from "../../base/ids";
import { z } from "../../base/schema";
import { pack, readRecord, type Storage } from "../../base/storage";
import { DAY, type Interval } from "../../time/zones";
import { reachOf } from "../calendar";
import type { Shard } from "./shard";

/** Changes with every commit, and says which days each shard covers. */
export const STAMP_KEY = "calendar-stamp";

/** By shard, its first and last day since 1970. One that is not listed may hold any day. */
const Stamp = z.object({ days: z.record(z.string(), z.tuple([z.number(), z.number()])) });

/** A shard is copied when it changes, so each is measured once. */
const measured = new WeakMap<Shard, number[]>();

function daysOf(shard: Shard) {
  let days = measured.get(shard);
  if (days) return days;
  const reaches = [...shard.events.values()].map(reachOf);
  days = [
    Math.floor(Math.min(...reaches.map(({ start }) => start)) / DAY),
    Math.ceil(Math.max(...reaches.map(({ end }) => end)) / DAY),
  ];
  measured.set(shard, days);
  return days;
}

/** A shard with damage is left out too, so that every view reads it and reports it. */
export function packStamp(shards: Map<string, Shard>) {
  const listed = [...shards]
    .filter(([, { unreadable, doubtful }]) => !unreadable.length && !doubtful)
    .map(([key, shard]) => [key, daysOf(shard)] as const)
    .filter(([, days]) => days.every(Number.isFinite));
  return pack({ id: shortId(), days: Object.fromEntries(listed) });
}

/** A test for the keys of shards that may have an event in a range. */
export async function shardsNear(storage: Storage, { start, end }: Interval) {
  const stamp = await readRecord(storage, STAMP_KEY, Stamp, "").catch(() => undefined);
  return (key: string) => {
    const days = stamp?.days[key];
    return !days || (days[0] * DAY <= end && start <= days[1] * DAY);
  };
}
