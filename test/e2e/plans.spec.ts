import AxeBuilder from "@axe-core/playwright";
import { ics } from "../fakes/ics";
import {
  askWorker,
  book,
  button,
  cardOf,
  downloaded,
  expect,
  importFile,
  say,
  shot,
  showCalendar,
  storedEvents,
  test,
} from "./extension";

const today = Temporal.Now.plainDateISO("Europe/Berlin");
const monday = today.add({ days: 8 - today.dayOfWeek });
const stamp = (time) => time.toString({ smallestUnit: "second" }).replace(/[-:]/g, "");
const event = (title, start, minutes, ...more) =>
  [
    "BEGIN:VEVENT",
    `UID:${title}${stamp(start)}`,
    `SUMMARY:${title}`,
    `DTSTART;TZID=Europe/Berlin:${stamp(start)}`,
    `DURATION:PT${minutes}M`,
    ...more,
    "END:VEVENT",
  ].join("\r\n");
const at = (days, time) => monday.add({ days }).toPlainDateTime(time);
const soon = (minutes) =>
  Temporal.Now.plainDateTimeISO("Europe/Berlin")
    .add({ minutes })
    .round({ smallestUnit: "minute", roundingIncrement: 5 });

const WEEK = () =>
  ics(
    [
      event("Design review", soon(25), 45, "LOCATION:https://meet.google.com/abc-defg-hij"),
      event("Hiring sync", soon(120), 30),
      event("Standup", at(0, "09:00"), 15, "RRULE:FREQ=DAILY;COUNT=5"),
      event("Quarterly planning", at(0, "10:00"), 120),
      event("Vendor call", at(0, "11:00"), 60),
      event("Lunch with Noor", at(1, "12:30"), 60),
      event("Budget talk", at(1, "14:00"), 45),
      event("Board prep", at(1, "16:00"), 60, "ORGANIZER;CN=Bob Ng:mailto:bob@example.org"),
      event("Workshop", at(3, "13:00"), 180),
    ].join("\r\n"),
  );

async function busyWeek(panel) {
  await importFile(panel, WEEK());
  await panel.getByRole("tab", { name: "Chat" }).click();
}

async function looksRight(page, name) {
  await shot(page, name);
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.map(
      ({ id, nodes }) => `${id} ${nodes[0].html}`,
    ),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

test("a week is planned, replanned and held, and a new chat opens on it", async ({
  extension,
  panel,
}) => {
  await panel.setViewportSize({ width: 320, height: 720 });
  await busyWeek(panel);
  await book(panel, "Priya is in Bangalore");
  await book(panel, "No meetings before 10");
  await shot(panel, "remembered");
  await say(panel, "Find 6 hours for the report next week");
  await expect(cardOf(panel).locator(".plan-week .pencilled")).toHaveCount(3);
  await looksRight(panel, "plan");
  await button(cardOf(panel), "Confirm").click();
  await say(panel, `I'm sick on ${monday.add({ days: 1 })}, move what can be moved`);
  await expect(cardOf(panel)).toContainText(/Skipped.*Bob Ng.? organises it/);
  await looksRight(panel, "replan");
  await button(cardOf(panel), "Decline").click();
  await say(panel, "Offer Priya three times next week");
  await expect(cardOf(panel)).toContainText("Kolkata time");
  await looksRight(panel, "holds");
  await button(cardOf(panel), "Confirm").click();

  await panel.setViewportSize({ width: 400, height: 720 });
  await button(panel, "New chat").click();
  await expect(panel.locator(".next")).toContainText(/in \d+ minutes.*Design review.*Join/);
  await looksRight(panel, "today");
  await panel.locator(".asks .chip").nth(1).press("Enter");
  await shot(panel, "taken");
  await button(cardOf(panel), "Confirm").click();
  await expect
    .poll(async () => (await storedEvents(panel)).filter(({ title }) => /Priya/.test(title)).length)
    .toBe(1);

  await say(panel, "I'm running 20 minutes late");
  await expect(cardOf(panel).or(panel.getByText(/nothing to move|could not move/))).toBeVisible();
  await shot(panel, "late");

  const settings = await extension.open("options");
  await settings.getByRole("button", { name: /^Forget: .?Priya/ }).click();
  await expect(settings.locator(".remembered")).toHaveText([/No meetings/]);
});

test("blocks make way, what does not fit is one click, and offered times are held and taken", async ({
  extension,
  panel,
}) => {
  await say(panel, `Find 10 hours for the thesis from ${monday} to ${monday}`);
  await expect(cardOf(panel)).toContainText("2 hours did not fit.");
  await shot(panel, "short");
  await cardOf(panel)
    .getByRole("button", { name: /^Fit it all by Tue/ })
    .press("Enter");
  await expect(cardOf(panel)).not.toContainText("did not fit");
  await button(cardOf(panel), "Confirm").press("Enter");
  await expect(button(panel, "Undo")).toBeVisible();
  await say(panel, `Call with Jo on ${monday} at 9:30am`);
  await expect(cardOf(panel)).toContainText("This block is flexible, so it makes way.");
  await shot(panel, "yields");
  await cardOf(panel).locator(".plan-row input").press("Space");
  await expect(cardOf(panel)).toContainText("Clashes with");
  await button(cardOf(panel), "Confirm").click();
  await button(panel, "New chat").click();
  await button(panel, "Move the block").click();
  await expect(cardOf(panel)).toContainText("Thesis");
  await expect(cardOf(panel)).not.toContainText("Clashes with");

  const schedule = (text) =>
    askWorker(panel, "currentThread").then((threadId) =>
      askWorker(panel, "schedule", { threadId, title: "", text }),
    );
  await schedule(
    "Hi,\n\nCould you send me some times that work for you next week? I'm in New York.\n\nThanks,\nSam",
  );
  await button(panel, "Hold these times").click();
  await button(cardOf(panel).filter({ hasText: "Hold: Meeting with Sam" }), "Confirm").click();
  await expect(panel.getByText("The times are held.")).toBeVisible();
  await schedule(`Hi,\n\n${monday.add({ days: 2 })} at 9am works for me.\n\nSam`);
  await button(cardOf(panel).filter({ has: panel.locator("del") }), "Confirm").click();
  await expect
    .poll(async () =>
      (await storedEvents(panel)).flatMap(({ title }) => (/Sam/.test(title) ? title : [])),
    )
    .toEqual(["Meeting with Sam"]);

  await book(panel, "Lunch is 12 to 1");
  expect(await downloaded(await extension.open("options"), "Back up")).toMatch(
    /"reserved".*"12:00".*"Lunch"/s,
  );
});

test("a tab has the calendar with the chat beside it, a month, and a drag to the all-day row", async ({
  extension,
  panel,
}) => {
  await busyWeek(panel);
  await showCalendar(panel);
  await panel.getByTitle("Pick a day").click();
  await expect(panel.locator("[data-busy=true]").first()).toBeVisible();
  await shot(panel, "picker");
  await panel.getByTitle("Pick a day").click();
  await button(panel, "Month").click();
  await looksRight(panel, "month-narrow");
  await button(panel, "Week").click();
  await button(panel, "Later").click();
  await looksRight(panel, "week-narrow");
  const vendor = await panel.getByRole("button", { name: /^Vendor call/ }).boundingBox();
  expect(vendor.width).toBeGreaterThan(36);

  const [tab] = await Promise.all([
    extension.context.waitForEvent("page"),
    button(panel, "Open in a tab").click(),
  ]);
  await tab.setViewportSize({ width: 1200, height: 760 });
  await button(tab, "Week").click();
  await button(tab, "Later").click();
  await say(tab, "Find 6 hours for the report next week");
  await expect(tab.locator(".ec-event.pencilled")).toHaveCount(3);
  await looksRight(tab, "tab");
  await button(tab, "New chat").click();
  await expect(tab.locator(".ec-event.pencilled")).toHaveCount(0);

  const [from, to] = await Promise.all([
    tab.locator(".ec-event", { hasText: "Workshop" }).boundingBox(),
    tab.locator(".ec-all-day .ec-day").nth(4).boundingBox(),
  ]);
  await tab.mouse.move(from.x + 20, from.y + 20);
  await tab.mouse.down();
  await tab.mouse.move(to.x + 20, to.y + to.height / 2, { steps: 8 });
  await tab.mouse.up();
  await expect
    .poll(async () => (await storedEvents(tab)).find(({ title }) => title === "Workshop").timing)
    .toEqual({ start: `${monday.add({ days: 4 })}`, days: 1 });
  await button(tab, "Month").click();
  await looksRight(tab, "month");
});

test.describe("in Chinese", () => {
  test.use({ language: "zh_CN" });
  test("the first screen's plan is drawn, and zones have Chinese names", async ({ panel }) => {
    await expect(panel.locator(".examples button")).toHaveCount(4);
    test.skip(
      await panel.evaluate(() => !chrome.i18n.getUILanguage().startsWith("zh")),
      "No language pack",
    );
    await shot(panel, "zh-today");
    await panel.locator(".examples button").last().click();
    await expect(panel.locator(".plan-week .pencilled")).toHaveCount(3);
    await shot(panel, "zh-plan");
    await panel.getByRole("textbox").fill("小王人在纽约");
    await panel.keyboard.press("Enter");
    await expect(panel.locator(".proposal")).toContainText(/使用(?:纽约|北美东部)时间/);
    await panel.getByRole("textbox").fill("明天下午三点开会，再把跳伞课取消");
    await panel.keyboard.press("Enter");
    await expect(panel.getByText(/^未列入卡片：没有找到/)).toBeVisible();
    await shot(panel, "zh-error");
  });
});
