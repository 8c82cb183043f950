import { fakeOpenRouter } from "../fakes/openrouter";
import { askWorker, test as base, button, cardOf, expect, lastReply, say, shot } from "./extension";
import { allowAfter, served } from "./services";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async flags({}, use) {
    const { flags, close } = await served(fakeOpenRouter(), "https://openrouter.ai/auth", [
      "https://openrouter.ai/*",
    ]);
    await use(flags);
    close();
  },
});

test("a message that needs a model offers the routes, and then goes to the one chosen", async ({
  extension,
  panel,
}) => {
  await (await extension.allowHost("openrouter.ai", "https")).close();
  await say(panel, "How much caffeine is in green tea?");
  await allowAfter(extension, button(panel, "Sign in with OpenRouter"));
  const model = panel.getByRole("button", { name: /acme.large.*\$3.00 in, \$15.00 out/ });
  await expect(model).toBeVisible();
  await shot(panel, "routes");
  await model.click();
  await expect(panel.getByText("This chat is about to go to openrouter.ai")).toBeVisible();
  expect(await askWorker(panel, "setup")).toMatchObject({ model: "acme/large", quickFirst: false });
});

test("the browser's model is downloaded on a click, and under Quick first each reply says who gave it", async ({
  extension,
}) => {
  await extension.context.addInitScript(() => {
    globalThis.LanguageModel = {
      availability: async () => "downloadable",
      create: async () =>
        navigator.userActivation.isActive
          ? { destroy() {} }
          : Promise.reject(new Error("No click")),
    };
  });
  await extension.worker.evaluate(() => {
    const session = {
      contextWindow: 9216,
      contextUsage: 2000,
      measureContextUsage: async () => 100,
      promptStreaming: () => ["From the model."],
      destroy() {},
    };
    globalThis.LanguageModel = {
      availability: async () => "available",
      create: async () => session,
    };
  });
  const settings = await extension.open("options");
  await button(settings, "Download the browser's own").click();
  await expect(settings.getByLabel("Quick first")).toBeChecked();
  await shot(settings, "routes-settings");
  // The first tick after "Saved" must hold.
  await button(settings, "Save").click();
  await expect(settings.getByText("Saved.")).toBeVisible();
  await settings.getByLabel("Quick first").uncheck();

  const panel = await extension.open("sidepanel");
  await say(panel, "Yoga on Friday at 3pm");
  await expect(cardOf(panel)).toBeVisible();
  await shot(panel, "quick-first");
  await button(panel, "Ask the model instead").click();
  await expect(lastReply(panel)).toHaveText("From the model.");
  await expect(panel.getByRole("log").getByText("Prompt API")).toBeVisible();
});
