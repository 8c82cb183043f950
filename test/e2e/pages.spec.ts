import { ics, vevent } from "../fakes/ics";
import { test as base, book, button, cardOf, expect, say, storedEvents } from "./extension";
import { startSite } from "./site";

const test = base.extend({
  async site({ extension, panel }, use) {
    const site = await startSite(extension, panel);
    await use(site);
    site.close();
  },
});

test("a selection keeps its lines, link and source, also in a text field and a frame", async ({
  site,
  panel,
}) => {
  await site.scheduleText(
    "Topic: Roadmap\nTime: Mar 4, 2031 10:00 AM London\nhttps://zoom.us/j/123",
  );
  await button(cardOf(panel), "Confirm").click();
  await expect
    .poll(() => storedEvents(panel))
    .toMatchObject([
      {
        title: "Roadmap",
        location: "https://zoom.us/j/123",
        url: `${site.origin}/page`,
        timing: { zone: "Europe/London" },
      },
    ]);

  await site.visit("<textarea>Piano Mar 5, 2031 4pm\nSwim Mar 6, 2031 5pm</textarea>");
  await site.page.locator("textarea").selectText();
  await site.scheduleThis({ selectionText: "lost its lines" });
  await expect(cardOf(panel)).toContainText(/Piano.*Swim/s);

  site.files["/frame"] = "<p>Yoga Mar 7, 2031 6pm</p>";
  await site.visit('<iframe src="/frame"></iframe>');
  await site.page.frameLocator("iframe").locator("p").selectText();
  const frameId = await panel.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ url: "http://127.0.0.1/*" });
    const frames = await chrome.scripting.executeScript({
      target: { tabId: tab.id, allFrames: true },
      func: () => 0,
    });
    return Math.max(...frames.map((frame) => frame.frameId));
  });
  await site.scheduleThis({ frameId, selectionText: "lost" });
  await expect(cardOf(panel)).toContainText("Yoga");
});

test("markup is read by code even with a model set up, and a cancelled event is marked", async ({
  endpoint,
  site,
  panel,
}) => {
  const event = {
    "@type": "MusicEvent",
    name: "<b>Quartet</b>",
    startDate: "2031-03-04T20:00",
    eventStatus: "https://schema.org/EventCancelled",
  };
  await site.visit(
    `<script type="application/ld+json">${JSON.stringify(event)}</script>Private notes`,
  );
  await site.scheduleThis();
  await expect(cardOf(panel)).toContainText(/<b>Quartet<\/b>.*is cancelled/);
  expect(endpoint.requests).toEqual([]);
});

test("an .ics link opens the import preview, and a closed page explains itself", async ({
  extension,
  site,
  panel,
}) => {
  await extension.worker.evaluate(() =>
    chrome.contextMenus.onClicked.dispatch({ pageUrl: "chrome://version" }, { id: 1 }),
  );
  await expect(panel.getByRole("alert")).toContainText("does not let extensions read this page");
  site.files["/talk.ics"] = ics(vevent("UID:a", "DTSTART:20310304T090000Z", "SUMMARY:Keynote"));
  await site.visit("<a>Add</a>");
  await site.scheduleThis({ linkUrl: `${site.origin}/talk.ics` });
  await expect(panel.getByRole("dialog")).toContainText("Keynote");
});

test("offered times show which is free, and the reply is in the sender's zone", async ({
  site,
  panel,
}) => {
  await book(panel, "Dinner 4 February 2031 at 9pm");
  await site.scheduleText("Does Feb 4, 2031 3pm or Feb 5, 2031 10am ET work?");
  await expect(cardOf(panel)).toContainText(/9:00 PM.*Busy.*4:00 PM.*Free/);
  await expect(cardOf(panel).locator("q")).toContainText(/10:00 AM ET/);
  await button(panel, "Copy reply").click();
  await expect(button(panel, "Copied")).toBeVisible();
});

test("slots with another zone are drawn side by side, and a click proposes one", async ({
  panel,
}) => {
  await say(panel, "When am I free next week for 30 minutes with someone in Tokyo?");
  await expect(panel.locator(".workdays")).toContainText(/Berlin.*Tokyo/);
  await expect(button(panel, "Copy as text")).toBeVisible();
  await panel.locator(".chip").first().click();
  await expect(cardOf(panel)).toContainText("Meeting");
});

test("the quick ask previews with no model call; Enter proposes, Enter confirms, Esc closes", async ({
  extension,
  panel,
}) => {
  const popup = await extension.open("quick-ask");
  await popup.getByRole("textbox").fill("Gym Monday 7pm");
  await expect(popup.getByRole("region", { name: "Preview" })).toContainText(/Gym.*7:00 PM/);
  await popup.keyboard.press("Enter");
  await expect(cardOf(popup)).toBeVisible();
  expect(await storedEvents(panel)).toEqual([]);
  await popup.keyboard.press("Enter");
  await expect.poll(() => storedEvents(panel)).toHaveLength(1);
  await Promise.all([popup.waitForEvent("close"), popup.keyboard.down("Escape").catch(() => {})]);
});

test("an unassigned shortcut is said so, with a link to set it", async ({ extension }) => {
  const page = await extension.context.newPage();
  await page.goto("chrome://extensions");
  await page.evaluate(
    (extensionId) =>
      chrome.developerPrivate.updateExtensionCommand({
        extensionId,
        commandName: "quick-ask",
        keybinding: "",
      }),
    extension.id,
  );
  const panel = await extension.open("sidepanel");
  await expect(panel.getByText("has no keyboard shortcut")).toBeVisible();
  const [opened] = await Promise.all([
    extension.context.waitForEvent("page"),
    button(panel, "Set one").click(),
  ]);
  await expect(opened).toHaveURL(/shortcuts/);
});
