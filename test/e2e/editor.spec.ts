import { ics, vevent } from "../fakes/ics";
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
  upload,
} from "./extension";

const today = Temporal.Now.plainDateISO("Europe/Berlin");
const monday = today.add({ days: 8 - today.dayOfWeek });
const at = (days, time = "0900") =>
  `TZID=Europe/Berlin:${monday.add({ days }).toString().replaceAll("-", "")}T${time}00`;
const STANDUP = ["UID:s", "SUMMARY:Standup", `DTSTART;${at(0)}`, "DURATION:PT30M"];
const rows = (page) => page.getByRole("listitem");

async function edit(page, row) {
  await rows(page).nth(row).getByRole("button").click();
  await button(page, "Edit").click();
}

test("the form keeps its length, what was typed, and one copy of the event", async ({ panel }) => {
  await showCalendar(panel);
  await button(panel, "New event").click();
  await panel.getByLabel("Title").fill("Review");
  await panel.getByLabel("Start", { exact: true }).focus();
  await panel.keyboard.type("01052040");
  await panel.getByLabel("Start time").focus();
  await panel.keyboard.type("0230P");
  await expect(panel.getByLabel("End", { exact: true })).toHaveValue("2040-01-05");
  await expect(panel.getByLabel("End time")).toHaveValue("15:00");

  await panel.keyboard.press("Escape");
  await expect(button(panel, "Discard")).toBeVisible();
  await shot(panel, "discard");
  await button(panel, "Keep editing").click();
  await expect(panel.getByLabel("Reminder")).toHaveValue("10");
  await panel.getByLabel("All day").check();
  await expect(panel.getByLabel("Reminder")).toHaveValue("");
  await panel.getByLabel("All day").uncheck();
  await button(panel, "Save").dblclick();
  await expect(button(panel, "Undo")).toBeVisible();
  expect(await storedEvents(panel)).toMatchObject([
    { title: "Review", timing: { start: "2040-01-05T14:30:00", seconds: 1800 } },
  ]);
});

test("a series takes a city as its zone, names a typo, and follows the 24-hour setting", async ({
  panel,
  extension,
}) => {
  const options = await extension.open("options");
  await options.getByLabel("Clock").selectOption("24 hours");
  await expect(options.getByLabel("Work ends")).toHaveValue("17:00");
  await panel.bringToFront();
  await importFile(panel, ics(vevent(...STANDUP, "RRULE:FREQ=DAILY;COUNT=2")));
  await edit(panel, 0);
  await expect(panel.getByLabel("Start time")).toHaveAttribute("type", "text");
  await panel.getByLabel("Start time").fill("1430");
  await expect(panel.getByLabel("End time")).toHaveValue("15:00");
  for (const zone of ["Lndn", "London"]) {
    await panel.getByLabel("Zone").fill(zone);
    await expect(panel.getByLabel("Repeat", { exact: true })).toHaveValue("FREQ=DAILY;COUNT=2");
    await button(panel, "Save").click();
    await panel.getByRole("radio", { name: "All events" }).check();
    await button(panel, "Save").click();
    if (zone === "London") break;
    await expect(panel.getByRole("dialog")).toContainText("“Lndn”");
    await shot(panel, "zone-typo");
  }
  await expect(rows(panel)).toHaveText([/^15:30/, /^15:30/]);
});

test("a new rule names the changed dates that go, and short months get their last day", async ({
  panel,
}) => {
  const moved = vevent(
    "UID:s",
    "SUMMARY:Demo day",
    `RECURRENCE-ID;${at(1)}`,
    `DTSTART;${at(1, "1500")}`,
  );
  await importFile(panel, ics(vevent(...STANDUP, "RRULE:FREQ=DAILY;COUNT=5"), moved));
  await edit(panel, 0);
  await panel.getByLabel("Repeat", { exact: true }).selectOption("Every week");
  await button(panel, "Save").click();
  await panel.getByRole("radio", { name: "All events" }).check();
  await button(panel, "Save").click();
  await expect(panel.getByRole("dialog")).toContainText(/so they go.*Demo day/);
  await shot(panel, "dropped");
  await button(panel, "Save").click();
  await expect(rows(panel).filter({ hasText: "Demo day" })).toHaveCount(0);

  await panel.getByRole("tab", { name: "Chat" }).click();
  await say(panel, "Pay rent every month on the 31st");
  await expect(cardOf(panel)).toContainText("Months with fewer than 31 days are skipped");
  await shot(panel, "short-months");
  await button(cardOf(panel), "Use their last day").click();
  await expect(cardOf(panel)).toContainText(/last day/);
  await expect(cardOf(panel)).not.toContainText("skipped");
});

test("one weekday of two moves alone, and an exception keeps its zone to itself", async ({
  panel,
}) => {
  const abroad = vevent(
    "UID:s",
    "SUMMARY:Standup",
    `RECURRENCE-ID;${at(0)}`,
    `DTSTART;${at(0).replace("Europe/Berlin", "Europe/London")}`,
    "DURATION:PT30M",
  );
  await importFile(panel, ics(vevent(...STANDUP, "RRULE:FREQ=WEEKLY;BYDAY=MO,WE;COUNT=4"), abroad));
  for (const [row, label, value] of [
    [1, "Start", monday.add({ days: 3 }).toString()],
    [0, "Title", "Huddle"],
  ]) {
    await edit(panel, row);
    await panel.getByLabel(label, { exact: true }).fill(value);
    await button(panel, "Save").click();
    await panel.getByRole("radio", { name: "All events" }).check();
    await button(panel, "Save").click();
    await expect(panel.getByRole("dialog")).toBeHidden();
  }
  await expect(rows(panel)).toHaveText([/^10:00.*Huddle/, ...Array(3).fill(/^9:00.*Huddle/)]);
  await expect(panel.locator(".agenda h2")).toHaveText([/^Mon/, /^Thu/, /^Mon/, /^Thu/]);
});

test("an earlier export neither doubles a split series nor overwrites an edit", async ({
  panel,
}) => {
  await importFile(panel, ics(vevent(...STANDUP, "RRULE:FREQ=DAILY;COUNT=4")));
  const earlier = await downloaded(panel, "Export calendar");
  await edit(panel, 2);
  await panel.getByLabel("Start time").fill("11:00");
  await button(panel, "Save").click();
  await panel.getByRole("radio", { name: "This and following" }).check();
  await button(panel, "Save").click();
  await expect(rows(panel)).toHaveText([/^9:00/, /^9:00/, /^11:00/, /^11:00/]);
  await upload(panel, "earlier.ics", earlier);
  await expect(panel.getByRole("dialog")).toContainText(/0 new 0 updated.*1 kept as you changed/);
  await shot(panel, "import-again");
  await panel.getByLabel("Replace my changes").check();
  await button(panel, "Import").click();
  await expect(rows(panel)).toHaveText(Array(4).fill(/^9:00/));
});

test("a damaged calendar is named in the chat and the tab, until a restore", async ({
  panel,
  extension,
}) => {
  await book(panel, "Gym tomorrow 7pm");
  const options = await extension.open("options");
  const backup = await downloaded(options, "Back up");
  await options.evaluate(async () => {
    for (const key of await chrome.storage.local.getKeys())
      if (key.startsWith("calendar:")) await chrome.storage.local.set({ [key]: "{cut" });
  });
  await extension.killWorker(options);
  await panel.bringToFront();
  await say(panel, "What's on tomorrow?");
  await expect(panel.locator(".reply").last()).toContainText("events may be missing");
  await shot(panel, "damaged");
  await showCalendar(panel);
  await expect(panel.getByRole("alert")).toContainText("damaged");

  await upload(options, "holiday.json", "Dear all,");
  await expect(options.getByRole("dialog")).toContainText("not a Pencil In backup");
  await button(options, "Cancel").click();
  await upload(options, "backup.json", backup);
  await button(options, "Restore").click();
  await expect(rows(panel)).toHaveText([/Gym/]);
  await expect(panel.getByRole("tabpanel", { name: "Calendar" })).not.toContainText("damaged");
  expect((await askWorker(panel, "occurrences", { range: { start: 0, end: 1 } })).gaps).toEqual([]);
});
