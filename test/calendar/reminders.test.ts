import { expect, test } from "vitest";
import { review, snoozing } from "../../lib/calendar/reminders";
import { countdown } from "../../lib/calendar/views/badge";
import { MINUTE } from "../../lib/time/zones";
import { instant, world } from "../fakes/world";

async function watching(...requests) {
  const here = world();
  await here.book(...requests);
  const state = { log: undefined, due: [] };
  async function at(time) {
    here.clock.now = instant(`2027-01-${time}`);
    Object.assign(state, review(state.log, "", await here.workspace.context()));
    return state.due.map(({ event }) => event.title);
  }
  await at("14T12:00");
  return { ...here, at, state };
}

test("a reminder comes when it is due, once, and again after Snooze", async () => {
  const { at, state, clock } = await watching("Call today at 3pm");
  expect(state.log.next).toBe(instant("2027-01-14T14:50"));
  expect([await at("14T14:49"), await at("14T14:50")]).toEqual([[], ["Call"]]);
  state.log = snoozing(state.log, state.due[0].id, clock.now);
  expect([await at("14T14:51"), await at("14T14:55"), await at("14T14:56")]).toEqual([
    [],
    ["Call"],
    [],
  ]);
});

test("what was missed in a sleep comes on waking, once", async () => {
  const { at } = await watching("Call today at 3pm", "Gym today at 7pm");
  expect([await at("15T08:00"), await at("15T08:01")]).toEqual([["Call", "Gym"], []]);
});

test("a moved event reminds again, and a renamed one does not", async () => {
  const { at, book } = await watching("Call today at 3pm");
  await at("14T14:50");
  await book("Rename the call to Chat");
  expect(await at("14T14:51")).toEqual([]);
  await book("Move the chat to 4pm");
  expect(await at("14T15:50")).toEqual(["Chat"]);
});

test("the badge counts down in hours, to the nearest, and then in minutes", () =>
  expect([800, 140, 118, 100, 99, 1].map((minutes) => countdown(minutes * MINUTE, 0).text)).toEqual(
    ["", "2h", "2h", "2h", "99m", "1m"],
  ));

test("an event that is made inside its reminder time reminds at once, and once", async () => {
  const { at, book } = await watching();
  await at("14T14:55");
  await book("Call today at 3pm");
  expect([await at("14T14:56"), await at("14T14:57")]).toEqual([["Call"], []]);
});
