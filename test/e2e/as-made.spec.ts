import { call } from "../fakes/endpoint";
import { book, button, cardOf, expect, say, test } from "./extension";

const make = (input) => call("make_appointment", { title: "X", ...input });
const ROWS = [
  [
    "Book prep 30 min before my 3pm tomorrow",
    make({ start: "tomorrow at 2:30pm" }),
    [/2:30\D+3:00/],
  ],
  [
    "I have an early gym class, so push my standup back 30 minutes",
    call("update_appointment", { event: "my standup", shift_minutes: 30 }),
    [/10:00\D+10:30/],
  ],
  [
    "Gym Wednesday 7am, I have a 20 minute drive",
    make({ start: "Wednesday 7am", minutes: 60 }),
    [/7:00\D+8:00/],
  ],
  [
    "Exam Wednesday 9am, book revision for the previous evening",
    make({ start: "Tuesday 7pm" }),
    [/Tue.*7:00\D+7:30/],
  ],
  [
    "Termin am 15. Januar 2040 um 15 Uhr New Yorker Zeit, erinnere mich 20 Minuten vorher",
    make({ start: "2040-01-15T15:00", timezone: "America/New_York", reminder_minutes: 20 }),
    [/9:00\D+9:30/, /New York/, /20 min/],
  ],
];

test("an endpoint's calls reach the card as they were made", async ({ endpoint, panel }) => {
  endpoint.script.push({ calls: [make({ title: "Standup", start: "tomorrow 9:30am" })] }, "Done.");
  await book(panel, "Standup tomorrow at 9:30am");
  await expect(panel.getByText("Done.")).toBeVisible();
  for (const [message, made, shown] of ROWS) {
    endpoint.script.push({ calls: [made] }, `Left: ${message}`);
    await say(panel, message);
    for (const text of shown) await expect(cardOf(panel)).toContainText(text);
    await button(cardOf(panel), "Decline").click();
    await expect(panel.getByText(`Left: ${message}`)).toBeVisible();
  }
  endpoint.script.push(
    { calls: [call("get_current_time", { timezone: "Tokyo" })] },
    (result) => result,
  );
  await say(panel, "What time is it in Tokyo? I'm in London");
  await expect(panel.locator(".reply").last()).toContainText("Asia/Tokyo");
});
