import { expect, test } from "vitest";
import { ruleInWords } from "../../lib/calendar/recurrence/rule-words";
import { localIso } from "../../lib/time/format";
import { world } from "../fakes/world";

test("a time that the clocks skip is named, and the next real one proposed", async () => {
  const { item } = await world({ zone: "America/New_York" }).say("Call 14 March 2:30am");
  expect(item.notes).toContainEqual({ kind: "skipped", written: "02:30" });
  expect(localIso(item.review.after.start, "America/New_York")).toBe("2027-03-14T03:30");
});

test("moving only next Monday's standup leaves the others", async () => {
  const { book, agenda } = world();
  await book("Standup every Monday at 9:30", "Move only next Monday's standup to 11");
  expect(await agenda("2027-01-14", "2027-02-02")).toEqual([
    "01-18T11:00 Standup",
    "01-25T09:30 Standup",
    "02-01T09:30 Standup",
  ]);
});

test("a new pattern from February keeps January", async () => {
  const { book, agenda } = world();
  await book("Yoga every Tuesday at 6pm", "From February, yoga is on Thursdays");
  expect(await agenda("2027-01-14", "2027-02-12")).toEqual(
    ["01-19", "01-26", "02-04", "02-11"].map((day) => `${day}T18:00 Yoga`),
  );
});

test("the card says when a series in another zone shifts", async () => {
  const { say, press, agenda } = world({ zone: "Europe/London" });
  const { item } = await say("Sync Tuesdays at 9am New York");
  expect(item.review.shifts.slice(0, 2).map((at) => localIso(at, "Europe/London"))).toEqual([
    "2027-03-16T13:00",
    "2027-03-30T14:00",
  ]);
  await press("confirm");
  expect(await agenda("2027-03-08", "2027-04-01")).toEqual(
    ["03-09T14:00", "03-16T13:00", "03-23T13:00", "03-30T14:00"].map((at) => `${at} Sync`),
  );
});

test("adding a person changes nothing else", async () => {
  const { book, events } = world();
  await book("Review with Ann tomorrow at 10 in Room 4");
  const [before] = await events();
  await book("Add Sam to the review");
  expect(await events()).toEqual([
    {
      ...before,
      attendees: [{ name: "Ann" }, { name: "Sam" }],
      revision: expect.any(String),
      edited: true,
      extra: expect.stringContaining("SEQUENCE:1"),
    },
  ]);
});

test.each([
  ["this", ["01-18", "02-01"]],
  ["following", ["01-18"]],
  ["all", []],
])("where the words do not say which, the card asks: %s", async (scope, left) => {
  const { book, say, press, agenda } = world();
  await book("Standup every Monday at 9:30");
  await say("Cancel the standup");
  await expect(press("confirm")).rejects.toThrow("Choose which events");
  await say("Cancel the standup on 25 January");
  await press("adjust", { item: 0, scope });
  await press("confirm");
  expect(await agenda("2027-01-14", "2027-02-02")).toEqual(
    left.map((day) => `${day}T09:30 Standup`),
  );
});

test("a series is described, and its next dates are checked for clashes", async () => {
  const { book, say } = world();
  await book("Dentist 2 February at 10");
  const { item } = await say("Piano every other Tuesday at 10 until 30 June");
  const { rules, timing } = item.review.after;
  expect(ruleInWords(rules[0], timing)).toBe("Every 2 weeks on Tuesday until June 30, 2027");
  expect(item.review.dates.map(({ clash }) => clash)).toEqual([false, true, false, false, false]);
});
