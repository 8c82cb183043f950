import { expect, test } from "vitest";
import { createSyncer } from "../../../lib/sync/syncer";
import { world } from "../../fakes/world";

const STANDUP = "Standup every weekday at 9am";
const week = (time, ...days) => days.map((day) => `01-${day}T${time} Standup`);

async function after(...texts) {
  const user = world();
  for (const text of texts) await user.say(text);
  return user;
}

test.each([
  ["push it back 30 min", "01-15T10:30 Review"],
  ["bring it forward by an hour", "01-15T09:00 Review"],
  ["next week instead", "01-22T10:00 Review"],
])("“%s” moves the event and keeps its length", async (words, line) => {
  const user = await after("Review tomorrow 10-11am", words, "yes");
  expect(await user.agenda()).toEqual([line]);
  expect((await user.events())[0].timing.seconds).toBe(3600);
});

test.each([
  [["move the standup to 10 from next week on"], [...week("09:00", 15), ...week("10:00", 18, 19)]],
  [
    ["Starting January 19, move the standup to 10"],
    [...week("09:00", 15, 18), ...week("10:00", 19)],
  ],
  [["从1月19日起Standup改到十点"], [...week("09:00", 15, 18), ...week("10:00", 19)]],
  [
    ["move Monday's standup to 10", "just this one"],
    [...week("09:00", 15), ...week("10:00", 18), ...week("09:00", 19)],
  ],
  [
    ["move Monday's standup to 10, only this one"],
    [...week("09:00", 15), ...week("10:00", 18), ...week("09:00", 19)],
  ],
  [
    ["把周一的Standup改到十点，只改这次"],
    [...week("09:00", 15), ...week("10:00", 18), ...week("09:00", 19)],
  ],
  [["move Monday's standup to 10 going forward"], [...week("09:00", 15), ...week("10:00", 18, 19)]],
  [["end the standup after January 18"], week("09:00", 15, 18)],
  [["make the standup every Monday", "all"], week("09:00", 18)],
])("%j changes the series and books nothing new", async (texts, lines) => {
  const user = await after(STANDUP, "yes", ...texts, "yes");
  expect(await user.agenda("2027-01-15", "2027-01-20")).toEqual(lines);
});

test("a count may follow “weekly”", async () => {
  const user = await after("Yoga tomorrow at 6pm weekly, 2 times", "yes");
  expect(await user.agenda()).toEqual(["01-15T18:00 Yoga", "01-22T18:00 Yoga"]);
});

test("cancelling a series in a week offers each of its dates", async () => {
  const user = await after(STANDUP, "yes");
  expect((await user.say("cancel standup next week")).card.items).toHaveLength(5);
});

test.each([
  [
    "When am I free Tuesday with people in New York and Shanghai?",
    ["America/New_York", "Asia/Shanghai"],
  ],
  ["Find an hour next week that works for London and Shanghai", ["Europe/London", "Asia/Shanghai"]],
  ["When can I meet Wei in Shanghai on Tuesday?", ["Asia/Shanghai"]],
  ["Find an hour next week to see Sofia", []],
])("“%s” keeps to those places' hours", async (text, zones) => {
  expect((await world().say(text)).calls[0].result.view.zones).toEqual(zones);
});

test.each([
  [
    ["Lunch with Sam tomorrow at 1", "add Maria too"],
    ["Sam", "Maria"],
  ],
  [["下周三早上九点跟李娜电话会议半小时"], ["李娜"]],
])("%j names only people", async (texts, people) => {
  const { item } = await (await after(...texts)).look();
  expect(item.review.after.attendees?.map(({ name }) => name)).toEqual(people);
});

test("a correction keeps the calendar that was chosen on the card", async () => {
  const user = world();
  const work = { id: "cal_123456789", name: "Work", colour: "green", shown: true, busy: true };
  await createSyncer(user.workspace, fetch).changeCalendarList((calendarList) => ({
    ...calendarList,
    calendars: [...calendarList.calendars, work],
    defaultId: work.id,
  }));
  await user.say("Doctor tomorrow at 11");
  await user.press("adjust", { item: 0, calendar: "local" });
  expect((await user.say("make it 1pm")).item.change.event.uid).not.toContain(work.id);
});
