import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { browserFlags, findBrowser } from "../../scripts/browser";
import { call, forever, startEndpoint } from "../fakes/endpoint";
import {
  button,
  cardOf,
  expect,
  lastReply,
  launch,
  QUIET,
  say,
  storedEvents,
  test,
} from "./extension";

test("Confirm in two windows, twice each, with the worker stopped after, stores one event", async ({
  extension,
  panel,
}) => {
  await say(panel, "Gym Monday 7pm");
  await expect(cardOf(panel)).toBeVisible();
  const second = await extension.open("sidepanel");
  await extension.killWorker(panel);
  const buttons = await Promise.all(
    [panel, second].map((page) => button(page, "Confirm").elementHandle()),
  );
  await Promise.all(
    buttons.map((handle) => handle.evaluate((element) => [element.click(), element.click()])),
  );
  await expect(button(panel, "Undo")).toBeVisible();
  await extension.killWorker(panel);
  await expect(lastReply(second)).toContainText("Booked");
  expect(await storedEvents(panel)).toHaveLength(1);
});

test("a worker that dies in the middle of a reply asks again", async ({
  extension,
  endpoint,
  panel,
}) => {
  endpoint.script.push({ text: "Half a", hold: forever }, "A whole answer.");
  await say(panel, "Tea?");
  await expect(lastReply(panel)).toHaveText("Half a");
  await extension.killWorker(panel);
  await expect(panel.locator(".reply")).toHaveText(["A whole answer."]);
});

test("a request and then a card each outlive a browser restart", async ({ profile }) => {
  const endpoint = await startEndpoint();
  endpoint.script.push(
    { hold: forever },
    { calls: [call("make_appointment", { title: "Gym", start: "Monday 7pm" })] },
    "Enjoy.",
  );
  let extension = await launch({ profile });
  const restart = async () => {
    await extension.context.close();
    extension = await launch({ profile });
    return extension.open("sidepanel");
  };
  await extension.useEndpoint(endpoint);
  await say(await extension.open("sidepanel"), "Gym Monday 7pm");
  await expect.poll(() => endpoint.requests.length).toBe(1);
  await expect(cardOf(await restart())).toContainText("Gym");
  const panel = await restart();
  await button(panel, "Confirm").click();
  await expect(lastReply(panel)).toHaveText("Enjoy.");
  expect(await storedEvents(panel)).toHaveLength(1);
  await extension.context.close();
  endpoint.close();
});

test("an answer whose first byte takes 90 s arrives with the panel closed", {
  tag: "@waits",
}, async ({ profile }) => {
  test.setTimeout(200_000);
  const endpoint = await startEndpoint();
  endpoint.script.push({ wait: 90_000, calls: [call("get_current_time")] }, "Worth the wait.");
  const setUp = await launch({ profile });
  await setUp.useEndpoint(endpoint);
  await setUp.context.close();

  // An attached debugger would keep the worker alive, so Playwright leaves during the wait.
  const browser = spawn(findBrowser(), [
    `--user-data-dir=${profile}`,
    "--headless",
    "--remote-debugging-port=0",
    ...browserFlags(),
    ...QUIET,
    "about:blank",
  ]);
  const address = await new Promise((found) =>
    browser.stderr.on("data", (text) => /ws:\S+/.test(text) && found(/ws:\S+/.exec(text)[0])),
  );
  async function withPanel(use) {
    const connection = await chromium.connectOverCDP(address);
    const panel = await connection.contexts()[0].newPage();
    await expect(() => panel.goto(`chrome-extension://${setUp.id}/sidepanel.html`)).toPass();
    await use(panel);
    await panel.close();
    await connection.close();
  }
  try {
    await withPanel(async (panel) => {
      await say(panel, "Time?");
      await expect(panel.getByText("Waiting for the model")).toBeVisible();
    });
    await expect.poll(() => endpoint.requests.length, { timeout: 150_000 }).toBe(2);
    // A worker that had died would have sent the first request again.
    expect(endpoint.requests[1].messages.at(-1).role).toBe("tool");
    await withPanel((panel) => expect(lastReply(panel)).toHaveText("Worth the wait."));
  } finally {
    browser.kill();
    await once(browser, "exit");
    endpoint.close();
  }
});
