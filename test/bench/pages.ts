import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EXTENSION } from "../../scripts/browser";
import { askWorker, expect, say } from "../e2e/extension";
import { startEndpoint } from "../fakes/endpoint";
import { compare, median, medianOf, untilIdle } from "./figures";
import { withCalendar } from "./worker";

/** From the start of navigation to the first frame in which the selector matches. */
async function timeTo(extension, name, selector) {
  const page = await extension.context.newPage();
  // As text, since the compiler adds helpers to a named function that the page lacks.
  await page.addInitScript(`window.ready = new Promise((resolve) => {
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });`);
  await page.goto(`chrome-extension://${extension.id}/${name}.html`);
  const time = await page.evaluate(() => window.ready);
  await page.close();
  return time;
}

async function opening(extension, state, prepare = () => {}) {
  const pages = {
    empty: "textarea",
    sidepanel: ".chat:has(.welcome) textarea",
    "quick-ask": "textarea",
  };
  const times = { empty: [], sidepanel: [], "quick-ask": [] };
  for (let run = 0; run < 21; run++)
    for (const [name, selector] of Object.entries(pages)) {
      // What ran last decides whether a process is left to reuse, so it is the same for all.
      const before = await extension.open("sidepanel");
      await askWorker(before, "today");
      await before.close();
      await prepare();
      // What the last page started must not be charged to this one.
      await untilIdle();
      times[name].push(await timeTo(extension, name, selector));
    }
  for (const name of ["sidepanel", "quick-ask"])
    compare(
      `Usable ${name}, worker ${state}`,
      median(times[name]),
      "an empty page",
      median(times.empty),
    );
}

/** From Send until a reply of 400 pieces, a few milliseconds apart, is stored and drawn. */
async function streaming(extension) {
  const endpoint = await startEndpoint();
  await extension.useEndpoint(endpoint);
  const panel = await extension.open("sidepanel");
  const timeWith = (count) =>
    medianOf(5, async () => {
      const id = crypto.randomUUID();
      const entries = Array.from({ length: count }, (_, at) =>
        at % 2
          ? { role: "assistant", text: `You are **free** after ${at}.`, calls: [] }
          : { role: "user", text: `Question ${at}` },
      );
      const record = JSON.stringify({ version: 1, data: { id, entries, turns: 0, resumes: 0 } });
      await panel.evaluate((items) => chrome.storage.local.set(items), {
        [`thread:${id}`]: record,
      });
      await askWorker(panel, "showThread", { threadId: id });
      await expect(panel.locator(".log > .said")).toHaveCount(count / 2);
      await untilIdle();
      endpoint.script.push({
        text: `${Array.from({ length: 400 }, (_, at) => `w${at}`).join(" ")} end`,
        gap: 2,
      });
      const start = performance.now();
      await say(panel, "Go on");
      await panel.waitForFunction(() =>
        [...document.querySelectorAll(".log > .reply")].at(-1)?.textContent.includes("w399 end"),
      );
      return performance.now() - start;
    });
  compare("Streaming into 500 messages", await timeWith(500), "into none", await timeWith(0));
  await panel.close();
  endpoint.close();
}

export async function pages({ small }) {
  const folder = join(dirname(small), "extension");
  cpSync(EXTENSION, folder, { recursive: true });
  writeFileSync(join(folder, "empty.html"), "<!doctype html><textarea></textarea>");
  await withCalendar(
    small,
    async (extension) => {
      const [blank] = extension.context.pages();
      await opening(extension, "awake");
      await opening(extension, "asleep", () => extension.killWorker(blank));
      await streaming(extension);
    },
    folder,
  );
}
