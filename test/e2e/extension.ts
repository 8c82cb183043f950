import "temporal-polyfill/global";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import { browserFlags, findBrowser } from "../../scripts/browser";
import { startEndpoint } from "../fakes/endpoint";

export const newProfile = () => mkdtempSync(join(tmpdir(), "pencil-in-"));
export const QUIET = ["--disable-gpu", "--disable-quic", "--no-proxy-server"];

/** The built extension in a real browser, with what a user does to it. */
export async function launch({
  profile,
  zone = "Europe/Berlin",
  display = "",
  language = "en_US",
  args = [],
  folder = undefined,
}) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findBrowser(),
    headless: !display,
    args: [...browserFlags(folder), ...QUIET, ...args],
    env: { ...process.env, TZ: zone, DISPLAY: display, LANGUAGE: language },
    locale: language.replace("_", "-"),
    viewport: display ? null : { width: 360, height: 720 },
  });
  context.setDefaultTimeout(20_000);
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  const id = new URL(worker.url()).hostname;
  // The worker exists a moment before its listeners and its menu item do.
  await expect(() => worker.evaluate(() => chrome.contextMenus.update("schedule-this", {}))).toPass(
    { intervals: [100] },
  );
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));

  async function open(name) {
    const page = await context.newPage();
    await page.goto(`chrome-extension://${id}/${name}.html`);
    return page;
  }

  /** This stands in for the click on the browser's own permission prompt. */
  async function allowHost(host = "127.0.0.1", scheme = "http") {
    const page = await context.newPage();
    await page.goto("chrome://extensions");
    await page.evaluate(
      (grant) => chrome.developerPrivate.addHostPermission(...grant),
      [id, `${scheme}://${host}/*`],
    );
    return page;
  }

  async function useEndpoint({
    baseURL,
    model = "scripted",
    key = "",
    protocol = "auto",
    quickFirst = false,
  }) {
    const page = await allowHost(new URL(baseURL).hostname);
    await page.goto(`chrome-extension://${id}/options.html`);
    await page.getByLabel("Provider").selectOption("custom");
    await page.getByLabel("Base URL").fill(baseURL);
    await page.getByLabel("API key").fill(key);
    await page.getByLabel("Model").fill(model);
    await page.getByLabel("Tool calls").selectOption(protocol);
    await page.getByLabel("Quick first").setChecked(quickFirst);
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("Saved.")).toBeVisible();
    await page.close();
  }

  async function killWorker(page) {
    const session = await context.newCDPSession(page);
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.stopAllWorkers");
    await session.detach();
  }

  return { context, id, worker, errors, open, allowHost, useEndpoint, killWorker };
}

export async function say(page, text) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.getByRole("button", { name: "Send" }).click();
}

export const cardOf = (page) => page.getByRole("group", { name: /^Proposed/ });
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const lastReply = (page) => page.locator(".reply").last();

export async function book(page, text) {
  const receipts = await button(page, "Undo").count();
  await say(page, text);
  await button(cardOf(page), "Confirm").click();
  await expect(button(page, "Undo")).toHaveCount(receipts + 1);
}

export const upload = (page, name, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

export const showCalendar = (page) => page.getByRole("tab", { name: "Calendar" }).click();

export async function importFile(page, text) {
  await showCalendar(page);
  await upload(page, "events.ics", text);
  await button(page, "Import").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** SHOTS names a folder for pictures of the page, light and dark. */
export async function shot(page, name) {
  if (!process.env.SHOTS) return;
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `${process.env.SHOTS}/${name}-${colorScheme}.png` });
  }
}

/** Asks the worker as a page does. */
export async function askWorker(page, name, input = {}) {
  const { value, error } = await page.evaluate((message) => chrome.runtime.sendMessage(message), {
    name,
    input,
  });
  if (error) throw new Error(error);
  return value;
}

/** Straight from storage, so that a view cannot hide a doubled or missing event. */
export const storedEvents = (page) =>
  page.evaluate(async () =>
    Object.entries(await chrome.storage.local.get())
      .filter(([key]) => key.startsWith("calendar:"))
      .flatMap(([, shard]) => JSON.parse(shard).data),
  );

export const test = base.extend({
  zone: ["Europe/Berlin", { option: true }],
  flags: ["", { option: true }],
  language: ["en_US", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async profile({}, use) {
    const profile = newProfile();
    await use(profile);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  },
  async extension({ profile, zone, flags, language }, use) {
    const extension = await launch({ profile, zone, language, args: [flags || []].flat() });
    await use(extension);
    await extension.context.close();
    expect(extension.errors).toEqual([]);
  },
  panel: async ({ extension }, use) => use(await extension.open("sidepanel")),
  async endpoint({ extension }, use) {
    const endpoint = await startEndpoint();
    await extension.useEndpoint(endpoint);
    await use(endpoint);
    endpoint.close();
  },
});

export { expect };
