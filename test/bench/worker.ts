import { rmSync } from "node:fs";
import { button, launch, newProfile } from "../e2e/extension";
import { medianOf, report } from "./figures";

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

export async function worker({ small, large }) {
  for (const [size, file] of [
    ["10,000", small],
    ["100,000", large],
  ])
    await withCalendar(file, async (extension) => {
      const page = await extension.open("quick-ask");
      const agenda = () =>
        timedAsk(page, "occurrences", {
          range: { start: Date.now(), end: Date.now() + 14 * 86_400_000 },
        });
      const cold = await medianOf(7, async () => {
        await extension.killWorker(page);
        return (await agenda()).ms;
      });
      report(`Worker, cold start to the first agenda, ${size} events`, cold);
      const edit = await medianOf(
        5,
        async () => (await timedAsk(page, "edit", { event: (await agenda()).first })).ms,
      );
      report(`Worker, one edit, ${size} events`, edit);
    });
}
