import AxeBuilder from "@axe-core/playwright";
import chinese from "../../lib/base/zh-CN.json" with { type: "json" };
import { ics, vevent } from "../fakes/ics";
import { PASSWORD, test, USER } from "./caldav";
import { askWorker, expect } from "./extension";

const LONG = `${"Quarterly planning and review ".repeat(7)}${"x".repeat(90)}`;
const today = Temporal.Now.plainDateISO("Europe/Berlin").toString().replaceAll("-", "");
const meeting = (title) =>
  ics(
    vevent(
      "UID:a",
      "DTSTAMP:20260101T000000Z",
      `SUMMARY:${title}`,
      `DTSTART:${today}T090000Z`,
      `DTEND:${today}T100000Z`,
      "RRULE:FREQ=DAILY",
      "LOCATION:https://meet.google.com/abc-defg-hij",
    ),
  );

/** What reaches past the window's edge, or makes its box scroll sideways. */
const clipped = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("html, body *:not(.ec *, .timeline *, option)")]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const scrolls =
          /auto|scroll/.test(getComputedStyle(element).overflowX) &&
          !element.matches("input, textarea");
        return (
          element.getBoundingClientRect().right > innerWidth + 1 ||
          (scrolls && element.scrollWidth > element.clientWidth + 1)
        );
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );

/** 320 px is the narrowest panel, and also a 640 px window at 200%. SHOTS names a folder for pictures. */
async function check(page, name) {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
    if (process.env.SHOTS)
      await page.screenshot({
        path: `${process.env.SHOTS}/${name}-${colorScheme}.png`,
        fullPage: name.endsWith("settings"),
      });
  }
  expect.soft(await clipped(page), name).toEqual([]);
}

for (const [language, words] of Object.entries({ en_US: {}, zh_CN: chinese }))
  test.describe(language, () => {
    test.use({ language });
    const t = (english) => words[english] ?? english;
    const press = (scope, name) =>
      scope
        .getByRole("button", { name: t(name), exact: true })
        .first()
        .click();

    test("every screen passes axe in light and dark, and fits 320 px", async ({
      extension,
      panel,
      dav,
    }) => {
      test.setTimeout(300_000);
      const speaks = await panel.evaluate(() => chrome.i18n.getUILanguage());
      test.skip(
        !speaks.startsWith(t("en")),
        "The browser has no language pack; install chromium-l10n",
      );
      const look = (name, page = panel) => check(page, `${language}-${name}`);
      async function say(text, selector, page = panel) {
        await page.getByRole("textbox", { name: t("Message") }).fill(text);
        await page.keyboard.press("Enter");
        await page.locator(selector).first().waitFor();
      }
      await panel.getByText(t("What shall I pencil in?")).waitFor();
      await expect(panel.locator("html")).toHaveAttribute("lang", t("en"));
      await look("welcome");

      await dav.other.put("a.ics", meeting(LONG));
      await (await extension.allowHost()).close();
      const settings = await extension.open("options");
      await press(settings, "Add subscription");
      await look("subscribe", settings);
      await press(settings, "Close");
      await press(settings, "Add CalDAV account");
      for (const [label, text] of [
        ["Server URL", dav.url],
        ["User name", USER],
        ["Password", PASSWORD],
      ])
        await settings.getByLabel(t(label), { exact: true }).fill(text);
      await look("connect", settings);
      await press(settings, "Connect");
      await settings.getByText(t("Last synced {0}").replace("{0}", "")).waitFor();
      await settings.getByLabel(t("Provider")).selectOption("custom");
      await look("settings", settings);
      await settings.close();

      await say(t("What is 3pm Tokyo next Tuesday in Berlin?"), ".clock");
      await say("When am I free next week for 30 minutes with someone in New York?", ".workdays");
      await look("slots");
      await say(
        words.en ? "每周一三五上午11点练瑜伽" : "Yoga every Mon, Wed and Fri at 11am",
        ".proposal",
      );
      await look("card");
      await press(panel, "Edit");
      await panel.getByLabel(t("Title")).fill(LONG);
      await look("edit");
      await press(panel, "Save");
      await panel.getByLabel(t("Save to")).selectOption({ label: "Work" });
      await panel.getByLabel(t("Title")).waitFor({ state: "hidden" });
      await look("long-card");
      await press(panel, "Confirm");
      await panel.getByText(t("Saved to “{0}” on the server.").replace("{0}", "Work")).waitFor();
      await look("receipt");
      await press(panel, "Chat history");
      await look("history");

      await panel.getByRole("tab", { name: t("Calendar") }).click();
      await panel.getByRole("listitem").first().waitFor();
      await look("agenda");
      await panel.getByRole("listitem").first().getByRole("button").click();
      await look("details");
      await press(panel, "Delete");
      await look("scope");
      await press(panel, "Close");
      for (const layout of ["Day", "Week"]) {
        await panel.getByText(t(layout), { exact: true }).click();
        await panel.locator(".ec-event").first().waitFor();
        await look(layout);
      }
      await panel.getByTitle(t("Pick a day")).click();
      await look("picker");
      await panel.keyboard.press("Escape");
      await panel.locator("input[type=file]").setInputFiles({
        name: "team.ics",
        mimeType: "text/calendar",
        buffer: Buffer.from(meeting(LONG)),
      });
      await panel.locator(".counts").waitFor();
      await look("import");
      await press(panel, "Cancel");

      dav.net.fault = () => "offline";
      const { found } = await askWorker(panel, "search", { query: "meet.google" });
      await askWorker(panel, "edit", { event: found[0], scope: "this" });
      await askWorker(panel, "syncNow");
      await dav.other.put("a.ics", meeting("Planning"));
      dav.net.fault = () => undefined;
      await askWorker(panel, "syncNow");
      await press(panel, "Choose a version");
      await look("conflict");

      const quick = await extension.open("quick-ask");
      await quick.getByRole("textbox").fill(t("Lunch with Sam tomorrow at 12:30"));
      await quick.getByLabel(t("Preview")).waitFor();
      await look("quick-ask", quick);
    });
  });

test("a booking is made and undone by keyboard alone, inside a live region", async ({ panel }) => {
  async function tabTo(name) {
    const target = panel.getByRole("log").getByRole("button", { name, exact: true });
    await target.waitFor();
    for (let presses = 0; presses < 20; presses++)
      if (await target.evaluate((element) => element === document.activeElement)) break;
      else await panel.keyboard.press("Shift+Tab");
    await panel.keyboard.press("Enter");
  }
  await expect(panel.getByRole("textbox")).toBeFocused();
  await panel.keyboard.type("Lunch with Sam tomorrow at 12:30\n");
  await tabTo("Confirm");
  // The button has gone with its card, and the focus must not go with it.
  await expect(panel.getByRole("textbox")).toBeFocused();
  await tabTo("Undo");
  await expect(panel.getByRole("log")).toContainText("Undone");
});
