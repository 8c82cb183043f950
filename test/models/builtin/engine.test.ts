import { expect, test } from "vitest";
import { world } from "../../fakes/world";

test.each([
  ["What time is it?", "It is **12:00** on Thu 14 Jan in Berlin."],
  ["What time is it in New Zealand?", "**00:00** on Fri 15 Jan"],
  ["东京现在几点了?", "东京现在是1月14日周四 **20:00**。"],
  ["请问现在纽约几点了", "**06:00**"],
  ["What is 3pm Tokyo next Tuesday in Berlin?", "**07:00** on Tue 19 Jan in Berlin"],
  ["What time is it in Berlin when it is 9am in Chicago?", "**16:00** on Thu 14 Jan in Berlin"],
  ["What is 3pm Tokyo on 2040-03-06 in Berlin?", "**07:00** on Tue 6 Mar in Berlin"],
  ["成都现在几点了", "**19:00**"],
  ["北京时间明天下午三点是纽约几点", "**02:00**"],
  ["What's on tomorrow?", "no events"],
  ["When am I free on Monday for an hour?", "09:00–10:00"],
  ["How much caffeine is in green tea?", "needs a language model"],
  ["Will it rain tomorrow at 3pm?", "needs a language model"],
  ["If Jo is free, book lunch tomorrow at 12", "I can't check “If Jo is free”"],
  ["Dentist on 30 February at 9", "doesn't exist"],
])("“%s” is answered with “%s”", async (text, answer) => {
  const { last, card } = await world().say(text);
  expect(last.text).toContain(answer);
  expect(card).toBeUndefined();
});

test.each([
  ["oil change wendesday 3pm", "01-20T15:00 Oil change"],
  ["Gym Monday 7pm", "01-18T19:00 Gym"],
  ["Please put lunch with Sam in my calendar for tomorrow at 12:30", "01-15T12:30 Lunch with Sam"],
  ["Book the dentist on 3 February at 4pm", "02-03T16:00 Dentist"],
  ["Create a 1 hour event called Plan B on Friday at 3 with Nia", "01-15T15:00 Plan B"],
  ["Remind me in 2 minutes to call Jo", "01-14T12:02 Reminder: Call Jo"],
  ["明天下午5:00到6:00 开会", "01-15T17:00 开会"],
  [
    "Find a free slot on Thursday and book an appointment with Alice",
    "01-21T09:00 Appointment with Alice",
  ],
  ["请在周四我的日历中找一个空闲时段,并与Alice预约。", "01-21T09:00 与Alice的会面"],
])("“%s” books %s", async (text, line) => {
  const app = world();
  await app.book(text);
  expect(await app.agenda()).toEqual([line]);
});

test.each([
  "Cancel my appointment with Alice",
  "取消我和Alice的预约",
  "Alice is off sick. Can you cancel my next meeting with her?",
  "cancel it",
])("“%s” cancels that event alone", async (text) => {
  const app = world();
  await app.book("Gym Friday 7pm", "Appointment with Alice Monday 10am", text);
  expect(await app.agenda()).toEqual(["01-15T19:00 Gym"]);
});

test.each([
  ["Move the review to Friday at 3", "01-15T15:00 Review"],
  ["Push back the review by half an hour", "01-18T10:30 Review"],
  ["Rename the review to Retro", "01-18T10:00 Retro"],
  ["把review改到周二下午两点", "01-19T14:00 Review"],
  ["actually, make it 11", "01-18T11:00 Review"],
])("“%s” gives %s", async (text, line) => {
  const app = world();
  await app.book("Review Monday 10am", text);
  expect(await app.agenda()).toEqual([line]);
});

test("it asks for a missing time and books with the answer", async () => {
  const app = world();
  expect((await app.say("Book a meeting with Bob")).last.text).toBe("When should it be?");
  await app.book("tomorrow at 2");
  expect(await app.agenda()).toEqual(["01-15T14:00 Meeting with Bob"]);
});

test("a selection's zone is applied and kept out of the title", async () => {
  const app = world();
  await app.say("Schedule this", {
    text: "Demo Jan 21, 10:00 ET",
    title: "News",
    url: "https://example.com/a",
  });
  await app.press("confirm");
  expect(await app.agenda()).toEqual(["01-21T16:00 Demo"]);
});

test("times are the user's own, in any zone", async () => {
  const [dubai, phoenix] = ["Asia/Dubai", "America/Phoenix"].map((zone) => world({ zone }));
  const { item } = await dubai.say("Call tomorrow at 10");
  expect(new Date(item.review.after.start).toISOString()).toBe("2027-01-15T06:00:00.000Z");
  await phoenix.book("Day off on 20 January");
  const days = await Promise.all(
    [19, 20, 21].map((day) => phoenix.agenda(`2027-01-${day}`, `2027-01-${day + 1}`)),
  );
  expect(days).toEqual([[], ["01-20 Day off"], []]);
});
