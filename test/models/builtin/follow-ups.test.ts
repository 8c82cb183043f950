import { expect, test } from "vitest";
import { formatSpan } from "../../../lib/time/format";
import { instant, world } from "../../fakes/world";

const [BOILER, QUIZ] = ["01-19T09:00 Boiler service", "01-19T19:00 Pub quiz"];

async function after(...texts) {
  const user = world();
  await user.make({ title: "Boiler service", start: "2027-01-19T09:00", minutes: 90 });
  await user.make({
    title: "Pub quiz",
    start: "2027-01-19T19:00",
    minutes: 120,
    place: "The Swan",
  });
  await user.make({ title: "Lunch with Ines", start: "2027-01-07T12:00", place: "Tasca" });
  for (const text of texts) await user.say(text);
  return user;
}
const ahead = (user) => user.agenda("2027-01-14", "2027-02-15");

test.each([
  [["squash tomorrow at 5pm", "not tomorrow, Monday", "yes"], "01-18T17:00 Squash"],
  [["squash on Saturday at 8", "in the evening", "yes"], "01-16T20:00 Squash"],
  [["squash on Saturday at 8", "pm", "yes"], "01-16T20:00 Squash"],
  [["when is the pub quiz?", "book a taxi 30 minutes before it", "yes"], "01-19T18:30 Taxi"],
  [
    ["when is the pub quiz?", "add revision at 4pm the day before it", "yes"],
    "01-18T16:00 Revision",
  ],
  [
    ["what is 6pm Tokyo time tomorrow for me?", "book a webinar for then", "yes"],
    "01-15T10:00 Webinar",
  ],
  [
    ["when is the pub quiz?", "add revision the night before, 7 to 9", "yes"],
    "01-18T19:00 Revision",
  ],
  [["pub quiz是哪天", "前一天上午十点加个复习", "确认"], "01-18T10:00 复习"],
  [
    ["squash on Monday at 5pm", "yes", "undo", "put it on Friday instead", "yes"],
    "01-15T17:00 Squash",
  ],
  [["squash on Sunday at 4pm, sorry, 5pm", "yes"], "01-17T17:00 Squash"],
  [["book a piano tuning", "Monday at 11am", "yes"], "01-18T11:00 Piano tuning"],
])("%j adds %s", async (texts, line) => {
  expect(await ahead(await after(...texts))).toEqual([line, BOILER, QUIZ].sort());
});

test("a booking that carries on from the last stays on its day", async () => {
  const user = await after("swim on Sunday at 10am", "yes", "and then brunch at 11:30am", "yes");
  expect(await ahead(user)).toEqual(["01-17T10:00 Swim", "01-17T11:30 Brunch", BOILER, QUIZ]);
});

test.each([
  [
    ["cancel yoga on 25 Jan", "yes", "same for the week after"],
    ["01-18", "02-08"],
  ],
  [
    ["cancel yoga on 25 Jan", "yes", "the one after too"],
    ["01-18", "02-08"],
  ],
  [["cancel yoga on Jan 18 and 25"], ["02-01", "02-08"]],
  [
    ["取消1月18号的yoga", "不对，是25号那次"],
    ["01-18", "02-01", "02-08"],
  ],
])("%j leaves a series on %j", async (texts, days) => {
  const user = world();
  await user.make({ title: "Yoga", start: "2027-01-18T07:00", repeat: "weekly" });
  for (const text of [...texts, "yes"]) await user.say(text);
  expect(await ahead(user)).toEqual(days.map((day) => `${day}T07:00 Yoga`));
});

test("a list of days that says its month once books each of them", async () => {
  const user = await after("Induction Feb 2, 3 and 4 at 3pm", "yes");
  expect((await ahead(user)).slice(2)).toEqual(
    [2, 3, 4].map((day) => `02-0${day}T15:00 Induction`),
  );
});

test("two days in a row make one all-day event longer", async () => {
  const user = await after("office closed 2 Feb, all day", "make it the 2nd and 3rd");
  expect((await user.look()).item.change.event.timing).toMatchObject({
    start: "2027-02-02",
    days: 2,
  });
});

test("a slot that was just freed can be filled", async () => {
  const user = await after("cancel the pub quiz", "yes", "put yoga in that slot", "yes");
  expect(await ahead(user)).toEqual([BOILER, "01-19T19:00 Yoga"]);
});

test("after Undo, “it” is the event as it stands again", async () => {
  const user = await after("cancel the pub quiz", "yes", "undo", "move it to 8pm", "yes");
  expect(await ahead(user)).toEqual([BOILER, "01-19T20:00 Pub quiz"]);
});

test.each([
  ["yes, cancel it", [BOILER]],
  ["确认删除", [BOILER]],
  ["wait, keep the pub quiz", [BOILER, QUIZ]],
])("“%s” closes a card that cancels, and leaves %j", async (text, lines) => {
  const user = await after("cancel the pub quiz", text);
  expect((await user.look()).card.state).not.toBe("waiting");
  expect(await ahead(user)).toEqual(lines);
});

test.each([
  ["move the pub quiz to 8pm", "yes, cancel it"],
  ["cancel the pub quiz", "ok cancel"],
])("after “%s”, “%s” confirms nothing", async (...texts) =>
  expect(await ahead(await after(...texts))).toEqual([BOILER, QUIZ]),
);

test.each([
  [["when is the pub quiz?", "what time does it finish?"], "21:00"],
  [["boiler service 改到十点", "确认", "几点结束？"], "11:30"],
  [["what's on Tuesday?", "where is the evening one?"], "The Swan"],
  [["what's on Monday?", "and the day after?"], "Tue 19 Jan"],
  [["what time is it in Lima?", "Tbilisi?"], "15:00"],
  [["where was my lunch with Ines?"], "Tasca"],
])("%j is answered with %s", async (texts, words) => {
  expect((await (await after(...texts)).look()).last.text).toContain(words);
});

test("a tool counts no time from a bare “it”", async () => {
  const user = await after();
  await expect(user.make({ title: "Taxi", start: "right before it" })).rejects.toThrow(
    "No event matches “it”",
  );
});

test.each([
  ["When am I free next week?", "Book", "en-GB", "Meeting"],
  ["下周什么时候有空？", "预约", "zh-CN", "会议"],
])(
  "after “%s”, a click on a slot of any day proposes just that",
  async (text, verb, locale, title) => {
    for (let day = 18; day < 25; day++) {
      const start = instant(`2027-01-${day}T${day - 8}:30`);
      const slot = { start, end: start + 1_800_000 };
      const words = formatSpan(slot, { zone: "Europe/Berlin", locale, hour12: true });
      const user = world();
      await user.say(text);
      expect((await user.say(`${verb} ${words}`)).item.review.after).toMatchObject({
        title,
        ...slot,
      });
    }
  },
);
