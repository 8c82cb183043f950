import fc from "fast-check";
import { expect, test } from "vitest";
import { blankDraft } from "../../lib/calendar/views/browsing";
import { fakeCalDav } from "../fakes/caldav";
import { device } from "../fakes/device";
import { ics, vevent } from "../fakes/ics";

const BLANK = blankDraft(
  { start: "2030-01-08T10:00:00" },
  { zone: "Europe/Berlin", minutes: 60, reminder: null },
);

function dice(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 10_000 });
  return (sides) => rolls.pop() % sides;
}

// Each change writes a new title. A title may go only when someone who saw it replaces or deletes it.
test.each([1, 2, 3, 4, 5, 6])(
  "200 changes on both sides, on a bad network, end equal with nothing lost or doubled (seed %i)",
  async (seed) => {
    const roll = dice(seed);
    const server = fakeCalDav({ silent: seed % 2 === 0 });
    const [{ other }, here] = [server, device(server)];
    const calendar = await here.connect();
    const alive = new Set();
    const counts = { 503: 0, 412: 0, lost: 0, conflicts: 0 };
    server.fault = (method) => {
      const fault = (method === "REPORT" ? [503, "lost"] : [503, 412, "lost", "lost"])[roll(12)];
      if (fault) counts[fault]++;
      return fault;
    };

    async function changeHere(op, title, rule) {
      const events = await here.app.events();
      const old = op === "create" ? undefined : events[roll(events.length)];
      const draft = { ...BLANK, title, repeat: old ? (old.rules?.[0] ?? "") : rule };
      await here.app.api.edit({
        calendar,
        event: old,
        scope: "all",
        draft: old && op === "delete" ? undefined : draft,
      });
      return old;
    }
    async function changeThere(op, title, rule) {
      const events = await other.list();
      const old = op === "create" ? undefined : events[roll(events.length)];
      const lines = [
        `UID:${title}`,
        `SUMMARY:${title}`,
        "DTSTART:20300107T090000Z",
        ...(rule ? [`RRULE:${rule}`] : []),
      ];
      if (!old) await other.put(`${title}.ics`, ics(vevent(...lines)));
      else if (op === "delete") await other.remove(old.path);
      else await other.put(old.path, old.text.replace(/^SUMMARY:\w+/m, `SUMMARY:${title}`));
      return old;
    }
    /** Asked, the user keeps whichever versions nobody has replaced or deleted. */
    async function answer() {
      const [conflict] = await here.app.api.conflicts({});
      if (!conflict) return;
      const { uid, seen, versions } = conflict;
      const [mine, theirs] = versions.map((version) => alive.has(version?.event.title));
      await here.app.api.decide({
        uid,
        seen,
        keep: mine && theirs ? "both" : mine ? "mine" : "theirs",
      });
      await here.sync();
      counts.conflicts++;
      await answer();
    }

    for (let step = 0; step < 200; step++) {
      const op = ["create", "edit", "edit", "delete"][roll(4)];
      const title = `T${step}`;
      const old = await (roll(2) ? changeHere : changeThere)(
        op,
        title,
        roll(4) ? "" : "FREQ=WEEKLY;COUNT=5",
      );
      alive.delete(old?.title);
      if (!old || op !== "delete") alive.add(title);
      here.app.clock.now += 60_000;
      if (!roll(3)) await here.sync(roll(4) ? undefined : roll(20));
      if (!roll(15)) await answer();
    }
    server.fault = () => undefined;
    await here.sync();
    await answer();
    await here.sync();
    expect(await here.app.api.outbox({})).toEqual([]);
    expect(await other.titles()).toEqual([...alive].sort());
    expect((await here.app.events()).map(({ title }) => title).sort()).toEqual([...alive].sort());
    expect(Math.min(here.deaths, ...Object.values(counts))).toBeGreaterThan(0);
  },
);
