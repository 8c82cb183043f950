import { call } from "../fakes/endpoint";
import { book, button, cardOf, expect, lastReply, say, storedEvents, test } from "./extension";

test.describe("in Dubai", () => {
  test.use({ zone: "Asia/Dubai" });
  test("the card names the zone, and the stored time is Dubai's", async ({ panel }) => {
    await say(panel, "Call tomorrow at 10");
    await expect(cardOf(panel)).toContainText("10:00 AM–10:30 AM · Dubai");
    await button(panel, "Confirm").click();
    await expect
      .poll(() => storedEvents(panel))
      .toMatchObject([
        { timing: { start: expect.stringMatching(/T10:00:00/), zone: "Asia/Dubai" } },
      ]);
  });
});

test.describe("in Phoenix", () => {
  test.use({ zone: "America/Phoenix" });
  test("a day off is listed on its own day alone", async ({ panel }) => {
    await book(panel, "Day off next Wednesday");
    await panel.getByRole("tab", { name: "Calendar" }).click();
    const calendar = panel.getByRole("tabpanel", { name: "Calendar" });
    await expect(calendar.getByRole("listitem")).toHaveText([/All day.*Day off/]);
    await expect(calendar.locator(".agenda h2")).toHaveText([/^Wed/]);
  });
});

test("the card shows the day and its warnings, and can be edited, confirmed and undone", async ({
  panel,
}) => {
  await book(panel, "Gym tomorrow 3pm");
  await say(panel, "Gym tomorrow 3pm");
  const card = cardOf(panel);
  await expect(card).toContainText(/Possible duplicate.*Clashes with “Gym”/);
  await expect(card.getByRole("img", { name: "That day: Gym, 3:00 PM–3:30 PM" })).toBeVisible();
  await button(card, "Edit").click();
  await card.getByLabel("Title").fill("Swim");
  await card.getByLabel("Start time").fill("16:00");
  await button(card, "Save").click();
  await expect(card).toContainText(/Swim.*4:00 PM–4:30 PM/);
  await expect(card).not.toContainText("Clashes");
  await button(card, "Confirm").click();
  await expect(button(panel, "Undo")).toHaveCount(2);
  await button(panel, "Undo").last().click();
  await expect.poll(() => storedEvents(panel)).toMatchObject([{ title: "Gym" }]);
});

test("“make it 4pm” closes the card and opens a new one", async ({ panel }) => {
  await say(panel, "Call with Jo tomorrow at 3pm");
  await expect(cardOf(panel)).toBeVisible();
  await say(panel, "make it 4pm");
  await expect(cardOf(panel)).toHaveText([/Call with Jo.*4:00 PM–4:30 PM/]);
  expect(await storedEvents(panel)).toEqual([]);
});

test("a year in the past is one click from the coming one", async ({ endpoint, panel }) => {
  endpoint.script.push({
    calls: [call("make_appointment", { title: "Haircut", start: "2024-02-03T16:00" })],
  });
  await say(panel, "Haircut 3 February at 4pm");
  await expect(cardOf(panel)).toContainText("in the past");
  await panel.getByRole("button", { name: /^Use .*Feb 3/ }).click();
  await expect(cardOf(panel)).not.toContainText(/in the past|2024/);
});

test("a model that only says “Booked!” gets no receipt", async ({ endpoint, panel }) => {
  endpoint.script.push("Booked!");
  await say(panel, "Gym Monday 7pm");
  await expect(panel.getByText("Your calendar was not changed")).toBeVisible();
  await expect(button(panel, "Undo")).toHaveCount(0);
  expect(await storedEvents(panel)).toEqual([]);
});

test("after Decline and a reopened panel, the endpoint accepts the history", async ({
  extension,
  endpoint,
  panel,
}) => {
  endpoint.script.push(
    { calls: [call("make_appointment", { title: "Gym", start: "Monday 7pm" })] },
    "As you wish.",
    "Any time.",
  );
  await say(panel, "Gym Monday 7pm");
  await button(panel, "Decline").click();
  await expect(lastReply(panel)).toHaveText("As you wish.");
  await panel.close();
  const reopened = await extension.open("sidepanel");
  await say(reopened, "thanks");
  await expect(lastReply(reopened)).toHaveText("Any time.");
  expect(endpoint.requests[2].messages[3]).toMatchObject({
    role: "tool",
    content: expect.stringContaining("declined"),
  });
});
