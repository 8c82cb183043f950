import { ics, vevent } from "../fakes/ics";
import {
  button,
  expect,
  importFile,
  say,
  shot,
  showCalendar,
  storedEvents,
  test,
} from "./extension";

const day = (days) =>
  Temporal.Now.plainDateISO("Europe/Berlin").add({ days }).toString().replaceAll("-", "");
const event = (title, days, ...more) =>
  vevent(`UID:${title}`, `SUMMARY:${title}`, `DTSTART:${day(days)}T090000Z`, ...more);

test("the agenda shows each day of a long event, notes as text, and keeps its place", async ({
  panel,
}) => {
  const notes = '<b>Bring</b> slides<br><a href="https://example.org/plan">The plan</a><img src=x>';
  await importFile(
    panel,
    ics(
      event("Offsite", 1, "DURATION:P2DT3H", `DESCRIPTION:${notes}`),
      event("Pills", 4, "RRULE:FREQ=DAILY;COUNT=10", `EXDATE:${day(4)}T090000Z`),
    ),
  );
  await expect(panel.getByRole("button", { name: /Offsite/ })).toHaveText([
    /AM/,
    /^All day/,
    /^Until/,
  ]);
  await expect(panel.getByRole("listitem")).toHaveCount(10);
  await shot(panel, "long-event");
  await panel
    .getByRole("button", { name: /Offsite/ })
    .last()
    .click();
  await expect(panel.getByRole("dialog")).toContainText("Bring slides");
  await expect(panel.getByRole("link", { name: "The plan" })).toHaveAttribute(
    "href",
    "https://example.org/plan",
  );
  await shot(panel, "notes");
  await panel.keyboard.press("Escape");

  await button(panel, "Show later days").scrollIntoViewIfNeeded();
  await expect(panel.locator(".agenda h2").first()).not.toBeInViewport();
  await button(panel, "Today").click();
  await expect(panel.locator(".agenda h2").first()).toBeInViewport();
  const firstPills = await panel
    .locator(".agenda h2")
    .nth(3)
    .evaluate((h2) => h2.firstChild.data);

  await button(panel, "Week").click();
  await panel.getByRole("tab", { name: "Chat" }).click();
  await showCalendar(panel);
  await expect(button(panel, "Week")).toHaveAttribute("aria-pressed", "true");
  await button(panel, "Search").click();
  await panel.getByRole("searchbox").fill("pills");
  await expect(panel.locator(".agenda h2").first()).toContainText(firstPills);
});

test("a title cannot turn a reply round, and a series that is left out is named", async ({
  panel,
}) => {
  await importFile(
    panel,
    ics(
      event("Odd\u202e one", 1),
      vevent("UID:long", `SUMMARY:${"Very long ".repeat(300)}`, `DTSTART:${day(1)}T110000Z`),
      vevent("UID:dense", "SUMMARY:Tick", "DTSTART:20150101T000000Z", "RRULE:FREQ=SECONDLY"),
    ),
  );
  await panel.getByRole("tab", { name: "Chat" }).click();
  await say(panel, "What's on tomorrow?");
  await expect(panel.getByText("“Tick” repeats too often").last()).toBeVisible();
  await expect(panel.locator(".reply").last()).toContainText("may be missing");
  const text = await panel.getByRole("tabpanel", { name: "Chat" }).innerText();
  expect(text).toContain("Odd one");
  expect(text.length).toBeLessThan(1000);
  await shot(panel, "bidi");
});

test("a drop lands on its hour when the browser's clock changes and the home clock does not", async ({
  panel,
  extension,
}) => {
  const options = await extension.open("options");
  await options.getByLabel("Home zone").fill("Tokyo");
  await options.getByLabel("Home zone").blur();
  await options.getByLabel("First day of the week").selectOption("Monday");
  await options.getByLabel("Clock").selectOption("24 hours");
  await expect(options.getByLabel("Home zone")).toHaveValue("Asia/Tokyo");
  await panel.bringToFront();
  // Berlin skips 02:00 to 03:00 on Sunday 25 March 2040.
  await panel.clock.setFixedTime("2040-03-22T03:00:00Z");
  await panel.reload();
  await importFile(
    panel,
    ics(
      vevent(
        "UID:a",
        "SUMMARY:Release",
        "DTSTART;TZID=Asia/Tokyo:20400324T023000",
        "DURATION:PT1H",
      ),
    ),
  );
  await button(panel, "Week").click();
  const drawn = panel.locator(".ec-event.inked");
  await drawn.scrollIntoViewIfNeeded();
  const { x, y, width } = await drawn.boundingBox();
  await panel.mouse.move(x + 9, y + 9);
  await panel.mouse.down();
  await panel.mouse.move(x + 15 + width, y + 9, { steps: 6 });
  await panel.mouse.up();
  await expect
    .poll(() => storedEvents(panel))
    .toMatchObject([{ timing: { start: "2040-03-25T02:30:00", seconds: 3600 } }]);
});

test("an event made inside its reminder time reminds, and the badge rounds", async ({
  panel,
  extension: { worker },
}) => {
  const badge = () => worker.evaluate(() => chrome.action.getBadgeText({}));
  for (const [text, shown] of [
    ["Call with Jo in 118 minutes", /^2h$/],
    ["Call with Al in 4 minutes", /^[345]m$/],
  ]) {
    await say(panel, text);
    await button(panel, "Confirm").click();
    await expect.poll(badge).toMatch(shown);
  }
  await expect
    .poll(() => worker.evaluate(async () => Object.keys(await chrome.notifications.getAll())))
    .toHaveLength(1);
});
