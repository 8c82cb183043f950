import { rmSync } from "node:fs";
import { button, launch, newProfile } from "../e2e/extension";
import { compare, median, untilIdle } from "./figures";

/** A browser whose calendar holds a file's events. */
export async function withCalendar(file, work, folder?) {
  const profile = newProfile();
  const extension = await launch({ profile, folder });
  const panel = await extension.open("sidepanel");
  panel.setDefaultTimeout(180_000);
  await panel.getByRole("tab", { name: "Calendar" }).click();
  await panel.locator("input[type=file]").setInputFiles(file);
  await button(panel, "Import").click();
  await panel.getByText(/^Imported/).waitFor();
  await panel.close();
  await work(extension);
  await extension.context.close();
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
}

const timedAsk = (page, name, input) =>
  page.evaluate(
    async (message) => {
      const start = performance.now();
      const { value, error } = await chrome.runtime.sendMessage(message);
      if (error) throw new Error(error);
      return { ms: performance.now() - start, first: value?.occurrences?.find(({ key }) => !key) };
    },
    { name, input },
  );

/** One cold agenda, and then one edit. */
async function wakeAndEdit(extension, page) {
  await extension.killWorker(page);
  await untilIdle();
  const range = { start: Date.now(), end: Date.now() + 14 * 86_400_000 };
  const { ms: cold, first } = await timedAsk(page, "occurrences", { range });
  // The first edit after waking also reads the rest of the calendar.
  await timedAsk(page, "edit", { event: first });
  await untilIdle();
  const { first: event } = await timedAsk(page, "occurrences", { range });
  const { ms: edit } = await timedAsk(page, "edit", { event });
  await untilIdle();
  return { cold, edit };
}

export const worker = ({ small, large }) =>
  withCalendar(small, (one) =>
    withCalendar(large, async (other) => {
      const sides = [];
      for (const extension of [other, one])
        sides.push({ extension, page: await extension.open("quick-ask"), runs: [] });
      // They take turns, so that a busy moment costs both.
      for (let turn = 0; turn < 11; turn++)
        for (const { extension, page, runs } of sides)
          runs.push(await wakeAndEdit(extension, page));
      for (const [part, name] of [
        ["cold", "cold start to the first agenda"],
        ["edit", "one edit"],
      ]) {
        const [many, few] = sides.map(({ runs }) => median(runs.map((run) => run[part])));
        compare(`Worker, ${name}, 100,000 events`, many, "10,000", few);
      }
    }),
  );
