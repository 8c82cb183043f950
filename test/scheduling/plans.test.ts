import fc from "fast-check";
import { expect, test } from "vitest";
import { readIcs } from "../../lib/calendar/ics/read";
import { writeIcs } from "../../lib/calendar/ics/write";
import { localIso } from "../../lib/time/format";
import { overlaps } from "../../lib/time/zones";
import { scorePlans } from "../eval/plans";
import { connected } from "../fakes/services/connected";
import { THREAD, world } from "../fakes/world";

// It is Thursday 14 January 2027, 12:00 in Berlin.

const iso = (instant) => localIso(instant, "Europe/Berlin").slice(5);
const times = ({ card }) =>
  card.items.flatMap(({ review: { after } }) =>
    after ? `${iso(after.start)} ${(after.end - after.start) / 60_000}` : [],
  );

async function call(app, name, input) {
  await app.api.click({ threadId: THREAD, text: "Go", name, input });
  await app.assistant.rest();
  return app.look();
}

test("work is spread over the days, and a correction plans it anew", async () => {
  const app = world();
  expect(times(await app.say("Find 6 hours for the report next week"))).toEqual([
    "01-18T09:00 120",
    "01-20T09:00 120",
    "01-21T09:00 120",
  ]);
  expect(times(await app.say("only afternoons"))).toEqual([
    "01-18T12:00 120",
    "01-20T12:00 120",
    "01-21T12:00 120",
  ]);
  await app.say("yes");
  expect(await app.agenda()).toHaveLength(3);
  await app.say("undo");
  expect(await app.agenda()).toEqual([]);
});

test("what does not fit is said, and each way that is offered fits it", async () => {
  const app = world();
  const { card, calls } = await app.say("Find 6 hours for the report before Friday");
  expect(card.remarks).toMatchObject([
    { kind: "short", minutes: 60, ways: [{ when: "2027-01-14 to 2027-01-15" }, {}] },
  ]);
  for (const { when } of card.remarks[0].ways)
    expect(
      (await call(app, "plan_time", { ...JSON.parse(calls[0].arguments), when })).card.remarks,
    ).toEqual([]);
});

test("sessions come round for four weeks, in the hours that were asked for", async () => {
  const rows = times(await world().say("three 45-minute runs a week, mornings"));
  expect([rows.length, ...rows.slice(0, 4)]).toEqual([
    12,
    "01-18T09:00 45",
    "01-20T09:00 45",
    "01-21T09:00 45",
    "01-25T09:00 45",
  ]);
});

test("a block makes way for a meeting, wherever the card then puts that", async () => {
  const app = world();
  await app.book("Find 4 hours for the report next week");
  expect(times(await app.say("Call with Jo on Monday at 10am"))).toEqual([
    "01-18T10:00 30",
    "01-18T10:30 120",
  ]);
  expect(times(await app.say("make it 3pm"))).toEqual(["01-18T15:00 30"]);
  await app.say("make it 9am");
  await app.say("yes");
  expect((await app.agenda()).slice(0, 2)).toEqual([
    "01-18T09:00 Call with Jo",
    "01-18T09:30 Report",
  ]);
});

test("a block stays within the days that it was planned for", async () => {
  const app = world();
  await app.book("Find 10 hours for the thesis from Monday to Tuesday");
  expect(times(await app.say("Call with Jo on Monday at 9:30am"))[1]).toMatch(/^01-1[89]/);
});

test("a day is moved in order, a series skips its date, and someone else's meeting stays", async () => {
  const app = await connected("google");
  await app.book(
    "Standup every weekday at 9am",
    "Review on Tuesday at 2pm",
    "Dinner on Tuesday at 7pm",
  );
  app.theirs("event1", "Offsite", {
    ...app.hostedBy("bob@example.org", "Bob"),
    attendees: [app.person("ann@example.org")],
  });
  await app.syncNow();
  const shown = await app.say("I'm sick on Tuesday, move what can be moved to Thursday next week");
  expect(shown.card.items.map(({ change }) => change.op)).toEqual(["delete", "update", "update"]);
  expect(times(shown)).toEqual(["01-21T14:00 30", "01-21T19:00 30"]);
  expect(shown.card.remarks).toMatchObject([
    { why: "theirs", organizer: "Bob", event: { title: "Offsite" } },
  ]);
});

test("running late pushes only as far as it must", async () => {
  const app = world();
  await app.book("Review today at 12:30pm", "Retro today at 1pm", "Gym today at 5pm");
  expect(times(await app.say("I'm running 20 minutes late"))).toEqual([
    "01-14T12:50 30",
    "01-14T13:20 30",
  ]);
});

test("a replan makes no clash, and keeps lengths and order", async () => {
  const events = fc.array(
    fc.record({
      day: fc.constantFrom(14, 15, 18),
      quarter: fc.integer({ min: 0, max: 30 }),
      length: fc.constantFrom(15, 45, 120, 240),
    }),
    { minLength: 3, maxLength: 9 },
  );
  const inputs = fc.constantFrom(
    { when: "Friday", to: "Monday" },
    { when: "Friday afternoon" },
    { late_minutes: 50 },
  );
  await fc.assert(
    fc.asyncProperty(events, inputs, async (rows, input) => {
      const app = world();
      for (const [at, { day, quarter, length }] of rows.entries()) {
        const start = Temporal.PlainDateTime.from(`2027-01-${day}T12:00`).add({
          minutes: quarter * 15,
        });
        await app.make({
          title: `Event ${at}`,
          start: `${start}`.slice(0, 16),
          end: `${start.add({ minutes: length })}`.slice(0, 16),
        });
      }
      const moves =
        (await call(app, "replan", input)).card?.items.map(({ review }) => review) ?? [];
      moves.forEach(({ before, after, warnings }, at) => {
        expect(after.end - after.start).toBe(before.end - before.start);
        expect(after.start).toBeGreaterThanOrEqual(moves[at - 1]?.after.end ?? 0);
        expect([
          warnings.filter(({ kind }) => kind === "clash"),
          !input.late_minutes && overlaps(before, after),
        ]).toEqual([[], false]);
      });
    }),
    { seed: 16, numRuns: 60 },
  );
});

async function offered() {
  const app = world();
  await app.book("Sam is in New York", "Offer Sam three times next week");
  return app;
}

test("held times suit both zones, and count as busy until they lapse", async () => {
  const app = await offered();
  expect(await app.agenda()).toEqual(
    ["18", "19", "20"].map((day) => `01-${day}T15:00 Hold: Meeting with Sam`),
  );
  const isFree = async () =>
    !(await app.say("Yoga on 20 January at 3pm")).item.review.warnings.length;
  expect(await isFree()).toBe(false);
  app.clock.now += 3 * 86_400_000;
  expect(await isFree()).toBe(true);
});

test.each([
  ["Sam took Tuesday"],
  ["Sam picked the second one"],
  [
    "Schedule this",
    { text: "Hi,\n\nTuesday at 9am works for me. See you then!\n\nSam", title: "", url: "" },
  ],
  ["Schedule this", { text: "Hi,\n\nTuesday works for me.\n\nSam", title: "", url: "" }],
])("“%s” %j books that one and frees the others", async (text, selection) => {
  const app = await offered();
  await app.say(text, selection);
  await app.press("confirm");
  expect(await app.agenda()).toEqual(["01-19T15:00 Meeting with Sam"]);
});

test("a hold is still one after a calendar file, or Google", async () => {
  const events = await (await offered()).events();
  expect((await readIcs(writeIcs(events, 0))).events.map(({ planned }) => planned)).toEqual(
    events.map(({ planned }) => planned),
  );
  const app = await connected("google");
  await app.book("Offer Sam three times next week");
  await app.syncNow();
  app.server.put({ id: app.live()[0].id, location: "Room 4" });
  await app.syncNow();
  expect([(await app.api.today({})).offers[0].times.length, app.server.mail]).toEqual([3, []]);
});

test.each([
  [["No meetings before 10"], "tomorrow", "01-15T10:00"],
  [["No meetings before 12", "Lunch is 12 to 1"], "tomorrow", "01-15T13:00"],
  [["No meetings on Fridays"], "", "01-14T12:00"],
  [["Review tomorrow at 9am", "Keep 10 minutes between meetings"], "tomorrow", "01-15T09:45"],
  [["以后十点前不排会"], "tomorrow", "01-15T10:00"],
  [[], "next week, evenings", "01-18T18:00"],
  [[], "at weekends", "01-16T09:00"],
])("after %j, the first slot %s is %s", async (messages, when, first) => {
  const app = world();
  await app.book(...messages);
  expect(
    iso((await call(app, "find_free_slots", { when })).calls.at(-1).result.view.slots[0].start),
  ).toBe(first);
});

test("nothing is remembered before Confirm, and Undo brings back what it replaced", async () => {
  const app = world();
  const zones = async () => (await app.api.preferences({})).people?.map(({ zone }) => zone);
  await app.say("Priya is in Bangalore");
  expect(await zones()).toBeUndefined();
  await app.say("yes");
  await app.book("Priya is based in London now");
  expect(await zones()).toEqual(["Europe/London"]);
  await app.say("undo");
  expect(await zones()).toEqual(["Asia/Kolkata"]);
  expect(
    iso(
      (await app.say("When am I free with Priya tomorrow?")).calls.at(-1).result.view.slots.at(-1)
        .end,
    ) <= "01-15T12:30",
  ).toBe(true);
});

test("work on named weekdays stays on those days", async () => {
  const app = world();
  await app.api.click({
    threadId: "plan",
    text: "Plan",
    name: "plan_time",
    input: { title: "Writing", minutes: 60, per: "day", when: "Mondays and Wednesdays" },
  });
  const days = (await app.look("plan")).card.items.map(({ review }) =>
    new Date(review.after.start).getUTCDay(),
  );
  expect(new Set(days)).toEqual(new Set([1, 3]));
});

test("plans in everyday words stay understood", async () => {
  const results = await scorePlans("test/eval/plans/porto.jsonl");
  expect(results.filter(({ right }) => right).length).toBeGreaterThanOrEqual(63);
}, 60_000);

test.each([
  "Find 4 hours for taxes next week, not on Monday",
  "下周给写论文安排4个小时，周一不行",
  "Offer Sam three times next week but not Monday",
  "I'm sick tomorrow, move what can be moved to next week but not Monday",
])("“%s” keeps out of that day", async (text) => {
  const app = world();
  await app.book("Review tomorrow at 2pm");
  const shown = await app.say(text);
  expect([shown.card.state, times(shown).filter((row) => !/^01-(?:19|2[0-2])/.test(row))]).toEqual([
    "waiting",
    [],
  ]);
});

test.each([
  "Sam can't do Tuesday",
  "Sam said no to Tuesday",
  "Sam declined Tuesday",
  "Sam loathes Tuesday",
])("“%s” books nothing", async (text) => {
  const { card } = await (await offered()).say(text);
  expect(card.state === "waiting" && card.items.some(({ change }) => change.op === "create")).toBe(
    false,
  );
});

test.each(["keep the dentist", "leave the dentist alone", "don't move the dentist"])(
  "“%s” takes it out of a replan",
  async (text) => {
    const app = world();
    await app.book("Review tomorrow at 2pm", "Dentist tomorrow at 4pm");
    await app.say("Clear tomorrow afternoon");
    expect((await app.say(text)).card.items.map(({ chosen }) => chosen)).toEqual([true, false]);
  },
);

test("two rules in one message are both on the card", async () => {
  const { card } = await world().say("Keep 10 minutes between meetings and no meetings before 10");
  expect(card.facts.map(({ fact }) => fact.kind).sort()).toEqual(["gap", "reserved"]);
});

test("a later deadline keeps the hours and days that were asked for", async () => {
  const app = world();
  const input = { title: "Thesis", minutes: 1200, when: "next week, mornings except Monday" };
  const [{ when }] = (await call(app, "plan_time", input)).card.remarks[0].ways;
  const shown = await call(app, "plan_time", { ...input, when });
  expect([
    shown.card.remarks,
    times(shown).filter((row) => /^01-(?:18|25)|T1[2-9]/.test(row)),
  ]).toEqual([[], []]);
});
