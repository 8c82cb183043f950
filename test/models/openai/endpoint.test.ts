import { expect, test } from "vitest";
import { INSTRUCTIONS } from "../../../lib/agent/prompt";
import { readSent } from "../../../lib/agent/thread-store";
import { memoryStorage } from "../../../lib/base/storage";
import { builtinEngine } from "../../../lib/models/builtin/engine";
import { checkEndpoint } from "../../../lib/models/openai/check";
import { listModels } from "../../../lib/models/openai/connection";
import {
  ModelSettings,
  readKeys,
  readSaved,
  readSetup,
  removeSetup,
  saveSetup,
} from "../../../lib/models/settings";
import { tools } from "../../../tools";
import { call } from "../../fakes/endpoint";
import { THREAD } from "../../fakes/world";
import { connect, failing } from "./connect";

const TIME = { calls: [call("get_current_time")] };
const TIME_AS_TEXT = 'FUNCTION: get_current_time("Tokyo")';

test.each([
  [400, "smollm2 does not support tools"],
  [404, "No endpoints found that support tool use"],
  [400, "tools param requires --jinja flag"],
])("after %i “%s”, the text protocol is used", async (status, message) => {
  const app = await connect([failing(status, message), TIME_AS_TEXT, "Evening."]);
  expect((await app.say("Time in Tokyo?")).last.text).toBe("Evening.");
  expect(app.sent().messages[0].content).toContain("get_current_time(timezone?)");
  expect(app.sent().messages.at(-1).content).toMatch(/^RESULT of get_current_time: It is 20:00/);
});

const ONLY_RESPONSES = failing(400, {
  param: "reasoning_effort",
  message: "Function tools with reasoning_effort are not supported. Use /v1/responses",
});

test("a model that takes tools only with no reasoning gets that", async () => {
  const app = await connect([ONLY_RESPONSES, TIME, "Noon."]);
  expect((await app.say("Time?")).last.text).toBe("Noon.");
  expect(app.endpoint.requests.map((request) => request.reasoning_effort)).toEqual([
    undefined,
    "none",
    "none",
  ]);
});

test("a model that takes tools only on the Responses API gets that, with its reasoning", async () => {
  const completed = (...output) => ({
    events: [
      {
        type: "response.completed",
        response: { output, usage: { input_tokens: 9, output_tokens: 2 } },
      },
    ],
  });
  const reasoning = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "e" };
  const asked = {
    type: "function_call",
    call_id: "call_1",
    name: "get_current_time",
    arguments: "{}",
  };
  const said = {
    type: "message",
    phase: "final_answer",
    content: [{ type: "output_text", text: "Noon." }],
  };
  const app = await connect([
    ONLY_RESPONSES,
    ONLY_RESPONSES,
    completed(reasoning, asked),
    completed(said),
    { cut: true },
  ]);
  expect((await app.say("Time?")).last).toMatchObject({
    text: "Noon.",
    usage: { input: 9, output: 2 },
  });
  expect(app.sent()).toMatchObject({
    url: "/v1/responses",
    store: false,
    tools: { 0: { name: "get_current_time" } },
  });
  expect(app.sent().input.slice(-3)).toMatchObject([
    reasoning,
    asked,
    { call_id: "call_1", output: expect.stringContaining("12:00") },
  ]);
  expect((await app.say("Again")).last.text).toMatch(/cut off/);
  expect(app.sent().input.at(-2)).toMatchObject({ content: "Noon.", phase: "final_answer" });
});

test("an empty reply is retried once without tools", async () => {
  const app = await connect([{ text: "" }, "About 30 mg."]);
  expect((await app.say("Caffeine?")).last.text).toBe("About 30 mg.");
  expect(app.endpoint.requests.map((request) => request.tools?.length)).toEqual([
    tools.length,
    undefined,
  ]);
});

test("a call that the server itself rejects is tried again", async () => {
  const app = await connect([failing(400, { code: "tool_use_failed" }), "Hello."]);
  expect((await app.say("Hi")).last.text).toBe("Hello.");
});

test.each([
  [401, "Bad key sk-secret", /did not accept the API key/],
  [400, "API key not valid", /did not accept the API key/],
  [400, "Odd key sk-secret", /Odd key \[key\]/],
  [404, "model not found", /no such model/],
  [429, { code: "credit_balance_exhausted" }, /out of credit/],
  [429, { code: "project_spend_limit_exceeded" }, /out of credit/],
  [402, "Insufficient Balance", /out of credit/],
  [400, "Your credit balance is too low", /out of credit/],
  [429, { code: "rate_limit_exceeded" }, /wait a minute/],
  [413, "Request too large for model", /larger than your plan/],
  [429, "Request too large for model", /larger than your plan/],
  [503, "Loading model", /still loading/],
  [403, undefined, /OLLAMA_ORIGINS/],
  ...[
    { code: "context_length_exceeded" },
    "Your input exceeds the context window",
    "prompt is too long",
    "The input token count exceeds the maximum",
    "This model's maximum context length is 8192",
    "Please reduce the length of the messages",
    "the request exceeds the available context size",
    "tokens to keep is greater than the context length",
  ].map((error) => [400, error, /does not fit the model's context/]),
])("%i %j becomes one sentence, and the message is kept", async (status, error, sentence) => {
  const step = error ? failing(status, error) : { status };
  const { last, thread } = await (await connect([step, step])).say("Hi");
  expect(last.text).toMatch(sentence);
  expect(last.text).not.toMatch(/sk-secret|\. /);
  expect(thread.entries[0].text).toBe("Hi");
});

test("a base URL that lacks /v1 is told so", async () => {
  const app = await connect([{ status: 200, body: {} }]);
  app.use({ baseURL: app.endpoint.baseURL.replace("/v1", "") });
  expect((await app.say("Hi")).last.text).toContain(`try ${app.endpoint.baseURL} as`);
});

test("when the endpoint is down, the built-in engine can take that message", async () => {
  const app = await connect([]);
  app.endpoint.close();
  expect((await app.say("Gym Monday 7pm")).last.text).toMatch(/Could not reach/);
  await app.assistant.proceed(THREAD, true);
  expect((await app.look()).item.review.after.title).toBe("Gym");
  expect((await app.say("Hello again")).last.text).toMatch(/Could not reach/);
});

test("a long chat is trimmed by whole turns, and a message that cannot fit is refused", async () => {
  const app = await connect(
    Array(6)
      .fill([TIME, Array.from({ length: 90 }, (_, at) => `word${at + 100}`).join(" ")])
      .flat(),
    { context: 4400 },
  );
  for (let at = 0; at < 6; at++) await app.say(`Question ${at}`);
  const asked = app.sent().messages.filter(({ content }) => content.startsWith("Question"));
  expect(asked.map(({ content }) => content)).toEqual([
    "Question 1",
    "Question 2",
    "Question 3",
    "Question 4",
    "Question 5",
  ]);
  expect((await app.say("word ".repeat(4000))).last.text).toMatch(/does not fit/);
  expect(app.endpoint.requests).toHaveLength(12);
});

test("after an overflow, fewer turns are sent", async () => {
  const app = await connect(["One.", failing(400, "prompt is too long"), "Two."]);
  await app.say("First");
  expect((await app.say("Second")).last.text).toBe("Two.");
  expect(JSON.stringify(app.sent())).not.toContain("First");
});

test("token use is kept, and so is exactly what was sent, without the key", async () => {
  const app = await connect(
    [{ text: "Hi.", events: [{ choices: [], usage: { prompt_tokens: 7, completion_tokens: 2 } }] }],
    { provider: "openai" },
  );
  expect((await app.say("Hi")).last.usage).toEqual({ input: 7, output: 2 });
  const { headers, url, ...body } = app.sent();
  expect(body.stream_options).toEqual({ include_usage: true });
  expect(await readSent(app.storage, THREAD)).toEqual({
    url: `${app.endpoint.baseURL}/chat/completions`,
    body: JSON.stringify(body),
  });
});

test.each(["auto", "text"])(
  "with titles hidden, %s gets busy times alone, whatever the chat held",
  async (protocol) => {
    const app = await connect([{ calls: [call("check_calendar", { when: "tomorrow" })] }]);
    app.use(builtinEngine);
    await app.book("Therapy with Dr Okafor tomorrow at 3pm in Harley House");
    await app.say("What's on tomorrow?");
    app.use({ hideTitles: true, protocol });
    await app.say("Am I busy tomorrow?");
    const sent = JSON.stringify(app.endpoint.requests);
    expect(sent).toContain("15:00–15:30");
    expect(sent).not.toMatch(/Therapy|Okafor|Harley/);
  },
);

test("with titles hidden, an error names no event either", async () => {
  const answer = call("answer_invitation", { event: "tomorrow at 3pm", answer: "accept" });
  const app = await connect([{ calls: [answer] }], { hideTitles: true });
  await app.make({ title: "Therapy", start: "tomorrow at 3pm" });
  expect((await app.say("Accept tomorrow's 3pm")).result).toMatch(/Therapy.* no invitation/);
  expect(JSON.stringify(app.endpoint.requests)).not.toContain("Therapy");
});

test.each([
  ["native", [TIME], false],
  ["text", [TIME_AS_TEXT], true],
  ["text", ["It is noon, I guess.", TIME_AS_TEXT], false],
])("the connection test finds that %s works", async (protocol, script, refusesTools) => {
  const app = await connect(script, { refusesTools });
  const prompt = {
    instructions: INSTRUCTIONS,
    tools: tools.map(({ spec }) => spec),
    context: await app.workspace.context(),
  };
  expect(await checkEndpoint(app.setup, prompt, fetch)).toEqual({
    protocol,
    seconds: expect.any(Number),
  });
  await expect(checkEndpoint(app.setup, prompt, fetch)).rejects.toThrow(/no tool call/);
});

test("the model list comes from the endpoint, with Anthropic's headers", async () => {
  const app = await connect([], { provider: "anthropic" });
  expect(await listModels(app.setup, fetch)).toEqual(["other", "scripted"]);
  expect(app.endpoint.listings[0].headers).toMatchObject({
    "x-api-key": "sk-secret",
    "anthropic-dangerous-direct-browser-access": "true",
  });
});

test("set-ups are kept side by side, and a key stays with its address until that is removed", async () => {
  const storage = memoryStorage();
  const at = (baseURL) => ModelSettings.parse({ provider: "custom", model: "m", baseURL });
  await saveSetup(storage, at("https://b.example/v1"));
  await saveSetup(storage, at("https://a.example/v1/"), "key-a");
  expect(await readKeys(storage)).toEqual({ "https://a.example/v1": "key-a" });
  await removeSetup(storage, at("https://a.example/v1"));
  expect([
    await readKeys(storage),
    await readSaved(storage),
    (await readSetup(storage)).provider,
  ]).toEqual([{}, [at("https://b.example/v1")], "builtin"]);
});

test.each(["auto", "text"])(
  "a model that repeats a reading is asked for words, up to the turn limit: %s",
  async (protocol) => {
    const app = await connect(Array(5).fill(TIME), { protocol });
    expect((await app.say("Time?")).last).toMatchObject({ kind: "limit" });
    const asksForWords = ({ tools, messages }) =>
      protocol === "text" ? /in words/.test(messages.at(-1).content) : !tools;
    expect(app.endpoint.requests.map(asksForWords)).toEqual([false, false, true, true, true]);
    // Native examples leave with the tools; the text protocol keeps its prompt for the server's cache.
    const prompts = new Set(app.endpoint.requests.map(({ messages }) => messages[0].content));
    expect(prompts.size).toBe(protocol === "text" ? 1 : 2);
  },
);

test("a model whose calls fail three times running is asked for words", async () => {
  const lost = ["Qwxz", "Zzyq", "Xqqj"].map((timezone) => ({
    calls: [call("get_current_time", { timezone })],
  }));
  const app = await connect([...lost, { text: "I do not know that place." }]);
  await app.say("What time is it in Qwxz, Zzyq or Xqqj?");
  expect(app.endpoint.requests.map(({ tools }) => !tools)).toEqual([false, false, false, true]);
});

test("a model that insists on a booking that is made is asked once for words, and then let go", async () => {
  const gym = { calls: [call("make_appointment", { title: "Gym", start: "Monday 7pm" })] };
  const reordered = { calls: [call("make_appointment", { start: "Monday 7pm", title: "Gym" })] };
  const app = await connect([gym, reordered, gym], { protocol: "text" });
  await app.say("Gym Monday 7pm");
  expect((await app.press("confirm")).last.text).toBe("See the result above.");
  expect(await app.events()).toHaveLength(1);
});
