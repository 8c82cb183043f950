import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { blankDraft } from "../../lib/calendar/views/browsing";
import { ics } from "../fakes/ics";
import { connect, SERVER, test, USER } from "./caldav";
import { askWorker, expect, storedEvents } from "./extension";

const event = (uid, title, rule = "") =>
  ics(
    `BEGIN:VEVENT\r\nUID:${uid}\r\nDTSTAMP:20260101T000000Z\r\nSUMMARY:${title}\r\nDTSTART:20300107T090000Z\r\nDTEND:20300107T100000Z\r\n${rule && `RRULE:${rule}\r\n`}END:VEVENT`,
  );
const PREFERENCES = { zone: "Europe/Berlin", minutes: 60, reminder: null };

function dice(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 20_000 });
  return (sides) => rolls.pop() % sides;
}

test("200 changes on both sides, on a bad network, end equal with nothing lost or doubled", async ({
  extension,
  panel,
  dav,
}) => {
  test.setTimeout(400_000);
  const { other, net } = dav;
  const seed = Number(process.env.SEED ?? 7);
  const [roll, luck] = [dice(seed), dice(seed + 1)];
  await expect((await connect(extension, dav)).getByText(/^Last synced/)).toBeVisible();
  const calendar = (await askWorker(panel, "calendars")).calendars[1].id;

  // Each change writes a new title. A title may go only when someone who saw it replaces or deletes it.
  const alive = new Set();
  // Unless the extension never heard that the server took it: then it keeps the title, as it cannot tell.
  const unheard = new Set();
  const faults = { 503: 0, 412: 0, lost: 0, kill: 0 };
  let editing = Promise.resolve();
  // Only between edits, so that the test knows which of its own were stored.
  const kill = () => (editing = editing.then(() => extension.killWorker(panel)));
  net.fault = (method) => {
    const kinds = method === "REPORT" ? [503, "lost"] : [503, 412, "lost", "lost", "kill"];
    const fault = kinds[luck(14)];
    if (fault) faults[fault]++;
    return fault === "kill" ? kill : fault;
  };

  async function changeHere(op, title, rule) {
    const events = await storedEvents(panel);
    const old = op === "create" ? undefined : events[roll(events.length)];
    const draft = {
      ...blankDraft({ start: "2030-01-08T10:00:00" }, PREFERENCES),
      title,
      repeat: old ? (old.rules?.[0] ?? "") : rule,
    };
    const edit = {
      calendar,
      event: old,
      scope: "all",
      draft: old && op === "delete" ? undefined : draft,
    };
    const done = askWorker(panel, "edit", edit).then(
      () => true,
      (error) => void expect(error.message).toMatch(/changed/),
    );
    return { old, done: await done };
  }
  const isUnsent = (title) =>
    panel.evaluate(async (wanted) => {
      const stored = await chrome.storage.local.get();
      return Object.entries(stored)
        .flatMap(([key, shard]) => (key.startsWith("calendar:") ? JSON.parse(shard).data : []))
        .some((each) => each.title === wanted && `unsent:${each.uid}` in stored);
    }, title);
  async function changeThere(op, title, rule) {
    const events = await other.list();
    const old = op === "create" ? undefined : events[roll(events.length)];
    if (old && (await isUnsent(old.title))) unheard.add(old.title);
    const reply = !old
      ? other.put(`${title}.ics`, event(title, title, rule))
      : op === "delete"
        ? other.remove(old.path, old.etag)
        : other.put(old.path, old.text.replace(/^SUMMARY:\w+/m, `SUMMARY:${title}`), old.etag);
    return { old, done: (await reply).ok };
  }
  let conflicts = 0;
  async function keepEverything() {
    for (const {
      uid,
      seen,
      versions: [mine, theirs],
    } of await askWorker(panel, "conflicts")) {
      const keep = mine && theirs ? "both" : mine ? "mine" : "theirs";
      await askWorker(panel, "decide", { uid, seen, keep }).then(
        () => conflicts++,
        (error) => expect(error.message).toMatch(/changed again/),
      );
    }
  }

  for (let step = 0; step < 200; step++) {
    const op = ["create", "edit", "edit", "delete"][roll(4)];
    const [title, rule] = [`T${step}`, roll(4) ? "" : "FREQ=WEEKLY;COUNT=5"];
    const change = roll(2) ? changeHere : changeThere;
    editing = editing.then(async () => {
      const { old, done } = await change(op, title, rule);
      if (done) alive.delete(old?.title);
      if (done && !(old && op === "delete")) alive.add(title);
      if (!roll(15)) await keepEverything();
    });
    await editing;
    if (!roll(3)) await askWorker(panel, "syncNow").catch(() => "The worker was killed");
    if (!roll(25)) await kill();
  }

  net.fault = () => undefined;
  await editing;
  await expect(async () => {
    await askWorker(panel, "syncNow");
    await keepEverything();
    expect(await askWorker(panel, "outbox")).toEqual([]);
  }).toPass({ timeout: 60_000 });
  await askWorker(panel, "syncNow");
  const titles = await other.titles();
  const kept = titles.filter((title) => !alive.has(title) && unheard.has(title));
  console.log({ seed, ...faults, conflicts, events: alive.size, kept });
  expect(titles).toEqual([...new Set([...alive, ...kept])].sort());
  expect((await storedEvents(panel)).map(({ title }) => title).sort()).toEqual(titles);
  expect(Math.min(conflicts, ...Object.values(faults))).toBeGreaterThan(0);
});

test("with 5,000 events, the first sync shows progress and later ones cost few requests", async ({
  extension,
  panel,
  dav,
}) => {
  test.skip(SERVER !== "radicale", "Writes Radicale's own files");
  test.setTimeout(400_000);
  const { other, net, folder } = dav;
  for (let at = 0; at < 5000; at++)
    writeFileSync(
      join(folder, "collection-root", USER, "work", `e${at}.ics`),
      event(`e${at}`, `Event ${at}`),
    );
  const settings = await connect(extension, dav);
  await expect(settings.locator("progress[value]")).toBeVisible({ timeout: 200_000 });
  await expect(settings.getByText(/^Last synced/)).toBeVisible({ timeout: 200_000 });
  const events = await storedEvents(panel);
  expect(events).toHaveLength(5000);

  async function cost(work) {
    net.requests.length = 0;
    await work();
    return net.requests.length;
  }
  const sync = () => askWorker(panel, "syncNow");
  const idle = await cost(sync);
  await other.put("e7.ics", event("e7", "Changed there"));
  const down = await cost(sync);
  expect((await storedEvents(panel)).filter(({ title }) => title === "Changed there")).toHaveLength(
    1,
  );
  const up = await cost(async () => {
    await askWorker(panel, "edit", { event: events.find(({ title }) => title === "Event 9") });
    await expect.poll(() => askWorker(panel, "outbox"), { timeout: 60_000 }).toEqual([]);
  });
  expect((await other.send("GET", "e9.ics")).status).toBe(404);
  console.log({ idle, down, up });
  expect(idle).toBeLessThanOrEqual(2);
  expect(Math.max(down, up)).toBeLessThanOrEqual(4);
});
