import { expect, test } from "vitest";
import { memoryStorage } from "../../lib/base/storage";
import { draftOf } from "../../lib/calendar/editing/draft";
import { call } from "../fakes/endpoint";
import { scripted, THREAD, world } from "../fakes/world";

const kinds = (item) => item.review.warnings.map(({ kind }) => kind);

test("nothing is stored until Confirm, and Undo takes it back", async () => {
  const app = world();
  await app.say("Gym Monday 7pm");
  expect(await app.agenda()).toEqual([]);
  await app.press("confirm");
  expect(await app.agenda()).toEqual(["01-18T19:00 Gym"]);
  const { result } = await app.press("undo");
  expect(await app.agenda()).toEqual([]);
  expect(result).toMatch(/undid it/);
});

test("two Confirms at once store one event", async () => {
  const app = world();
  const { card } = await app.say("Gym Monday 7pm");
  await Promise.all([1, 2].map(() => app.assistant.confirm(THREAD, card.version)));
  expect(await app.agenda()).toEqual(["01-18T19:00 Gym"]);
});

test("a Confirm for a card that has since been edited does nothing", async () => {
  const app = world();
  const { card, item } = await app.say("Gym Monday 3pm");
  await app.press("adjust", { item: 0, timing: item.review.otherTimes[0].timing });
  await app.assistant.confirm(THREAD, card.version);
  expect(await app.agenda()).toEqual([]);
});

test("an edit on the card is what gets stored", async () => {
  const app = world();
  const { item } = await app.say("Gym Monday 7pm");
  const draft = {
    ...draftOf(item.review.after, "Europe/Berlin"),
    title: "Swim",
    start: "2027-01-19T08:00",
    end: "2027-01-19T09:00",
  };
  await app.press("adjust", { item: 0, draft });
  expect((await app.press("confirm")).last.text).toContain("Swim");
  expect(await app.agenda()).toEqual(["01-19T08:00 Swim"]);
});

test("a clash that appeared while the card waited refreshes it instead of booking", async () => {
  const app = world();
  await app.say("Gym Monday 7pm");
  await app.assistant.send("other", "Dinner Monday 7pm");
  await app.assistant.confirm("other", (await app.look("other")).card.version);
  const { card, item } = await app.press("confirm");
  expect([card.state, card.refreshed, kinds(item)]).toEqual(["waiting", true, ["clash"]]);
  await app.press("confirm");
  expect(await app.events()).toHaveLength(2);
});

test("an event that changed while the card waited is shown again before it is cancelled", async () => {
  const app = world();
  await app.book("Gym Monday 7pm");
  await app.say("Cancel gym");
  await app.assistant.send("other", "Move gym to 8pm");
  await app.assistant.confirm("other", (await app.look("other")).card.version);
  expect((await app.press("confirm")).item.review.before.timing.start).toBe("2027-01-18T20:00:00");
  expect(await app.events()).toHaveLength(1);
});

test("Undo refuses to overwrite a later change", async () => {
  const app = world();
  await app.book("Gym Monday 7pm");
  const { card } = await app.look();
  await app.book("Move gym to 8pm");
  await expect(app.assistant.undo(THREAD, card.version)).rejects.toThrow(/changed since/);
  expect(await app.agenda()).toEqual(["01-18T20:00 Gym"]);
});

test("the card warns of a duplicate", async () => {
  const app = world();
  await app.book("Gym Monday 7pm");
  expect(kinds((await app.say("gym Monday 7pm")).item)).toEqual(["duplicate", "clash"]);
});

test("a past year is a warning, with the coming one a click away", async () => {
  const app = world({
    model: scripted(call("make_appointment", { title: "Haircut", start: "2024-02-03T16:00" })),
  });
  const [warning] = (await app.say("Haircut 3 February at 4pm")).item.review.warnings;
  expect(warning.kind).toBe("past");
  await app.press("adjust", { item: 0, timing: warning.fix.timing });
  await app.press("confirm");
  expect(await app.agenda()).toEqual(["02-03T16:00 Haircut"]);
});

test("typing supersedes a waiting card", async () => {
  const app = world();
  await app.say("Call with Jo tomorrow at 3pm");
  const { thread } = await app.say("make it 4pm");
  expect(thread.entries.flatMap(({ card }) => card?.state ?? [])).toEqual([
    "superseded",
    "waiting",
  ]);
  await app.press("confirm");
  expect(await app.agenda()).toEqual(["01-15T16:00 Call with Jo"]);
});

test.each([
  ["yes", 1],
  ["确认", 1],
  ["no", 0],
  ["yes, but later", 0],
])("typing “%s” at a card stores %i events", async (text, count) => {
  const app = world();
  await app.say("Gym Monday 7pm");
  await app.say(text);
  expect(await app.events()).toHaveLength(count);
});

test("neither a model's yes nor a page's confirms anything", async () => {
  const app = world({
    model: scripted(call("make_appointment", { title: "Gym", start: "Monday 7pm" }), "yes"),
  });
  await app.say("Gym Monday 7pm");
  await app.say("Schedule this", { text: "yes", title: "", url: "" });
  expect(await app.events()).toEqual([]);
});

test("booking calls of one reply share a card, and an unticked one is left out", async () => {
  const both = ["Gym", "Swim"].map((title) =>
    call("make_appointment", { title, start: "Monday 7pm" }),
  );
  const app = world({ model: scripted(both) });
  expect((await app.say("Gym and swim Monday 7pm")).card.items.map(kinds)).toEqual([[], ["clash"]]);
  await app.press("adjust", { item: 1, chosen: false });
  const { calls } = await app.press("confirm");
  expect(await app.agenda()).toEqual(["01-18T19:00 Gym"]);
  expect(calls[1].result.text).toMatch(/left this out/);
});

test("with full storage Confirm says so, and works once there is room", async () => {
  const storage = memoryStorage();
  const { set } = storage;
  const app = world({ storage });
  await app.say("Gym Monday 7pm");
  storage.set = () => Promise.reject(new Error("QUOTA_BYTES quota exceeded"));
  await expect(app.press("confirm")).rejects.toThrow(/Storage is full/);
  expect(await app.events()).toEqual([]);
  storage.set = set;
  await app.press("confirm");
  expect(await app.events()).toHaveLength(1);
});
