// Each folder was recorded by e2e/record-release.spec.ts, so all hold the same user's data.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { memoryStorage } from "../../lib/base/storage";
import { createEditor } from "../../lib/calendar/editing/editor";
import { readKeys, readSetup } from "../../lib/models/settings";
import { readLogins } from "../../lib/sync/accounts";
import { outboxOf } from "../../lib/sync/outbox";
import { createSyncer } from "../../lib/sync/syncer";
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
const marchOf = (user) => user.agenda("2040-03-01", "2040-04-01");

async function expectWhole(user, events) {
  const { assistant, workspace, storage } = user;
  expect(await marchOf(user)).toEqual(events);
  expect((await workspace.store()).problems).toEqual([]);
  expect(JSON.stringify(await user.events())).toMatch(/x-team/i);
  expect(await workspace.preferences()).toMatchObject({ minutes: 45 });
  expect(await readSetup(storage)).toMatchObject({ provider: "custom", model: "scripted" });

  const [waiting, older] = await assistant.list();
  const { thread, card } = await user.look(older.id);
  expect(thread.entries.filter(({ role }) => role === "user")).toHaveLength(7);
  expect(card.state).toBe("confirmed");
  await assistant.confirm(waiting.id, (await user.look(waiting.id)).card.version);
  expect(await marchOf(user)).toContain("03-20T10:00 Dentist");
}

const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

describe.each(releases)("what release %s stored", (release) => {
  const fileOf = (name) => readFileSync(join(import.meta.dirname, release, name), "utf8");
  const opened = () =>
    world({ storage: memoryStorage(new Map(Object.entries(JSON.parse(fileOf("storage.json"))))) });

  test("opens whole, and its waiting card can be confirmed", () => expectWhole(opened(), MARCH));

  test("keeps its secrets, its change for the server and its Undo", async () => {
    const user = opened();
    const { workspace, storage } = user;
    expect(Object.values(await readKeys(storage))).toEqual(["made-up-key"]);
    expect(Object.values(await readLogins(storage))).toHaveLength(2);
    expect(await outboxOf(workspace, createSyncer(workspace, fetch))).toMatchObject([
      { event: { title: "Audit" }, link: { etag: expect.any(String) } },
    ]);
    const editor = createEditor(workspace);
    await editor.undo((await editor.lastEdit()).id);
    expect(await marchOf(user)).toEqual(MARCH.filter((line) => !line.includes("Standup")));
  });

  test("comes back from its backup, less what a feed has", async () => {
    const user = world();
    const contents = await readImport(new Blob([fileOf("backup.json")]), "backup");
    expect(contents.skipped).toEqual([]);
    await applyImport(contents, createEditor(user.workspace), user.storage);
    await expectWhole(
      user,
      MARCH.filter((line) => !line.includes("Demo")),
    );
  });
});
