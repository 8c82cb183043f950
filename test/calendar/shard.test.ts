import { expect, test } from "vitest";
import { packShard, readShard } from "../../lib/calendar/storage/shard";

const event = { uid: "a", revision: "1", title: "Yoga", timing: { start: "2027-01-15" } };
const shard = { events: new Map([["a", event]]), unreadable: [] };

test("a shard reads back whole, and one that was altered is checked event by event", async () => {
  const stored = await packShard(shard);
  expect(await readShard("calendar:0", stored)).toEqual(shard);
  expect(await readShard("calendar:0", stored.replace("2027-01-15", "2027-01-1x"))).toMatchObject({
    events: new Map(),
    unreadable: [{ title: "Yoga" }],
  });
});
