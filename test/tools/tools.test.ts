import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tools } from "../../tools";
import { call } from "../fakes/endpoint";
import { scripted, world } from "../fakes/world";

/** Runs one call on a calendar that holds these bookings. */
async function use(name, input, { booked = [], said = "Please", zone = "Europe/Berlin" } = {}) {
  const seed = world({ zone });
  await seed.book(...booked);
  const app = world({ zone, storage: seed.storage, model: scripted(call(name, input)) });
  return { ...app, ...(await app.say(said)) };
}

const timingOf = async (input, options?) =>
  (await use("make_appointment", { title: "X", ...input }, options)).item.change.event.timing;

test("each file in tools/ is registered and documented, with a flat schema", () => {
  const files = readdirSync("tools").filter((file) => file !== "index.ts");
  expect(tools.map(({ spec }) => `${spec.name.replaceAll("_", "-")}.ts`).sort()).toEqual(files);
  for (const { spec } of tools) {
    expect(readFileSync("docs/tools.md", "utf8")).toContain(spec.name);
    for (const { type } of Object.values(spec.parameters.properties))
      expect(["string", "number", "array"]).toContain(type);
  }
});

test.each([
  ["get_current_time", {}, "12:00 on Thu, 14 Jan 2027 in Berlin (Europe/Berlin, UTC+1)"],
  ["get_current_time", { timezone: "Pacific/Auckland" }, "00:00 on Fri, 15 Jan 2027"],
  ["get_current_time", { timezone: "IST" }, "may also mean"],
  [
    "convert_time",
    { time: "next Tuesday 3pm", from: "Tokyo", to: "Berlin, Honolulu" },
    "20:00 on Mon, 18 Jan 2027 in Honolulu (Pacific/Honolulu, UTC-10), 1 day earlier",
  ],
  ["convert_time", { time: "6 July, 3pm BST", to: "UTC" }, "is 14:00 on Tue, 6 Jul"],
  ["convert_time", { time: "2027-07-06T15:00", from: "EST", to: "UTC" }, "is 19:00"],
  [
    "find_free_slots",
    { when: "Friday", minutes: 60, busy: ["Friday 9am to 11:30am"] },
    "):\n- Fri, 15 Jan 2027 · 11:30–12:30",
  ],
  [
    "find_free_slots",
    { when: "Friday", places: "New York" },
    "):\n- Fri, 15 Jan 2027 · 15:00–15:30 (09:00 in New York)",
  ],
  ["find_free_slots", { minutes: 1 }, "An hour is 60"],
  ["make_appointment", { title: "X", start: "30 February 9am" }, "does not exist"],
  ["make_appointment", { title: "X", start: "Friday after the launch" }, "No event matches"],
  ["make_appointment", { title: "X", start: "Friday or so, weather permitting" }, "Cannot read"],
  [
    "make_appointment",
    { title: "X", start: "Friday 15:00", end: "14:00" },
    "end is before the start",
  ],
  [
    "make_appointment",
    { title: "X", start: "Friday 3pm", repeat: "every Friday except holidays" },
    "Cannot read the repeat",
  ],
])("%s(%j) reports “%s”", async (name, input, text) => {
  expect((await use(name, input)).result).toContain(text);
});

test.each([
  [
    { start: "2027-01-21T12:00" },
    { start: "2027-01-21T12:00:00", zone: "Europe/Berlin", seconds: 1800 },
  ],
  [
    { start: "2027-01-21T15:00:00+01:00", end: "2027-01-21T16:00:00+01:00" },
    { zone: "Europe/Berlin", seconds: 3600 },
  ],
  [
    { start: "Friday 9am", timezone: "NYC", minutes: "90" },
    { start: "2027-01-15T09:00:00", zone: "America/New_York", seconds: 5400 },
  ],
  [{ start: "Friday 10pm", end: "1am", notes: null }, { seconds: 3 * 3600 }],
  [{ start: "Friday 9am", end: "5" }, { seconds: 8 * 3600 }],
  [
    { start: "2027-02-01", end: "2027-02-03" },
    { start: "2027-02-01", days: 3 },
  ],
])("make_appointment places %j", async (input, timing) => {
  expect(await timingOf(input)).toMatchObject(timing);
});

test("“first free slot” steps over what is booked", async () => {
  const timing = await timingOf(
    { start: "first free slot tomorrow" },
    { booked: ["Workshop tomorrow 9am to 11am"] },
  );
  expect(timing.start).toBe("2027-01-15T11:00:00");
});

test("a time that the clocks skip is named, and the next real one proposed", async () => {
  const { item } = await use(
    "make_appointment",
    { title: "X", start: "14 March 2:30am" },
    { zone: "America/New_York" },
  );
  expect(item.notes).toContainEqual({ kind: "skipped", written: "02:30" });
  expect(item.change.event.timing.start).toBe("2027-03-14T03:30:00");
});

test("a place in the user's own zone is not shown beside it", async () => {
  const { calls } = await use("find_free_slots", { when: "Monday", places: "Berlin, London" });
  expect(calls.at(-1).result.view.zones).toEqual(["Europe/London"]);
});

test("check_calendar lists events and the gaps between them", async () => {
  const { result } = await use(
    "check_calendar",
    { when: "tomorrow" },
    { booked: ["Review with Sam tomorrow at 10"] },
  );
  expect(result).toMatch(
    /"Review with Sam" on Fri, 15 Jan 2027 · 10:00–10:30, with "Sam", id e\w+\nFree: 09:00–10:00, 10:30–17:00/,
  );
});

test.each([
  [{ start: "4pm" }, "01-18T16:00 Review with Jo"],
  [{ start: "Friday" }, "01-15T10:00 Review with Jo"],
  [{ shift_minutes: -90 }, "01-18T08:30 Review with Jo"],
  [{ title: "Retro" }, "01-18T10:00 Retro"],
  [{ with: "Sam" }, "01-18T10:00 Review with Jo"],
])("update_appointment(%j) leaves the rest alone", async (input, line) => {
  const app = await use(
    "update_appointment",
    { event: "the review", ...input },
    { booked: ["Review with Jo Monday 10am for an hour in Room 4"] },
  );
  await app.press("confirm");
  expect(await app.agenda()).toEqual([line]);
  expect(await app.events()).toMatchObject([
    {
      location: "Room 4",
      timing: { seconds: 3600 },
      attendees: input.with ? [{ name: "Jo" }, { name: "Sam" }] : [{ name: "Jo" }],
    },
  ]);
});

const CALLS = [
  "Call with Alice Monday 10am",
  "Call with Alice Tuesday 10am",
  "Call with Al Tuesday 3pm",
];

test.each([
  ["my next call with Alice", "Please", [true]],
  ["my calls with Alice", "Cancel my calls with Alice", [true, true]],
  ["my call with Alice", "Please", [false, false]],
  ["all calls with Alice", "Cancel my call with Alice", [true, true]],
  ["everything on Tuesday after 2", "Cancel everything on Tuesday after 2", [true]],
])("delete_appointment(%s), when the user said “%s”, ticks %j", async (event, said, ticks) => {
  const { card } = await use("delete_appointment", { event }, { booked: CALLS, said });
  expect(card.items.map(({ chosen }) => chosen)).toEqual(ticks);
});
