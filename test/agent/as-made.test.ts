import fc from "fast-check";
import { expect, test } from "vitest";
import { defineTool } from "../../lib/agent/tool";
import { memoryStorage } from "../../lib/base/storage";
import { call } from "../fakes/endpoint";
import { scripted, world } from "../fakes/world";

const stored = new Map();
await world({ storage: memoryStorage(stored) }).book(
  "Standup tomorrow at 9:30am",
  "Call with Ines tomorrow at 3pm",
  "Call with Ines on Monday at 9am",
  "Yoga every Tuesday at 6pm",
);
stored.delete("thread:chat");
const answering = (...replies) =>
  world({ storage: memoryStorage(new Map(stored)), model: scripted(...replies) });
const make = (input) => call("make_appointment", { title: "X", ...input });

test.each([
  [
    "Book prep 30 min before my 3pm tomorrow",
    make({ start: "tomorrow at 2:30pm" }),
    { timing: { start: "2027-01-15T14:30:00" } },
  ],
  [
    "I have an early gym class, so push my standup back 30 minutes",
    call("update_appointment", { event: "my standup", shift_minutes: 30 }),
    { timing: { start: "2027-01-15T10:00:00" } },
  ],
  [
    "Gym Wednesday 7am, I have a 20 minute drive",
    make({ start: "Wednesday 7am", minutes: 60 }),
    { timing: { seconds: 3600 } },
  ],
  [
    "Exam Wednesday 9am, book revision for the previous evening",
    make({ start: "Tuesday 7pm" }),
    { timing: { start: "2027-01-19T19:00:00" } },
  ],
  [
    "Reunión mañana a las 15:00, hora de Nueva York, avísame 20 minutos antes",
    make({ start: "2027-01-15T15:00", timezone: "America/New_York", reminder_minutes: 20 }),
    { timing: { start: "2027-01-15T15:00:00", zone: "America/New_York" }, reminders: [20] },
  ],
])("“%s” is proposed as it was called", async (message, made, after) => {
  expect((await answering(made).say(message)).item.review.after).toMatchObject(after);
});

test("a reading call is run as it was made", async () => {
  const user = answering(call("get_current_time", { timezone: "Tokyo" }));
  expect((await user.say("What time is it in Tokyo? I'm in London")).result).toMatch(/Asia.Tokyo/);
});

test("a second wish gets its card after the first is confirmed", async () => {
  const user = answering(
    call("delete_appointment", { event: "standup" }),
    make({ title: "Swim", start: "tomorrow 8am" }),
  );
  await user.say("No standup tomorrow. Put a swim at 8am.");
  await user.press("confirm");
  await user.press("confirm");
  expect(await user.agenda("2027-01-15", "2027-01-16")).toEqual([
    "01-15T08:00 Swim",
    "01-15T15:00 Call with Ines",
  ]);
});

test("a call for several events, where the user named one, is questioned and not narrowed", async () => {
  const user = answering(call("delete_appointment", { event: "all calls with Ines" }));
  const { card } = await user.say("Cancel my call with Ines");
  expect(card.items.map(({ chosen, notes }) => [chosen, notes])).toEqual([
    [true, [{ kind: "several" }]],
    [true, []],
  ]);
});

test("a meeting link that the call left out is one click away", async () => {
  const url = "https://zoom.us/j/123";
  const user = answering(make({ start: "Monday 11am" }));
  const selection = { text: `Kickoff Monday 11am ${url}`, title: "", url: "" };
  const { item } = await user.say("Schedule this", selection);
  expect([item.review.after.notes, item.notes.at(-1)]).toEqual([undefined, { kind: "link", url }]);
  await user.press("adjust", { item: 0, link: url });
  await user.press("confirm");
  expect((await user.events()).at(-1).notes).toBe(url);
});

test("a tool may be async", async () => {
  const run = async () => ({ text: "Sunny" });
  const tools = [defineTool({ name: "weather", description: "", parameters: {}, run })];
  const user = world({ tools, model: scripted(call("weather")) });
  expect((await user.say("Weather?")).result).toBe("Sunny");
});

const oneOf = fc.constantFrom;
const day = oneOf("tomorrow", "Monday", "next Thursday", "2027-02-03", "周五");
const start = fc
  .tuple(day, oneOf("", " 7am", " at 2:30pm", " 19:00 ET"))
  .map((parts) => parts.join(""));
const event = oneOf("standup", "my call with Ines", "all calls with Ines", "yoga", "my 3pm");
const details = {
  minutes: oneOf(15, 60, 90),
  timezone: oneOf("Tokyo", "America/New_York"),
  with: oneOf("Sam", "Ines, Bo"),
  place: oneOf("Room 4", "Café Sol"),
  repeat: oneOf("every week", "daily"),
  reminder_minutes: oneOf(0, 20),
};
const called = (name, fields, requiredKeys) =>
  fc.record(fields, { requiredKeys }).map((input) => call(name, input));
const anyCall = fc.oneof(
  called(
    "make_appointment",
    { title: oneOf("Prep", "Dinner", "Meeting"), start, unless: event, ...details },
    ["title", "start"],
  ),
  called("update_appointment", { event, start, title: oneOf("Retro"), ...details }, ["event"]),
  called("update_appointment", { event, shift_minutes: oneOf(-30, 30) }, undefined),
  called("delete_appointment", { event }, undefined),
  called("get_current_time", { timezone: details.timezone }, []),
  called("convert_time", { time: start, from: oneOf("Lima"), to: oneOf("Oslo") }, ["time"]),
  called("check_calendar", { when: day }, []),
  called("find_free_slots", { when: day, minutes: details.minutes }, []),
);
const WORDS =
  `cancel|move|book|rename it to Demo|all my meetings|early|back|by 20 minutes|for 2 hours|on Wednesday|at 9am
|tomorrow|in London|with Ines|with Zoe|remind me|unless I have met Bo last week|every day|and|but not|取消|明天下午三点
|推迟一小时|a las tres|https://zoom.us/j/1|or Tuesday?`.split(/\n?\|/);
const message = fc
  .array(oneOf(...WORDS), { minLength: 1, maxLength: 6 })
  .map((words) => words.join(" "));

/** What a call came to, less its notes and the ids that are new each time. */
async function outcomeOf(made, text) {
  const { card, calls } = await answering(made).say(text);
  const items = card?.items.map(({ change, chosen, review }) => ({ change, chosen, review }));
  const minted = made.name === "make_appointment" ? ["uid", "revision"] : ["splitUid"];
  return JSON.stringify([items, card?.pick, calls[0].result], (key, value) =>
    minted.includes(key) ? undefined : value,
  );
}

test("for any call, the proposal does not depend on the wording of the message", async () => {
  await fc.assert(
    fc.asyncProperty(anyCall, message, async (made, text) => {
      expect(await outcomeOf(made, text)).toBe(await outcomeOf(made, "Please"));
    }),
    { numRuns: 200 },
  );
});
