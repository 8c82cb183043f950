import { call } from "../fakes/endpoint";
import {
  book,
  button,
  cardOf,
  expect,
  lastReply,
  say,
  shot,
  storedEvents,
  test,
} from "./extension";

test("a card waits through a question, and “yes” books what its open form shows", async ({
  panel,
}) => {
  await say(panel, "Call with Jo tomorrow at 3pm");
  await button(cardOf(panel), "Edit").click();
  await cardOf(panel).getByLabel("Title").fill("Pitch");
  await say(panel, "What time is it in Tokyo?");
  await expect(lastReply(panel)).toContainText("Tokyo");
  await expect(cardOf(panel)).toContainText("Pitch");
  await expect(button(cardOf(panel), "Confirm")).toBeInViewport();
  await shot(panel, "card-after-question");

  await button(cardOf(panel), "Edit").click();
  await cardOf(panel).getByLabel("Start time").fill("16:00");
  await say(panel, "yes");
  await expect
    .poll(() => storedEvents(panel))
    .toMatchObject([{ title: "Pitch", timing: { start: expect.stringMatching(/T16:00/) } }]);
  await say(panel, "undo");
  await expect(lastReply(panel)).toHaveText("Undone.");
  await expect(panel.getByText("Booked")).toHaveCount(0);
  expect(await storedEvents(panel)).toEqual([]);
});

test("a question from the engine has an answer to click, and an answer is drawn", async ({
  panel,
}) => {
  await say(panel, "Book a meeting with Bob tomorrow in room 4");
  await expect(lastReply(panel)).toHaveText("What time should it be?");
  await shot(panel, "choices");
  await panel.getByRole("button", { name: /first free slot/ }).click();
  await button(cardOf(panel), "Confirm").click();
  await say(panel, "Where is my meeting with Bob?");
  await expect(lastReply(panel)).toHaveText("“Meeting with Bob” is at room 4.");
  await expect(panel.locator(".reply + .result .listed")).toContainText(/room 4.*Bob/);
  await shot(panel, "answer");
});

test("an event that fits only in part is not cancelled until it is ticked", async ({ panel }) => {
  await book(panel, "Design review tomorrow at 3pm");
  await say(panel, "Cancel the budget review");
  await expect(button(cardOf(panel), "Confirm")).toBeDisabled();
  await shot(panel, "unsure");
  await cardOf(panel).getByRole("checkbox").click();
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(() => storedEvents(panel)).toEqual([]);
});

test("the reader's own reading is one click from a model's call", async ({ endpoint, panel }) => {
  endpoint.script.push({
    calls: [call("make_appointment", { title: "Gym", start: "next Monday 7pm" })],
  });
  await say(panel, "Book the gym next Tuesday at 7pm");
  await expect(cardOf(panel)).toContainText(/Mon.*Did you mean next Tuesday at 7pm\?/);
  await shot(panel, "did-you-mean");
  await cardOf(panel)
    .getByRole("button", { name: /^Use Tue/ })
    .click();
  await expect(cardOf(panel)).not.toContainText("Mon");
});

test("a question about a free afternoon shows what is booked, above the slots", async ({
  panel,
}) => {
  await book(panel, "Dentist next Tuesday at 3pm");
  await say(panel, "Am I free next Tuesday afternoon?");
  await expect(lastReply(panel)).toContainText("You have 1 event then. Your first free slot is");
  await expect(panel.locator(".result .listed")).toContainText("Dentist");
  await shot(panel, "free-afternoon");
});
