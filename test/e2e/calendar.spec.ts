import { ics, vevent } from "../fakes/ics";
import {
  book,
  button,
  cardOf,
  downloaded,
  expect,
  importFile,
  launch,
  say,
  showCalendar,
  storedEvents,
  test,
  upload,
} from "./extension";

const today = Temporal.Now.plainDateISO("Europe/Berlin");
const monday = today.add({ days: 8 - today.dayOfWeek });
const at = (days, time) =>
  `TZID=Europe/Berlin:${monday.add({ days }).toString().replaceAll("-", "")}T${time}00`;
const FILE = ics(
  vevent(
    "UID:1",
    "SUMMARY:Standup",
    `DTSTART;${at(0, "0900")}`,
    "DURATION:PT1H",
    "RRULE:FREQ=DAILY;COUNT=3",
    "LOCATION:https://zoom.us/j/1",
  ),
  vevent("UID:2", "SUMMARY:<b>Review</b>", `DTSTART;${at(0, "1100")}`, "DURATION:PT2H"),
  vevent("UID:3", "SUMMARY:Interview", `DTSTART;${at(0, "1200")}`, "DURATION:PT1H"),
  vevent("SUMMARY:Broken", "DTSTART:20270230T090000Z"),
);
const drawn = (page, name) =>
  page.locator(".ec-event-body").and(page.getByRole("button", { name }));

async function nextWeek(page) {
  await importFile(page, FILE);
  await button(page, "Week").click();
  await button(page, "Later").click();
  await expect(page.locator(".ec-event.inked")).toHaveCount(5);
}

test("a dropped file is previewed, imported once, exported and undone", async ({ panel }) => {
  await showCalendar(panel);
  const dataTransfer = await panel.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "work.ics"));
    return transfer;
  }, FILE);
  await panel.locator(".calendar").dispatchEvent("drop", { dataTransfer });
  await expect(panel.getByRole("dialog")).toContainText(/3 new.*“Broken”.*not a date/);
  expect(await storedEvents(panel)).toEqual([]);
  await button(panel, "Import").click();
  await expect(panel.getByRole("listitem")).toHaveCount(5);
  await expect(panel.getByRole("link", { name: "Join" }).first()).toHaveAttribute(
    "href",
    "https://zoom.us/j/1",
  );

  await upload(panel, "again.ics", FILE);
  await expect(panel.getByRole("dialog")).toContainText("0 new 0 updated 3 already here");
  await button(panel, "Cancel").click();
  expect(await downloaded(panel, "Export calendar")).toMatch(/BEGIN:VTIMEZONE.*SUMMARY:Standup/s);
  await button(panel, "Search").click();
  await panel.getByRole("searchbox").fill("interview");
  await expect(panel.getByRole("listitem")).toHaveText([/Interview/]);
  await button(panel, "Undo").click();
  await expect.poll(() => storedEvents(panel)).toEqual([]);
});

test("the week lays out overlaps, takes a drag, and updates in another window", async ({
  panel,
  extension,
}) => {
  const other = await extension.open("sidepanel");
  await showCalendar(other);
  await panel.bringToFront();
  await nextWeek(panel);
  const [review, interview] = await Promise.all(
    ["<b>Review</b>", "Interview"].map((name) => drawn(panel, name).boundingBox()),
  );
  expect(review.x + review.width).toBeLessThanOrEqual(interview.x + 1);

  const box = await drawn(panel, "Standup").nth(1).boundingBox();
  await panel.mouse.move(box.x + 9, box.y + 9);
  await panel.mouse.down();
  await panel.mouse.move(box.x + 9, box.y + 9 + 2 * box.height, { steps: 6 });
  await panel.mouse.up();
  await expect(panel.getByRole("radio", { name: "This event" })).toBeChecked();
  await button(panel, "Move").click();
  await expect(other.getByRole("listitem").filter({ hasText: "Standup" })).toHaveText([
    /^9:00/,
    /^11:00/,
    /^9:00/,
  ]);

  const friday = await panel.locator(".ec-body .ec-fri").boundingBox();
  await panel.mouse.click(friday.x + friday.width / 2, box.y + 5);
  await panel.getByLabel("Title").fill("Focus");
  await button(panel, "Save").click();
  await expect(drawn(panel, /^Focus, Fri.*9:00 AM–9:30 AM/)).toBeVisible();
});

test("events are made, moved, edited and deleted by keyboard, with Undo", async ({ panel }) => {
  await nextWeek(panel);
  await drawn(panel, "Interview").focus();
  for (const [keys, name] of [
    ["Shift+ArrowRight", /Interview, Tue.*12:00 PM–1:00/],
    ["Shift+ArrowDown", /Interview, Tue.*12:15 PM–1:15/],
    ["Control+Shift+ArrowDown", /Interview, Tue.*12:15 PM–1:30/],
  ]) {
    await panel.keyboard.press(keys);
    await expect(drawn(panel, name)).toBeFocused();
  }
  await panel.keyboard.press("Delete");
  await expect(drawn(panel, "Interview")).toHaveCount(0);
  await panel.keyboard.press("Control+z");
  await drawn(panel, "Interview").press("Enter");
  await button(panel, "Edit").press("Enter");
  await panel.getByLabel("End time").fill("08:00");
  await panel.getByLabel("Title").fill("Chat");
  await panel.keyboard.press("Enter");
  await expect(panel.getByRole("dialog")).toContainText("The end is before the start");
  await panel.getByLabel("End time").fill("14:00");
  await panel.keyboard.press("Enter");
  await expect(drawn(panel, /Chat, Tue.*2:00 PM/)).toBeVisible();

  await panel.keyboard.press("n");
  await expect(panel.getByLabel("Title")).toBeFocused();
  await panel.keyboard.type("Yoga");
  await panel.getByLabel("Repeat").selectOption("Every week");
  await button(panel, "Save").press("Enter");
  await expect
    .poll(() => storedEvents(panel))
    .toContainEqual(expect.objectContaining({ title: "Yoga", rules: ["FREQ=WEEKLY"] }));
});

test("a waiting card is drawn dashed, and is not one of the calendar's items", async ({
  panel,
}) => {
  await say(panel, `Dentist ${monday} 10:00`);
  await expect(cardOf(panel)).toBeVisible();
  await showCalendar(panel);
  await expect(panel.getByRole("button", { name: /Dentist/ })).toBeVisible();
  await expect(panel.getByRole("listitem")).toHaveCount(0);
  await button(panel, "Week").click();
  await expect(panel.locator(".ec-now-indicator")).toHaveCount(1);
  await panel.getByTitle("Pick a day").click();
  for (let day = today.dayOfWeek; day <= 7; day++) await panel.keyboard.press("ArrowRight");
  await panel.keyboard.press("Enter");
  const outline = drawn(panel, "Proposed: Dentist").locator("..");
  await expect(outline).toHaveCSS("border-top-style", "dashed");
  await drawn(panel, "Proposed: Dentist").click();
  await expect(cardOf(panel)).toBeVisible();
});

test("the tools obey the settings, and a backup brings everything back", async ({
  panel,
  extension,
}) => {
  const options = await extension.open("options");
  await options.getByLabel("Home zone").fill("tokyo");
  await options.getByLabel("Work starts").fill("10:00");
  await options.getByLabel("Default length").selectOption("45");
  await options.getByLabel("Gap between meetings").selectOption("15");
  await options.getByLabel("Clock").selectOption("24 hours");
  await options.getByLabel("First day of the week").selectOption("Sunday");
  await expect(options.getByLabel("Home zone")).toHaveValue("Asia/Tokyo");
  const day = monday.add({ days: 7 });
  await book(panel, `Review ${day} 10:00`);
  await say(panel, `Find a free slot on ${day} and book a meeting with Al`);
  await expect(cardOf(panel)).toContainText("11:00–11:45 · Tokyo");
  await showCalendar(panel);
  await button(panel, "Week").click();
  await expect(panel.locator(".ec-col-head").first()).toContainText("Sun");

  const backup = await downloaded(options, "Back up");
  const events = await storedEvents(panel);
  await options.evaluate(() => chrome.storage.local.clear());
  await extension.killWorker(options);
  await options.reload();
  await upload(options, "backup.json", backup);
  await button(options, "Restore").click();
  await expect(options.getByLabel("Default length")).toHaveValue("45");
  expect(await storedEvents(panel)).toEqual(events);
  await panel.reload();
  await expect(cardOf(panel)).toContainText("Meeting with Al");
});

const shown = (worker) =>
  worker.evaluate(async () => Object.keys(await chrome.notifications.getAll()));

test("a reminder shows with the panel closed, and not again after a restart", {
  tag: "@waits",
}, async ({ profile }) => {
  test.setTimeout(200_000);
  const first = await launch({ profile });
  const panel = await first.open("sidepanel");
  await book(panel, "Remind me in 1 minute to call Jo");
  await expect
    .poll(() => first.worker.evaluate(() => chrome.action.getBadgeText({})))
    .toMatch(/^[12]m$/);
  await panel.close();
  await expect.poll(() => shown(first.worker), { timeout: 130_000 }).toHaveLength(1);
  await first.context.close();

  const second = await launch({ profile });
  await expect
    .poll(() => second.worker.evaluate(() => chrome.alarms.get("reminders")))
    .toBeTruthy();
  expect(await shown(second.worker)).toEqual([]);
  await second.context.close();
});

test("a notification's buttons snooze and join", async ({ extension, panel }) => {
  const start = new Date(Date.now() + 9.5 * 60_000).toISOString().replace(/[-:]|\.\d+/g, "");
  const alarm = "BEGIN:VALARM\nACTION:DISPLAY\nTRIGGER:-PT10M\nEND:VALARM";
  await showCalendar(panel);
  await upload(
    panel,
    "call.ics",
    ics(vevent("UID:1", `DTSTART:${start}`, "LOCATION:http://127.0.0.1:9/room", alarm)),
  );
  await button(panel, "Import").click();
  const { worker } = extension;
  await expect.poll(() => shown(worker)).toHaveLength(1);
  const [id] = await shown(worker);
  const press = (index) =>
    worker.evaluate(
      ([id, index]) => chrome.notifications.onButtonClicked.dispatch(id, index),
      [id, index],
    );
  await press(0);
  await expect
    .poll(() =>
      worker.evaluate(async () =>
        Object.keys(JSON.parse((await chrome.storage.local.get()).reminders).data.snoozed),
      ),
    )
    .toEqual([id]);
  expect(await shown(worker)).toEqual([]);
  const [tab] = await Promise.all([extension.context.waitForEvent("page"), press(1)]);
  const history = await (await extension.context.newCDPSession(tab)).send(
    "Page.getNavigationHistory",
  );
  expect(history.entries.at(-1).url).toBe("http://127.0.0.1:9/room");
});
