import fc from "fast-check";
import { expect, test } from "vitest";
import { builtinEngine } from "../../../lib/models/builtin/engine";
import { findPlace } from "../../../lib/time/places";
import { readRepeat } from "../../../lib/time/repeats";
import { readWhens } from "../../../lib/time/when";
import { readMessage } from "../../../lib/understand/messages/read";
import { world } from "../../fakes/world";

const GYM = "01-15T18:00 Gym";
const REVIEW = "01-18T10:00 Review with Sofia";

test.each([
  [
    ["Call Jo tomorrow at 10", "make it 4pm", "yes"],
    ["01-15T16:00 Call Jo", GYM, REVIEW],
  ],
  [
    ["Call Jo tomorrow at 3pm", "actually 4", "on Monday instead", "yes"],
    [GYM, REVIEW, "01-18T16:00 Call Jo"],
  ],
  [
    ["Lunch with Jo tomorrow at 12", "with Sam instead", "yes"],
    ["01-15T12:00 Lunch with Sam", GYM, REVIEW],
  ],
  [
    ["Book a haircut", "Saturday at 11", "yes"],
    [GYM, "01-16T11:00 Haircut", REVIEW],
  ],
  [
    ["When am I free on Tuesday?", "the second one", "yes"],
    [GYM, REVIEW, "01-19T09:30 Meeting"],
  ],
  [
    ["When am I free on Tuesday?", "book it", "yes"],
    [GYM, REVIEW, "01-19T09:00 Meeting"],
  ],
  [["What's on tomorrow?", "and Monday?", "cancel it", "yes"], [GYM]],
  [
    ["Swim Tuesday and Thursday next week at 7am", "yes"],
    [GYM, REVIEW, "01-19T07:00 Swim", "01-21T07:00 Swim"],
  ],
  [["Gym is cancelled", "yes"], [REVIEW]],
  [["Cancel my next meeting with Sofia", "yes"], [GYM]],
  [["Cancel everything on Friday after 2", "yes"], [REVIEW]],
  [
    ["Push the review back an hour", "yes"],
    [GYM, "01-18T11:00 Review with Sofia"],
  ],
  [
    ["Cancel gym", "yes", "undo"],
    [GYM, REVIEW],
  ],
  [
    ["下个月5号下午三点看牙", "改成四点", "确认"],
    [GYM, REVIEW, "02-05T16:00 看牙"],
  ],
  [
    ["I woke up at 5 today", "yes"],
    [GYM, REVIEW],
  ],
])("%j leaves %j", async (messages, agenda) => {
  const app = world();
  await app.book("Gym tomorrow 6pm", "Review with Sofia Monday 10am");
  for (const text of messages) await app.say(text);
  expect(await app.agenda()).toEqual(agenda);
});

test.each([
  ["until 4", 60],
  ["make it 45 minutes", 45],
  ["half an hour longer", 60],
])("“%s” changes a waiting card's length", async (text, minutes) => {
  const app = world();
  await app.say("Call Jo tomorrow at 3pm");
  expect((await app.say(text)).item.change.event.timing).toMatchObject({
    start: "2027-01-15T15:00:00",
    seconds: minutes * 60,
  });
});

test.each([
  ["Call 6 July, 3pm BST", "Europe/London", { kind: "zone" }],
  [
    "Call 6 July noon IST",
    "Asia/Kolkata",
    { kind: "zone", others: expect.arrayContaining([expect.anything()]) },
  ],
  ["Call 6 July 3pm EST", "America/New_York", { kind: "zone", name: "EST" }],
  ["Call Friday 18 January at 9", "Europe/Berlin", { kind: "doubt", about: "weekday" }],
  ["Review 03/04 at 2", "Europe/Berlin", { kind: "doubt", about: "order" }],
])("“%s” is in %s, with its guess marked", async (text, zone, note) => {
  const { item } = await world().say(text);
  expect(item.change.event.timing.zone).toBe(zone);
  expect(item.notes).toContainEqual(expect.objectContaining(note));
});

test.each([
  ["Portland", "America/Los_Angeles", true],
  ["the US", "America/New_York", true],
  ["NYC", "America/New_York", false],
  ["Queensland", "Australia/Brisbane", false],
  ["旧金山", "America/Los_Angeles", false],
  ["UTC+5:30", "+05:30", false],
])("%s is %s", (name, zone, ambiguous) => {
  const place = findPlace(name, "Europe/Berlin");
  expect([place.zone, place.others.length > 0]).toEqual([zone, ambiguous]);
});

test("no text makes a parser throw", async () => {
  const context = await world().workspace.context();
  const words =
    "at on from to until every next last with cancel move book if or in for 0 7 31 99 2027 99999999 24:00 3pm Feb Friday weeks minutes ET UTC+99 30/02 每周 下午 三点 到 月底 日 ( * \\ \n".split(
      " ",
    );
  const text = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...words) }, fc.string({ unit: "binary" })),
    { maxLength: 12 },
  );
  const readers = [
    readWhens,
    readRepeat,
    (each) => readMessage(each, "", context),
    (each) => findPlace(each, context.zone),
  ];
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom(" ", ""), async (parts, gap) => {
      await builtinEngine.reply({ messages: [{ role: "user", text: parts.join(gap) }], context });
      for (const read of readers) expect(() => read(parts.join(gap), context)).not.toThrow();
    }),
    { seed: 5, numRuns: 1500 },
  );
});
