import { describe, expect, test } from "vitest";
import { having, use } from "../fakes/week";

describe("the built-in engine answers in one sentence", () => {
  test.each([
    ["What's on tomorrow?", "You have **3 events** for Fri 15 Jan."],
    [
      "How many hours of meetings do I have tomorrow?",
      "You have **2 hours 45 minutes** booked for Fri 15 Jan, in 3 events.",
    ],
    ["Where is the dentist?", "“Dentist” is at **Elm Street**."],
    ["Who is the workshop with?", "“Workshop” is with **Ola**."],
    ["How long until my flight?", "“Flight to Oslo” starts in **6 days**."],
    ["When did I last see Mira?", "The last was “Coffee”, on **Tue 5 Jan · 09:00–09:30**."],
    ["Any clashes this week?", "Yes: “Dentist” overlaps “Workshop” on **Friday 15 Jan**."],
    [
      "Which day next week is the busiest?",
      "Your busiest day is **Wednesday 20 Jan**, with 2 hours in 1 event.",
    ],
    ["What's next?", "“Standup” is on **Fri 15 Jan · 09:00–09:15**."],
    ["Am I free tomorrow at 11?", "Yes, you are **free** on Fri 15 Jan · 11:00–11:30."],
    ["When was the coffee with Mira?", "The last was “Coffee”, on **Tue 5 Jan · 09:00–09:30**."],
    [
      "Does the dentist clash with anything?",
      "Yes: “Dentist” overlaps “Workshop” on **Friday 15 Jan**.",
    ],
    ["Who am I meeting tomorrow?", "“Workshop” is with **Ola**."],
    [
      "Am I free tomorrow afternoon?",
      "You have **2 events** then. Your first free slot is **Fri 15 Jan · 12:00–12:30**.",
    ],
    ["Where is it?", "Which event do you mean?"],
    ["周会是几点", "“产品周会”在 **1月19日周二 · 10:00–11:00**。"],
  ])("%s", async (text, answer) => {
    expect((await (await having()).say(text)).last.text).toBe(answer);
  });
});

test("an event that overlaps nothing has no clashes, whatever others have", async () => {
  const { calls } = await use("check_calendar", { search: "flight", question: "clashes" });
  expect(calls[0].result.view.events).toEqual([]);
});

test("a search that names only a time is about that time", async () => {
  const { calls } = await use("check_calendar", { search: "下周会议", question: "count" });
  expect(calls[0].result.view.events).toHaveLength(4);
});

test("a day with more events than the busiest is named too", async () => {
  const user = await having();
  await user.make({ title: "Call", start: "2027-01-18T11:00", minutes: 15 });
  expect((await user.say("Which day next week is the busiest?")).last.text).toBe(
    "Your busiest day is **Wednesday 20 Jan**, with 2 hours in 1 event. **Monday 18 Jan** has the most events: 2.",
  );
});
