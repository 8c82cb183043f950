import { expect, onTestFinished, test, vi } from "vitest";
import { memoryStorage } from "../../lib/base/storage";
import { BROWSER_SETUP } from "../../lib/models/presets";
import { readKeys } from "../../lib/models/settings";
import { configuredModel } from "../../lib/worker/configured-model";
import { call, startEndpoint } from "../fakes/endpoint";
import { fakeOpenRouter, KEY } from "../fakes/openrouter";
import { THREAD, world } from "../fakes/world";
import { connect, failing } from "./openai/connect";

/** A user whose model is the one in Settings. */
async function setUp(setup, script = []) {
  const endpoint = await startEndpoint();
  onTestFinished(endpoint.close);
  endpoint.script.push(...script);
  const storage = memoryStorage();
  const reply = async (request) => {
    const asked = request.messages.findLast(({ role }) => role === "user");
    return (await configuredModel({ storage, fetchModel: fetch }, asked)).model.reply(request);
  };
  const app = world({ storage, model: { reply } });
  await app.api.saveSetup({
    setup: { provider: "custom", baseURL: endpoint.baseURL, model: "m", ...setup },
  });
  return { ...app, endpoint };
}

test("under Quick first, the model gets only what the engine is not sure of, or what the user hands it", async () => {
  const app = await setUp({ quickFirst: true }, [
    "About 30 mg.",
    { calls: [call("make_appointment", { title: "Theirs", start: "Friday 3pm" })] },
  ]);
  await app.book("Lunch with Sam tomorrow at 12:30");
  expect(app.endpoint.requests).toEqual([]);
  expect((await app.say("How much caffeine is in green tea?")).last.text).toBe("About 30 mg.");
  await app.say("Yoga on Friday at 3pm");
  await app.api.proceed({ threadId: THREAD, builtin: false });
  expect((await app.look()).card.items.map(({ change }) => change.event.title)).toEqual(["Theirs"]);
});

test("a cloud model behind a loopback address needs consent, which names where the chat goes", async () => {
  const app = await setUp({ model: "big:120b-cloud" });
  expect((await app.say("Hello")).last).toMatchObject({
    kind: "consent",
    text: expect.stringContaining("ollama.com"),
  });
  expect(app.endpoint.requests).toEqual([]);
});

test("the built-in engine takes the whole request when a model fails in the middle of it", async () => {
  const app = await setUp({}, [{ calls: [call("get_current_time")] }, failing(400, "Broken")]);
  await app.say("Yoga on Friday at 3pm");
  await app.api.proceed({ threadId: THREAD, builtin: true });
  expect((await app.look()).item.change.event.title).toBe("Yoga");
});

function standIn(replies, { state = "available", contextWindow = 9216 } = {}) {
  const prompts = [];
  const tokens = (turns) => JSON.stringify(turns).length / 4;
  const create = async ({ initialPrompts }) => ({
    contextWindow,
    contextUsage: tokens(initialPrompts),
    measureContextUsage: async (turns) => tokens(turns),
    async *promptStreaming(turns, { responseConstraint }) {
      prompts.push(turns);
      if (tokens(turns) + tokens(initialPrompts) > contextWindow)
        throw new DOMException("Too large", "QuotaExceededError");
      // As a constrained model would, it gives the first reply that is allowed.
      yield [replies.shift()].flat().find((reply) => responseConstraint.test(reply));
    },
    destroy() {},
  });
  vi.stubGlobal("LanguageModel", { availability: async () => state, create });
  onTestFinished(() => vi.unstubAllGlobals());
  return prompts;
}
const IN_BROWSER = { ...BROWSER_SETUP, quickFirst: false };

test("the browser's model can call only our tools, with their own arguments", async () => {
  const booking = 'FUNCTION: make_appointment(title="Yoga", start="Friday 3pm", minutes=45)';
  standIn([
    ['FUNCTION: book_it(title="X")', 'FUNCTION: make_appointment(colour="red")', booking],
    [booking, "Done."],
  ]);
  const app = await setUp(IN_BROWSER);
  await app.book("Yoga on Friday at 3pm for 45 minutes");
  expect([await app.agenda(), (await app.look()).last.text]).toEqual([
    ["01-15T15:00 Yoga"],
    "Done.",
  ]);
});

test("the browser's model gets as much of a chat as fits, and says when it is gone", async () => {
  const prompts = standIn(Array(4).fill("word ".repeat(400)), { contextWindow: 3000 });
  const app = await setUp(IN_BROWSER);
  for (const at of [1, 2, 3, 4]) await app.say(`Question ${at}`);
  expect(prompts.at(-1).at(-1).content).toBe("Question 4");
  expect(prompts.at(-1).length).toBeLessThan(7);
  standIn([], { state: "downloadable" });
  expect((await app.say("Hello")).last.text).toMatch(/not on this device/);
});

test("signing in to OpenRouter stores a key, and lists the models that take tools with their prices", async () => {
  const { authorize, fetch: fetchModel } = fakeOpenRouter();
  const identity = {
    redirectUrl: () => "https://abc.chromiumapp.org/",
    launch: async (url) => authorize(new URL(url)),
  };
  const app = world({ platform: { fetchModel, identity } });
  expect(await app.api.signInToOpenRouter({})).toMatchObject([
    { model: "acme/large", price: { input: 3, output: 15 } },
  ]);
  expect(Object.values(await readKeys(app.storage))).toEqual([KEY]);
  await app.api.removeKey({ baseURL: "https://openrouter.ai/api/v1" });
  expect(await readKeys(app.storage)).toEqual({});
});

test("a local server is found though the other is not running", async () => {
  const fetchModel = async (url) =>
    String(url).includes(":1234/")
      ? Response.json({ data: [{ id: "small" }] })
      : new Response("", { status: 404 });
  expect(await world({ platform: { fetchModel } }).api.findLocalModels({})).toMatchObject([
    { provider: "lmstudio", model: "small" },
  ]);
});

const QUOTA = failing(429, { code: "insufficient_quota", message: "Allocated quota exceeded" });
test.each([
  ["qwen", [QUOTA, QUOTA], /limiting requests/],
  ["openai", [QUOTA], /out of credit/],
  ["gemini", [failing(429, "Quota exceeded for metric, limit: 0")], /allows no requests/],
  ["anthropic", [failing(400, "anthropic-workspace-id is required")], /workspace id/],
  [
    "custom",
    Array(2).fill({ status: 502, body: "<html><body>Bad gateway</body></html>" }),
    /error \(502\);/,
  ],
  [
    "custom",
    Array(2).fill({ ...failing(429, "Slow down"), headers: { "retry-after": "1" } }),
    /wait 1 second,/,
  ],
])("a refusal by %s is named for what it is", async (provider, script, words) => {
  const app = await connect(script, { provider });
  expect([(await app.say("Hello")).last.text, app.endpoint.requests.length]).toEqual([
    expect.stringMatching(words),
    script.length,
  ]);
});

test("a reply that reaches the limit of length is marked, and a workspace id is sent", async () => {
  const app = await connect([{ text: "It was", finish: "length" }], {
    provider: "anthropic",
    workspace: "w1",
  });
  expect((await app.say("Hello")).last).toMatchObject({ text: "It was", cut: true });
  expect(app.sent().headers["anthropic-workspace-id"]).toBe("w1");
});

test("Groq never gets a history with calls and no tools", async () => {
  const app = await connect([{ calls: [call("get_current_time")] }, { text: "" }, "Noon."], {
    provider: "groq",
  });
  expect((await app.say("Time?")).last.text).toBe("Noon.");
  expect([app.sent().tools, app.sent().messages.some(({ tool_calls }) => tool_calls)]).toEqual([
    undefined,
    false,
  ]);
});
