import { expect, test } from "vitest";
import { INSTRUCTIONS } from "../../lib/agent/prompt";
import { memoryStorage } from "../../lib/base/storage";
import { tools } from "../../tools";
import { call, forever } from "../fakes/endpoint";
import { scripted, THREAD, world } from "../fakes/world";

const clock = call("get_current_time");
const gym = call("make_appointment", { title: "Gym", start: "Monday 7pm" });

test("every call of a reply gets its own result", async () => {
  const model = scripted([clock, call("get_current_time", { timezone: "Tokyo" })]);
  const { calls } = await world({ model }).say("Here and in Tokyo?");
  expect(calls.map(({ result }) => result.text.slice(0, 11))).toEqual([
    "It is 12:00",
    "It is 20:00",
  ]);
  expect(model.requests).toHaveLength(2);
});

test.each([
  [call("book_it"), /no tool “book_it”.*make_appointment/],
  [call("get_current_time", { city: "Oslo" }), /"city".*get_current_time\(timezone\?\)/],
  [call("get_current_time", '{"timezone":'), /not a JSON object/],
  [call("make_appointment", { title: "Gym" }), /start/],
  [call("get_current_time", { timezone: "Narnia" }), /Unknown place “Narnia”/],
])("a bad call goes back to the model as an error: %j", async (bad, message) => {
  const model = scripted(bad);
  await world({ model }).say("Hello");
  expect(model.requests[1].messages.at(-1).calls[0].result.text).toMatch(message);
});

test("the loop pauses at the turn limit and goes on after Continue", async () => {
  const model = scripted(clock, clock, clock, "Noon.");
  const app = world({ model, maxTurns: 2 });
  expect((await app.say("Time?")).last.kind).toBe("limit");
  expect(model.requests).toHaveLength(2);
  await app.assistant.proceed(THREAD);
  expect((await app.look()).last.text).toBe("Noon.");
});

test("Stop aborts the request, and a reply that arrives anyway is dropped", async () => {
  let answer = (_reply) => {};
  const requests = [];
  const app = world({
    model: {
      reply: (request) =>
        new Promise((resolve) => {
          requests.push(request);
          answer = resolve;
        }),
    },
  });
  await app.assistant.send(THREAD, "Time?");
  await expect.poll(() => requests.length).toBe(1);
  await app.assistant.stop(THREAD);
  answer({ text: "Late", calls: [] });
  await new Promise(setImmediate);
  expect(requests[0].signal.aborted).toBe(true);
  expect((await app.look()).thread.entries.map(({ text }) => text)).toEqual(["Time?", "Stopped."]);
});

test("a step that kills the worker every time is given up", async () => {
  const storage = memoryStorage();
  const restart = () => world({ storage, model: { reply: () => forever } });
  await restart().assistant.send(THREAD, "Time?");
  for (let life = 0; life < 4; life++) await restart().assistant.resume();
  expect((await restart().look()).last.text).toMatch(/interrupted several times/);
});

test.each([
  "Booked!",
  "Sure, I've scheduled it for Monday.",
  "Gym is confirmed and booked.",
  "已为您预约周一的健身。",
])("“%s” with no receipt is marked", async (claim) => {
  const app = world({ model: scripted(claim) });
  const { last, card } = await app.say("Gym Monday 7pm");
  expect([last.unbacked, card, await app.events()]).toEqual([true, undefined, []]);
});

test("a model that repeats a confirmed call gets an error, not a second card", async () => {
  const app = world({ model: scripted(gym, gym) });
  await app.say("Gym Monday 7pm");
  expect((await app.press("confirm")).result).toMatch(/already made this call/);
});

test("a time invented beside a calendar read is marked", async () => {
  const guess = call("make_appointment", { title: "Chat", start: "Friday 14:00" });
  const { item } = await world({
    model: scripted([call("find_free_slots", { when: "Friday" }), guess]),
  }).say("Find a slot on Friday for a chat");
  expect(item.notes).toContainEqual({ kind: "assumed", what: "time" });
});

test.each([
  ["That is 10:45 in Lima.", undefined, undefined],
  ["4:45 PM is 10:45 AM there.", undefined, undefined],
  ["That is 11:45 in Lima.", true, undefined],
  ["Your event is confirmed.", undefined, true],
])("after a conversion, “%s” is unchecked: %s, unbacked: %s", async (text, unchecked, unbacked) => {
  const model = scripted(call("convert_time", { time: "16:45", to: "Lima" }), text);
  const { last } = await world({ model }).say("Convert 16:45 to Lima time");
  expect([last.unchecked, last.unbacked]).toEqual([unchecked, unbacked]);
});

test("a person, day or length that nobody said is marked", async () => {
  const model = scripted(
    call("make_appointment", {
      title: "Call",
      start: "Monday 3pm",
      minutes: 45,
      with: ["Jo", "Wren"],
    }),
  );
  const { item } = await world({ model }).say("Call Jo on Friday at 3pm");
  expect(item.notes.map((note) => note.what ?? note.name ?? note.kind)).toEqual([
    "meant",
    "day",
    "length",
    "Wren",
  ]);
});

test("an oversized message is refused, and a deleted chat leaves the calendar alone", async () => {
  const app = world();
  await expect(app.say("x".repeat(50_001))).rejects.toThrow(/50,000 characters/);
  await app.book("Gym Monday 7pm");
  await app.assistant.remove(THREAD);
  expect([await app.assistant.list(), await app.agenda()]).toEqual([[], ["01-18T19:00 Gym"]]);
});

test("a damaged chat is reported and never overwritten", async () => {
  const items = new Map([[`thread:${THREAD}`, "{broken"]]);
  await expect(world({ storage: memoryStorage(items) }).say("Hello")).rejects.toThrow(/damaged/);
  expect(items.get(`thread:${THREAD}`)).toBe("{broken");
});

test("the prompt and schemas leave room in a small context", () => {
  // JSON runs to about four characters a token, so this is under 1,800 tokens.
  expect(INSTRUCTIONS.length + JSON.stringify(tools.map(({ spec }) => spec)).length).toBeLessThan(
    7000,
  );
});
