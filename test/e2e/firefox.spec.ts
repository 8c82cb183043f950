import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import which from "which";
import { call, startEndpoint } from "../fakes/endpoint";

const UUID = "5d1b7c1e-6f0a-4c55-9a57-0c8e2f6b3a10";

test("in Firefox, an event is booked by the built-in engine and by a model on plain HTTP", async () => {
  test.skip(!process.env.HAS_FIREFOX, "Firefox ESR is not installed");
  const endpoint = await startEndpoint();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: which.sync("firefox-esr"),
    args: ["--remote-allow-system-access"],
    extraPrefsFirefox: {
      "extensions.webextensions.uuids": JSON.stringify({ "pencil-in@extension": UUID }),
      // This stands in for the click on the browser's own permission prompt.
      "extensions.webextOptionalPermissionPrompts": false,
    },
  });
  try {
    await browser.installExtension(resolve(".output/firefox-mv3"));
    const page = await browser.newPage();
    // Firefox reports no load event for an extension's page.
    const open = async (name, selector) => {
      page.goto(`moz-extension://${UUID}/${name}.html`).catch(() => {});
      await expect(async () => expect(await page.$(selector)).toBeTruthy()).toPass({
        timeout: 30_000,
      });
    };
    const shows = (text) =>
      expect.poll(() => page.evaluate(() => document.body.textContent)).toContain(text);
    const press = (name) =>
      page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
    const fill = (label, text) =>
      page.locator(`::-p-xpath(//*[@id=//label[.="${label}"]/@for])`).fill(text);
    async function book(text) {
      await open("sidepanel", "textarea");
      await page.type("textarea", `${text}\n`);
      await press("Confirm");
    }

    await book("Lunch with Sam tomorrow at 12:30");
    await shows("Booked");

    await open("options", "select");
    await fill("Provider", "custom");
    await fill("Base URL", endpoint.baseURL);
    await fill("Model", "scripted");
    await page.click("::-p-text(Quick first)");
    await press("Save");
    await shows("Saved.");
    endpoint.script.push(
      { calls: [call("make_appointment", { title: "Chess", start: "tomorrow at 6pm" })] },
      "Enjoy the game.",
    );
    await book("Chess tomorrow at 6pm");
    await shows("Enjoy the game.");
    expect(endpoint.requests[0].headers.origin).toBeUndefined();

    await press("Calendar");
    await expect
      .poll(() =>
        page.$$eval(".agenda .what > span", (rows) => rows.map((row) => row.textContent.trim())),
      )
      .toEqual(["Lunch with Sam", "Chess"]);
    await press("Week");
    await page.waitForSelector(".ec-main");
  } finally {
    await browser.close();
    endpoint.close();
  }
});
