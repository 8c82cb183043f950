import { expect, test } from "vitest";
import { createSyncer } from "../../lib/sync/syncer";
import { writeBackup } from "../../lib/worker/backup/backup";
import { previewOf, readImport } from "../../lib/worker/backup/import";
import { ics, vevent } from "../fakes/ics";
import { world } from "../fakes/world";

const ADDRESS = "https://feeds.test/private-123/basic.ics";
const meeting = (uid, title) =>
  vevent(`UID:${uid}`, `SUMMARY:${title}`, "DTSTART:20270115T080000Z", "DTEND:20270115T110000Z");
const FEED = ics("X-WR-CALNAME:Team", meeting("a", "Review"));

async function subscribed() {
  const user = world();
  const server = { requests: [], reply: () => new Response(FEED, { headers: { ETag: '"1"' } }) };
  const syncer = createSyncer(user.workspace, async (_, init) => {
    server.requests.push(init);
    return server.reply();
  });
  await syncer.subscribe(ADDRESS);
  const info = async () => (await user.workspace.context()).calendarList.calendars[1];
  return { ...user, server, syncer, info };
}

test("a refresh is conditional, sends no cookies, and mirrors what changed", async () => {
  const { server, syncer, agenda } = await subscribed();
  server.reply = () => new Response(null, { status: 304 });
  await syncer.syncAll();
  expect(server.requests[1].headers.get("If-None-Match")).toBe('"1"');
  expect(server.requests[1].credentials).toBe("omit");
  expect(await agenda()).toEqual(["01-15T09:00 Review"]);
  server.reply = () => new Response(ics(meeting("b", "Retro")));
  await syncer.syncAll();
  expect(await agenda()).toEqual(["01-15T09:00 Retro"]);
});

test.each([
  ["Could not reach", () => Promise.reject(new TypeError(ADDRESS))],
  ["error 500", () => new Response("", { status: 500 })],
  ["error 404", () => new Response("", { status: 404 })],
  ["empty reply", () => new Response("")],
  ["a web page", () => new Response("<html>Sign in</html>")],
  ["only part", () => new Response(FEED.slice(0, -30))],
  ["no events", () => new Response(ics())],
])(
  "a reply that gives “%s” keeps the last good copy and marks answers as stale",
  async (problem, reply) => {
    const { server, syncer, agenda, info, say } = await subscribed();
    server.reply = reply;
    await syncer.syncAll();
    expect(await agenda()).toEqual(["01-15T09:00 Review"]);
    expect((await info()).status.problem).toContain(problem);
    expect(JSON.stringify(await info())).not.toContain("private-123");
    const { calls } = await say("When am I free tomorrow?");
    expect(calls.at(-1).result.view.stale).toMatchObject([{ name: "Team" }]);
  },
);

test("its events block a slot only while it counts as busy", async () => {
  const { syncer, info, say } = await subscribed();
  const firstFree = async () =>
    new Date(
      (await say("When am I free tomorrow?")).calls.at(-1).result.view.slots[0].start,
    ).getUTCHours();
  expect(await firstFree()).toBe(11);
  await syncer.changeCalendar((await info()).id, () => ({ busy: false }));
  expect(await firstFree()).toBe(8);
});

test("its address is in no backup", async () => {
  const { workspace } = await subscribed();
  expect((await writeBackup(workspace)).text).not.toContain("private-123");
});

test("importing a file of its events doubles none", async () => {
  const { workspace } = await subscribed();
  const preview = previewOf(await readImport(new Blob([FEED]), "ics"), await workspace.context());
  expect(preview).toMatchObject({ added: 0, unchanged: 1 });
});

test("a subscription that arrives after Delete all my data is not stored", async () => {
  const { server, syncer, workspace, storage } = await subscribed();
  server.reply = () =>
    syncer
      .forget()
      .then(workspace.erase)
      .then(() => new Response(FEED));
  await expect(syncer.subscribe(`${ADDRESS}?2`)).rejects.toThrow("deleted");
  expect(await storage.getKeys()).toEqual([]);
});

test("an event that can no longer be read keeps its last good copy, and is named", async () => {
  const { server, syncer, agenda, info } = await subscribed();
  const broken = vevent("UID:a", "SUMMARY:Review", "DTSTART:20270230T080000Z");
  server.reply = () => new Response(ics(broken, meeting("b", "Retro")));
  await syncer.syncAll();
  expect((await agenda()).sort()).toEqual(["01-15T09:00 Retro", "01-15T09:00 Review"]);
  expect((await info()).status.problem).toMatch(/1 event could not be read.*Review/);
  server.reply = () => new Response(ics(meeting("b", "Retro")));
  await syncer.syncAll();
  expect([await agenda(), (await info()).status.problem]).toEqual([
    ["01-15T09:00 Retro"],
    undefined,
  ]);
});

test("events that share a UID all show, in any order, and a refresh doubles none", async () => {
  const { server, syncer, agenda } = await subscribed();
  const days = ["15", "16", "17"].map((day) =>
    vevent("UID:bins", "SUMMARY:Bins", `DTSTART;VALUE=DATE:202701${day}`),
  );
  for (const events of [days, days.toReversed()]) {
    server.reply = () => new Response(ics(...events));
    await syncer.syncAll();
    expect(await agenda()).toEqual(["01-15 Bins", "01-16 Bins", "01-17 Bins"]);
  }
});
