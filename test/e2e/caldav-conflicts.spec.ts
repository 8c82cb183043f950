import { connected, day, event, onServer, PASSWORD, test, titles, USER } from "./caldav";
import {
  askWorker,
  book,
  button,
  cardOf,
  downloaded,
  expect,
  say,
  shot,
  upload,
} from "./extension";

test("changes to two dates merge, and a receipt follows “Keep the server's”", async ({
  extension,
  panel,
  dav,
}) => {
  const { other, net } = dav;
  const daily = "RRULE:FREQ=DAILY;COUNT=4";
  await other.put("s.ics", event("s", "Standup", daily));
  await other.put("a.ics", event("a", "Review"));
  await connected(extension, dav);
  net.fault = () => "offline";
  await book(panel, "Move my next standup to 4pm");
  await book(panel, "Rename the review to Audit");
  await other.put("s.ics", event("s", "Standup", daily, `EXDATE:${day(4)}T090000Z`));
  await other.put("a.ics", event("a", "Retro"));
  net.fault = () => undefined;
  await askWorker(panel, "syncNow");
  const { text } = (await other.list()).find(({ title }) => title === "Standup");
  for (const line of [/RECURRENCE-ID/, /EXDATE/, /SEQUENCE:[1-9]/, /LAST-MODIFIED/])
    expect(text).toMatch(line);

  await panel.bringToFront();
  await button(panel, "Choose a version").click();
  await button(panel, "Keep the server's").click();
  await expect(panel.getByText("The server has another version now")).toBeVisible();
  await shot(panel, "kept-theirs");
  expect(await titles(panel)).toEqual(["Retro", "Standup"]);
});

test("a refused password stops the sync until it is changed, and a new calendar is found", async ({
  extension,
  panel,
  dav,
}) => {
  const { other, net } = dav;
  const settings = await connected(extension, dav);
  net.fault = () => 401;
  await book(panel, "Gym tomorrow 7pm");
  await expect(settings.getByText("Syncing has stopped")).toBeVisible();
  await settings.getByText("Syncing has stopped").scrollIntoViewIfNeeded();
  await shot(settings, "signed-out");
  net.requests.length = 0;
  await book(panel, "Swim tomorrow 7am");
  await askWorker(panel, "syncNow");
  expect(net.requests).toEqual([]);

  net.fault = () => undefined;
  await button(settings, "Change password").click();
  await settings.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await button(settings, "Connect").click();
  await expect.poll(other.titles).toEqual(["Gym", "Swim"]);
  await other.send("MKCALENDAR", `/${USER}/choir/`);
  await button(settings, "Sync now").click();
  await expect(settings.getByRole("checkbox", { name: /choir/ })).toBeVisible();

  const backup = await downloaded(settings, "Back up");
  await settings.evaluate(() => chrome.storage.local.clear());
  await extension.killWorker(settings);
  await settings.reload();
  await upload(settings, "backup.json", backup);
  await button(settings, "Restore").click();
  await expect(settings.getByText("Syncing has stopped")).toBeVisible();
  await expect(settings.getByRole("checkbox", { name: "Work" }).first()).toBeChecked();
});

test("a declined meeting is free time, a guest declines, and Undo keeps the guests", async ({
  extension,
  panel,
  dav,
}) => {
  const me = "mailto:ana@example.com";
  await dav.other.put(
    "a.ics",
    event(
      "a",
      "Pitch",
      "ORGANIZER;CN=Bo:mailto:bo@example.com",
      `ATTENDEE;PARTSTAT=DECLINED:${me}`,
    ),
  );
  await dav.other.put(
    "b.ics",
    event("b", "Review", `ORGANIZER:${me}`, "ATTENDEE;CN=Cy:mailto:cy@example.com"),
  );
  const settings = await connected(extension, dav);
  await settings.getByLabel("Your e-mail addresses").fill("ana@example.com");
  await settings.getByLabel("Your e-mail addresses").blur();
  await panel.bringToFront();
  await book(panel, "Cancel the review");
  await expect(onServer(panel)).toBeVisible();
  await say(panel, `Book gym at ${Temporal.PlainDate.from(day(2))}T09:00Z`);
  await expect(cardOf(panel)).toContainText("Gym");
  await expect(cardOf(panel)).not.toContainText("Clashes");
  await button(panel, "Undo").click();
  await expect
    .poll(async () => (await dav.other.list()).map(({ text }) => text).join())
    .toContain("mailto:cy@example.com");
  await say(panel, "Cancel the pitch");
  await expect(cardOf(panel)).toContainText("You are a guest");
  await shot(panel, "guest");
});
