import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryStorage, pack } from "../../lib/base/storage";
import { STAMP_KEY } from "../../lib/calendar/storage/stamp";
import { DAY, printWall } from "../../lib/time/zones";
import { instant, NOW, world } from "../fakes/world";

const START = instant(NOW);
const eventOn = (uid, day, more = {}) => ({
  uid,
  revision: `${day}`,
  title: uid,
  timing: { start: printWall(START + day * DAY), zone: "Asia/Tokyo", seconds: 3600 },
  ...more,
});
const daysFrom = (day, count) => ({ start: START + day * DAY, end: START + (day + count) * DAY });

/** An event a day for four years round today, imported out of order, and one old series. */
async function imported() {
  const storage = memoryStorage();
  const user = world({ storage });
  const events = Array.from({ length: 1400 }, (_, at) =>
    eventOn(`e${at}`, ((at * 37) % 1400) - 700),
  );
  events.splice(500, 0, eventOn("series", -690, { rules: ["FREQ=WEEKLY"] }));
  const store = await user.workspace.store();
  await store.commit(events.map((after) => ({ uid: after.uid, after })));
  const read = [];
  const get = (keys) => read.push(...keys) && storage.get(keys);
  const woken = () => world({ storage: { ...storage, get } });
  const shardsRead = () => read.filter((key) => key.startsWith("calendar:")).length;
  return { user, store, storage, woken, shardsRead };
}

test("a waking worker reads only the shards that a view needs", async () => {
  const { user, woken, shardsRead } = await imported();
  const range = daysFrom(0, 14);
  const listing = await woken().api.occurrences({ range });
  expect(listing.occurrences).toHaveLength(16);
  expect(listing).toEqual(await user.api.occurrences({ range }));
  expect(shardsRead()).toBe(2);
  expect(await woken().api.today({})).toEqual(await user.api.today({}));
});

test("it lists what an awake one does, however events have moved, grown or begun to repeat", async () => {
  const { user, store, woken } = await imported();
  const day = fc.integer({ min: -900, max: 900 });
  const kind = fc.constantFrom("moved", "long", "series", "gone");
  await fc.assert(
    fc.asyncProperty(fc.nat(1500), day, kind, fc.nat(60), async (at, to, how, later) => {
      const moved = eventOn(`e${at}`, to);
      const after = {
        moved,
        long: { ...moved, timing: { ...moved.timing, days: 300 } },
        series: { ...moved, rules: ["FREQ=MONTHLY"] },
      }[how];
      await store.commit([{ uid: moved.uid, before: store.calendar.get(moved.uid), after }]);
      const range = daysFrom(to + later - 10, 11);
      expect(await woken().api.occurrences({ range })).toEqual(
        await user.api.occurrences({ range }),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([pack("bQrOBmfAy"), "{"])("with the stamp %s, every shard is read", async (stamp) => {
  const { storage, woken, shardsRead } = await imported();
  await storage.set({ [STAMP_KEY]: stamp });
  expect((await woken().api.occurrences({ range: daysFrom(0, 14) })).occurrences).toHaveLength(16);
  expect(shardsRead()).toBe(8);
});
