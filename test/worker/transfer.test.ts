import { expect, test } from "vitest";
import { memoryStorage, pack } from "../../lib/base/storage";
import { createEditor } from "../../lib/calendar/editing/editor";
import { meetingLink } from "../../lib/calendar/links";
import { addLinks } from "../../lib/calendar/views/add-links";
import { ModelSettings, saveSetup } from "../../lib/models/settings";
import { writeBackup } from "../../lib/worker/backup/backup";
import { applyImport, previewOf, readImport } from "../../lib/worker/backup/import";
import { ics, vevent } from "../fakes/ics";
import { world } from "../fakes/world";

async function bringIn({ workspace }, text, kind = "ics") {
  const contents = await readImport(new Blob([text]), kind);
  const preview = previewOf(contents, await workspace.context());
  await applyImport(contents, workspace);
  return preview;
}
const call = (title, ...rest) =>
  vevent("UID:a", `SUMMARY:${title}`, "DTSTART:20270115T090000Z", ...rest);
const unnamed = vevent("SUMMARY:No UID", "DTSTART;VALUE=DATE:20270116");

test("importing again updates by UID, doubles nothing, and can be undone", async () => {
  const here = world();
  await bringIn(here, ics(call("Call"), unnamed));
  expect(
    await bringIn(here, `\ufeff${ics(call("Renamed"), unnamed).replaceAll("\r", "")}`),
  ).toMatchObject({ added: 0, updated: 1, unchanged: 1 });
  expect(await here.agenda()).toEqual(["01-15T10:00 Renamed", "01-16 No UID"]);
  const editor = createEditor(here.workspace);
  await editor.undo((await editor.lastEdit()).id);
  expect(await here.agenda()).toEqual(["01-15T10:00 Call", "01-16 No UID"]);
});

test("an invitation to one moved date joins its series", async () => {
  const here = world();
  await bringIn(here, ics(call("Call", "RRULE:FREQ=DAILY;COUNT=2")));
  await bringIn(
    here,
    ics(
      vevent("UID:a", "SUMMARY:Call", "RECURRENCE-ID:20270116T090000Z", "DTSTART:20270116T120000Z"),
    ),
  );
  expect(await here.agenda()).toEqual(["01-15T10:00 Call", "01-16T13:00 Call"]);
});

test("a file past the limit is refused unread, and one that is not UTF-8 is named so", async () => {
  await expect(readImport({ size: 51 * 2 ** 20 }, "ics")).rejects.toThrow("limit of 50 MB");
  await expect(
    readImport(new Blob([Buffer.from(ics(call("Café")), "latin1")]), "ics"),
  ).rejects.toThrow("not UTF-8");
});

test("a backup restores events, chats and settings, and holds no key", async () => {
  const [old, fresh] = [world(), world()];
  await old.book("Yoga every Tuesday at 6pm");
  await old.storage.set({ preferences: pack({ minutes: 45 }) });
  await saveSetup(
    old.storage,
    ModelSettings.parse({ provider: "custom", baseURL: "http://127.0.0.1/v1", model: "m" }),
    "sk-secret",
  );
  const { text } = await writeBackup(old.workspace);
  expect(text).not.toContain("sk-secret");
  await bringIn(fresh, text, "backup");
  expect(await fresh.events()).toEqual(await old.events());
  expect((await fresh.look()).thread).toEqual((await old.look()).thread);
  expect(await fresh.workspace.preferences()).toMatchObject({ minutes: 45 });
});

test("a backup's damaged record is named, and a cut or newer backup is refused", async () => {
  const old = world();
  await old.book("Gym Monday 7pm", "Tea Tuesday 4pm");
  const { text } = await writeBackup(old.workspace);
  const backup = JSON.parse(text);
  backup.events[0].timing = 7;
  expect(await bringIn(world(), JSON.stringify(backup), "backup")).toMatchObject({
    added: 1,
    skipped: [{ title: "Gym" }],
  });
  await expect(bringIn(world(), text.slice(0, -9), "backup")).rejects.toThrow("cut short");
  await expect(
    bringIn(world(), JSON.stringify({ ...backup, version: 99 }), "backup"),
  ).rejects.toThrow("newer Pencil In");
});

test("full storage says so and changes nothing", async () => {
  const here = world();
  await here.book("Gym Monday 7pm");
  here.storage.set = () => Promise.reject(new Error("QUOTA_BYTES quota exceeded"));
  await expect(bringIn(here, ics(call("Call")))).rejects.toThrow(
    "Nothing was saved. Storage is full",
  );
  expect(await here.agenda()).toEqual(["01-18T19:00 Gym"]);
});

test("a damaged shard or event is reported and kept while the rest goes on", async () => {
  const items = new Map([
    ["calendar:0", "{cut"],
    ["calendar:1", pack([{ title: "Odd" }])],
  ]);
  const here = world({ storage: memoryStorage(items) });
  await here.book("Gym Monday 7pm");
  expect(await here.agenda()).toEqual(["01-18T19:00 Gym"]);
  expect((await here.workspace.store()).calendar.damage.join()).toMatch(
    /calendar is damaged.*hidden \(Odd\)/,
  );
  expect([items.get("calendar:0"), items.get("calendar:1")]).toEqual([
    "{cut",
    expect.stringContaining("Odd"),
  ]);
});

test("links to Google and Outlook carry the times, and text as text", async () => {
  const linksFor = async (text, title) => {
    const { after } = (await world().say(text)).item.review;
    const links = addLinks({ ...after, title }, "Europe/Berlin");
    expect(links.outlook).not.toContain("+");
    return [links.google, links.outlook].map((link) =>
      Object.fromEntries(new URL(link).searchParams),
    );
  };
  const title = "R&D #1 + &add=x";
  expect(await linksFor("Sync every Monday at 9am", title)).toMatchObject([
    {
      text: title,
      dates: "20270118T080000Z/20270118T083000Z",
      recur: "RRULE:FREQ=WEEKLY;BYDAY=MO",
      ctz: "Europe/Berlin",
    },
    { subject: title, startdt: "2027-01-18T08:00:00Z", enddt: "2027-01-18T08:30:00Z" },
  ]);
  expect(await linksFor("Day off on 20 January", "Off")).toMatchObject([
    { dates: "20270120/20270121" },
    { startdt: "2027-01-20", allday: "true" },
  ]);
});

test("only a web address becomes a meeting link", () => {
  expect(
    meetingLink({ notes: "Agenda: https://example.com/a. Join https://x.zoom.us/j/1?pwd=a." }),
  ).toBe("https://x.zoom.us/j/1?pwd=a");
  expect(
    meetingLink({ location: "javascript:alert(1)", notes: "https://zoom.us.example.com" }),
  ).toBeUndefined();
});

test("restoring keeps a chat of the same id that says something else, or has gone on since", async () => {
  const [there, here] = [world(), world()];
  await there.say("What time is it?");
  const { text } = await writeBackup(there.workspace);
  await there.say("And in Tokyo?");
  await here.say("What's on tomorrow?");
  for (const user of [there, here, here]) await bringIn(user, text, "backup");
  expect(JSON.stringify((await there.look()).thread)).toContain("And in Tokyo?");
  expect(await there.assistant.list()).toHaveLength(1);
  expect((await here.assistant.list()).map(({ title }) => title).sort()).toEqual([
    "What time is it?",
    "What's on tomorrow?",
  ]);
});

test.each([
  [ics(call("Call")), "Import it in the Calendar tab"],
  ["Dear Sam,", "not a Pencil In backup"],
  ["[1, 2]", "not a Pencil In backup"],
])("a wrong file for a restore is named in plain words", (text, words) =>
  expect(bringIn(world(), text, "backup")).rejects.toThrow(words),
);
