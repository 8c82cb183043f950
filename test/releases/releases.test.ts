// Each folder was recorded by e2e/record-release.spec.ts, so all hold the same user's data, and later ones some more.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { memoryStorage } from "../../lib/base/storage";
import { createEditor } from "../../lib/calendar/editing/editor";
import { readKeys, readSetup } from "../../lib/models/settings";
import { readLogins } from "../../lib/sync/logins";
import { outboxOf } from "../../lib/sync/outbox";
import { applyImport, readImport } from "../../lib/worker/backup/import";
import { world } from "../fakes/world";

const MARCH = [
  "03-05T18:00 Yoga",
  "03-07T15:00 和李娜开会",
  "03-08T15:00 Standup",
  "03-09 Day off",
  "03-12T19:00 Yoga",
  "03-13T11:00 Audit",
  "03-14T16:00 Demo",
  "03-19T18:00 Yoga",
  "03-22T14:00 Standup",
  "03-26T18:00 Yoga",
];
const MESSAGES = { "0.1.0": 7, "151073a": 8, "0.2.0": 8 };
const marchOf = (user) => user.agenda("2040-03-01", "2040-04-01");

async function expectWhole(release, user, events) {
  const { assistant, workspace, storage } = user;
  expect(await marchOf(user)).toEqual(events);
  expect((await workspace.store()).calendar.damage).toEqual([]);
  expect(JSON.stringify(await user.events())).toMatch(/x-team/i);
  expect(await workspace.preferences()).toMatchObject({ minutes: 45 });
  expect(await readSetup(storage)).toMatchObject({ provider: "custom", model: "scripted" });

  const [waiting, older] = await assistant.list();
  const { thread, card } = await user.look(older.id);
  expect(thread.entries.filter(({ role }) => role === "user")).toHaveLength(MESSAGES[release]);
  expect(card.state).toBe("confirmed");
  await assistant.confirm(waiting.id, (await user.look(waiting.id)).card.version);
  expect(await marchOf(user)).toContain("03-20T10:00 Dentist");
}

const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

const fileOf = (release, name) => readFileSync(join(import.meta.dirname, release, name), "utf8");
const storedBy = (release) => new Map(Object.entries(JSON.parse(fileOf(release, "storage.json"))));
const opened = (release) => world({ storage: memoryStorage(storedBy(release)) });

describe.each(releases)("what release %s stored", (release) => {
  test("opens whole, and its waiting card can be confirmed", () =>
    expectWhole(release, opened(release), MARCH));

  test("keeps its secrets, its change for the server and its Undo", async () => {
    const user = opened(release);
    const { workspace, storage } = user;
    expect(Object.values(await readKeys(storage))).toEqual(["made-up-key"]);
    expect(Object.values(await readLogins(storage))).toHaveLength(2);
    const outbox = await outboxOf(workspace, user.sync);
    expect(outbox.filter(({ link }) => !link.conflict)).toMatchObject([
      { event: { title: "Audit" }, link: { etag: expect.any(String) } },
    ]);
    const editor = createEditor(workspace);
    await editor.undo((await editor.lastEdit()).id);
    expect(await marchOf(user)).toEqual(MARCH.filter((line) => !line.includes("Standup")));
  });

  test("comes back from its backup, less what a feed has", async () => {
    const user = world();
    const contents = await readImport(new Blob([fileOf(release, "backup.json")]), "backup");
    expect(contents.skipped).toEqual([]);
    await applyImport(contents, user.workspace);
    await expectWhole(
      release,
      user,
      MARCH.filter((line) => !line.includes("Demo")),
    );
  });
});

describe("format 1 becomes today's", () => {
  test("guests, the organiser and the status come out of the unread lines", async () => {
    const standup = (await opened("151073a").events()).find(({ title }) => title === "Standup");
    expect(standup).toMatchObject({
      tentative: true,
      organizer: { name: "Ana", address: "ana@example.org" },
      attendees: [
        { name: "Smith, John", address: "john@example.org", role: "optional", answer: "accepted" },
        {
          address: "a.very.long.name.that.has.to.be.folded.over.two.lines@departments.example.org",
        },
      ],
    });
    expect(standup.extra ?? "").not.toMatch(/ATTENDEE|ORGANIZER|STATUS/);
  });

  test("a conflict, the default calendar and the person on a waiting card are kept", async () => {
    const user = opened("151073a");
    expect(await outboxOf(user.workspace, user.sync)).toContainEqual(
      expect.objectContaining({
        event: expect.objectContaining({ title: "Accounts" }),
        link: expect.objectContaining({
          conflict: { event: expect.objectContaining({ title: "Budget" }) },
        }),
      }),
    );
    const { calendars, defaultId } = (await user.workspace.context()).calendarList;
    expect(calendars.find(({ id }) => id === defaultId).name).toBe("Work");
    const [waiting] = await user.assistant.list();
    expect((await user.look(waiting.id)).item.change.event.attendees).toEqual([{ name: "Bo" }]);
  });

  test("reading rewrites nothing", async () => {
    const stored = storedBy("151073a");
    await world({ storage: memoryStorage(stored) }).events();
    expect(stored).toEqual(storedBy("151073a"));
  });
});
