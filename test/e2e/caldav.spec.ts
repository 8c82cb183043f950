import { connect, connected, day, event, onServer, PASSWORD, SERVER, test, titles } from "./caldav";
import { askWorker, book, button, cardOf, expect, say } from "./extension";

test("a single event is created, edited and deleted from either side", async ({
  extension,
  panel,
  dav,
}) => {
  const { other } = dav;
  await extension.context.addCookies([{ name: "session", value: "1", url: dav.url }]);
  const settings = await connect(extension, dav);
  await say(panel, "Lunch with Sam tomorrow at 12:30");
  await expect(cardOf(panel).getByLabel("Save to")).toHaveValue("local");
  await cardOf(panel).getByLabel("Save to").selectOption({ label: "Work" });
  await button(cardOf(panel), "Confirm").click();
  await expect(onServer(panel)).toBeVisible();
  expect((await other.list())[0].text).not.toMatch(/ATTENDEE|ORGANIZER/);

  await book(panel, "Move my lunch to 2pm");
  await expect.poll(async () => (await other.list())[0].text).toMatch(/DTSTART.*T140000/);
  await button(panel, "Undo").last().click();
  await expect.poll(async () => (await other.list())[0].text).toMatch(/DTSTART.*T123000/);
  await book(panel, "Cancel my lunch");
  await expect.poll(other.titles).toEqual([]);

  for (const title of ["Review", "Budget review"]) {
    await other.put("a.ics", event("a", title));
    await button(settings, "Sync now").click();
    await expect.poll(() => titles(panel)).toEqual([title]);
  }
  await other.remove("a.ics");
  await button(settings, "Sync now").click();
  await expect.poll(() => titles(panel)).toEqual([]);
  expect(dav.net.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
});

test("a series keeps its exceptions and unknown properties both ways", async ({
  extension,
  panel,
  dav,
}) => {
  const { other } = dav;
  await other.put(
    "s.ics",
    event("s", "Standup", "RRULE:FREQ=DAILY;COUNT=4", "X-TEAM;X-FLOOR=3:Atlas"),
  );
  await connected(extension, dav);
  await say(panel, "Move my next standup to 4pm");
  await cardOf(panel).getByRole("radio").first().check();
  await button(cardOf(panel), "Confirm").click();
  await expect(onServer(panel)).toBeVisible();
  const [{ text, path, etag }] = await other.list();
  expect(text).toContain("RECURRENCE-ID");
  expect(text).toContain("X-TEAM;X-FLOOR=3:Atlas");

  await other.put(path, text.replace("RRULE:", `EXDATE:${day(3)}T090000Z\r\nRRULE:`), etag);
  await askWorker(panel, "syncNow");
  await book(panel, "Yoga every Monday at 7am");
  await expect.poll(other.titles).toEqual(["Standup", "Yoga"]);
  expect((await other.list()).find(({ title }) => title === "Yoga").text).toContain(
    "RRULE:FREQ=WEEKLY",
  );
  await say(panel, "Cancel all my yoga");
  await cardOf(panel).getByRole("radio").last().check();
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(other.titles).toEqual(["Standup"]);

  await panel.getByRole("tab", { name: "Calendar" }).click();
  const rows = panel.getByRole("listitem");
  await expect(rows).toHaveCount(3);
  await expect(rows.first()).toContainText("4:00");
  await other.remove(path);
  await askWorker(panel, "syncNow");
  await expect(rows).toHaveCount(0);
});

test("offline, a change waits; changed on both sides, the user chooses", async ({
  extension,
  panel,
  dav,
}) => {
  const { other, net } = dav;
  await other.put("a.ics", event("a", "Review"));
  const settings = await connected(extension, dav);
  net.fault = () => "offline";
  await book(panel, "Rename the review to Audit");
  await expect(panel.getByText("once the server can be reached")).toBeVisible();
  await expect(settings.getByText("Could not reach")).toBeVisible();
  await say(panel, "When am I free on Monday?");
  await expect(panel.getByText("“Work” may be out of date").first()).toBeVisible();

  await other.put("a.ics", event("a", "Retro"));
  await extension.killWorker(panel);
  net.fault = () => undefined;
  await button(settings, "Sync now").click();
  await button(panel, "Choose a version").click();
  await expect(panel.getByRole("dialog")).toContainText(/Audit.*Retro/);
  await button(panel, "Keep both, as two events").click();
  await expect.poll(other.titles).toEqual(["Audit", "Retro"]);
  expect(await titles(panel)).toEqual(["Audit", "Retro"]);
});

test("an event with guests is changed only after a warning", async ({ extension, panel, dav }) => {
  const guests = ["ORGANIZER:mailto:ana@example.com", "ATTENDEE;CN=Bo:mailto:bo@example.com"];
  await dav.other.put("a.ics", event("a", "Review", ...guests));
  await connected(extension, dav);
  await say(panel, "Move the review to 4pm");
  await expect(cardOf(panel)).toContainText("This event has guests");
  await button(cardOf(panel), "Confirm").click();
  await expect(onServer(panel)).toBeVisible();
  expect((await dav.other.list())[0].text).toContain(guests[1]);

  await panel.getByRole("tab", { name: "Calendar" }).click();
  await panel.getByRole("listitem").getByRole("button").click();
  await button(panel, "Delete").click();
  await expect(panel.getByRole("dialog")).toContainText("This event has guests");
  await button(panel, "Delete").click();
  await expect.poll(dav.other.titles).toEqual([]);
});

test("removing an account takes its secrets and its copy, and nothing from the server", async ({
  extension,
  panel,
  dav,
}) => {
  await dav.other.put("a.ics", event("a", "Review"));
  const settings = await connected(extension, dav);
  await button(settings, "Remove…").click();
  await button(settings.getByRole("dialog"), "Remove").click();
  await expect(button(settings, "Sync now")).toBeHidden();
  const stored = () => panel.evaluate(async () => JSON.stringify(await chrome.storage.local.get()));
  await expect.poll(stored).not.toMatch(new RegExp(`${PASSWORD}|Review|a\\.ics`));
  expect(await dav.other.titles()).toEqual(["Review"]);
});

test("a wrong password is named, and plain HTTP to another host needs a yes", async ({
  extension,
  dav,
}) => {
  test.skip(SERVER !== "radicale", "Needs a server with a login");
  const settings = await connect(extension, dav, "wrong");
  await expect(settings.getByRole("alert")).toContainText("refused the user name or password");
  await settings.getByLabel("Server URL").fill("http://calendar.invalid/");
  await expect(settings.getByText("This address is not encrypted")).toBeVisible();
  await expect(button(settings, "Connect")).toBeDisabled();
});

test("a server with no sync tokens is followed by its ETags", async ({ extension, panel, dav }) => {
  const { other, net } = dav;
  // The first report of all asks for a token.
  net.fault = (method) => {
    if (method !== "REPORT") return;
    net.fault = () => undefined;
    return 403;
  };
  await other.put("a.ics", event("a", "Review"));
  await connected(extension, dav);
  await other.remove("a.ics");
  await other.put("b.ics", event("b", "Retro"));
  net.requests.length = 0;
  await askWorker(panel, "syncNow");
  expect(await titles(panel)).toEqual(["Retro"]);
  expect(net.requests.map(({ method }) => method)).toEqual(["PROPFIND", "PROPFIND", "REPORT"]);
});

test("an upload that a sign-in page answers, or that the server fails at, is kept and sent later", async ({
  extension,
  panel,
  dav,
}) => {
  await connected(extension, dav);
  for (const [at, status] of [200, 500].entries()) {
    dav.net.fault = (method) => (method === "PUT" ? status : undefined);
    await book(panel, `Errand${status} tomorrow at ${at + 1}pm`);
    await askWorker(panel, "syncNow");
    expect(await titles(panel)).toHaveLength(at + 1);
  }
  dav.net.fault = () => undefined;
  await askWorker(panel, "syncNow");
  expect(await dav.other.titles()).toEqual(["Errand200", "Errand500"]);
});
