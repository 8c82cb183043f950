// Needs Ollama on its usual port; docs/models.md says how to name a model.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { button, cardOf, expect, lastReply, say, shot, storedEvents, test } from "./extension";

const { OLLAMA_MODEL: model } = process.env;
const SLOW = { timeout: 400_000 };
test.skip(!model, "No model is named");
test.describe.configure({ timeout: 900_000 });

/** Answers as the Prompt API would. Ollama takes no pattern, so a reply that breaks it is drawn again. */
async function constrained({ messages, pattern }) {
  for (const temperature of [0, 0.5, 0.8, 1]) {
    const response = await fetch("http://127.0.0.1:11434/v1/chat/completions", {
      method: "POST",
      body: JSON.stringify({ model, messages, temperature, max_tokens: 200, stop: ["\n"] }),
    });
    const text = (await response.json()).choices[0].message.content.trim();
    if (new RegExp(pattern).test(text)) return text;
  }
  return "";
}

test("a real model behind a stand-in for the Prompt API books an event", async ({ extension }) => {
  const server = createServer(async (request, response) =>
    response
      .setHeader("Access-Control-Allow-Origin", "*")
      .end(await constrained(await json(request))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const standIn = (url) => {
    const tokensIn = (turns) => Math.ceil(JSON.stringify(turns).length / 3.5);
    globalThis.LanguageModel = {
      availability: async () => "available",
      create: async ({ initialPrompts = [] }) => ({
        contextWindow: 4096,
        contextUsage: tokensIn(initialPrompts),
        measureContextUsage: async (turns) => tokensIn(turns),
        async *promptStreaming(turns, { responseConstraint: { source: pattern } }) {
          const body = JSON.stringify({ messages: [...initialPrompts, ...turns], pattern });
          yield await (await fetch(url, { method: "POST", body })).text();
        },
        destroy() {},
      }),
    };
  };
  const url = `http://127.0.0.1:${server.address().port}`;
  await extension.context.addInitScript(standIn, url);
  await extension.worker.evaluate(standIn, url);
  const settings = await extension.open("options");
  await button(settings, "Use the browser's own").click();
  await expect(settings.getByLabel("Quick first")).toBeChecked();

  const panel = await extension.open("sidepanel");
  await say(panel, "Book a pottery class tomorrow at 5pm");
  await button(panel, "Ask the model instead").click();
  await expect(panel.getByRole("log").getByText("Prompt API")).toBeVisible(SLOW);
  await shot(panel, "real-prompt-api");
  await button(cardOf(panel), "Confirm").click();
  await expect
    .poll(() => storedEvents(panel))
    .toMatchObject([{ title: expect.stringMatching(/pottery/i) }]);
  server.close().closeAllConnections();
});

test("one click finds Ollama, whose model gets the message in a prompt of under 2,000 tokens", async ({
  extension,
  panel,
}) => {
  await (await extension.allowHost("localhost")).close();
  await say(panel, "What is the capital of Peru?");
  await button(panel, "Find a local server").click();
  const found = panel.getByRole("button", { name: model });
  await expect(found).toBeVisible();
  await shot(panel, "real-found");
  await found.click();
  await expect(lastReply(panel)).toContainText("Lima", SLOW);
  await shot(panel, "real-answer");
  const stored = await panel.evaluate(() => chrome.storage.local.get());
  const [, tokens] = /"usage":\{"input":(\d+)/.exec(Object.values(stored).join());
  console.log(`The first request had ${tokens} tokens.`);
  expect(Number(tokens)).toBeLessThan(2000);
});
