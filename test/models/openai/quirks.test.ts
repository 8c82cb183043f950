import { expect, onTestFinished, test, vi } from "vitest";
import { builtinEngine } from "../../../lib/models/builtin/engine";
import { SILENCE_LIMIT } from "../../../lib/models/openai/connection";
import { endpointModel } from "../../../lib/models/openai/endpoint";
import { call, forever } from "../../fakes/endpoint";
import { THREAD } from "../../fakes/world";
import { connect, failing } from "./connect";

const TIME = "get_current_time";
const piece = (name, written, rest = {}) => ({
  tool_calls: [{ ...rest, function: { name, arguments: written } }],
});
const timeIn = (timezone, rest) => piece(TIME, JSON.stringify({ timezone }), rest);
const [OPEN, CLOSE] = ['{"timezone":', '"Oslo"}'];
const replayed = (app) => app.sent().messages.find(({ tool_calls }) => tool_calls);

test.each([
  [
    "index missing: pieces continue the last call",
    [piece(TIME, OPEN, { id: "a" }), piece(undefined, CLOSE), timeIn("Lima", { id: "b" })],
  ],
  [
    "index missing: pieces are matched by id",
    [
      piece(TIME, OPEN, { id: "a" }),
      timeIn("Lima", { id: "b" }),
      piece(undefined, CLOSE, { id: "a" }),
    ],
  ],
  [
    "index not advanced for parallel calls",
    [timeIn("Oslo", { id: "a", index: 0 }), timeIn("Lima", { id: "b", index: 0 })],
  ],
  [
    "first index is 1",
    [timeIn("Oslo", { id: "a", index: 1 }), timeIn("Lima", { id: "b", index: 2 })],
  ],
  [
    "empty id on later deltas",
    [
      piece(TIME, OPEN, { id: "a", index: 0 }),
      piece("", CLOSE, { id: "", index: 0 }),
      timeIn("Lima", { id: "b", index: 1 }),
    ],
  ],
  [
    "id changes within one call",
    [
      piece(TIME, OPEN, { id: "a", index: 0 }),
      piece(null, CLOSE, { id: "x", index: 0 }),
      timeIn("Lima", { id: "b", index: 1 }),
    ],
  ],
  ["id missing", [timeIn("Oslo", { index: 0 }), timeIn("Lima", { index: 0 })]],
  ["id duplicated", [timeIn("Oslo", { id: "a", index: 0 }), timeIn("Lima", { id: "a", index: 1 })]],
  [
    "name sent in pieces",
    [
      piece("get_cur", "", { id: "a", index: 0 }),
      piece("rent_time", OPEN + CLOSE, { index: 0 }),
      timeIn("Lima", { id: "b", index: 1 }),
    ],
  ],
  [
    "arguments as an object",
    [
      piece(TIME, { timezone: "Oslo" }, { id: "a", index: 0 }),
      timeIn("Lima", { id: "b", index: 1 }),
    ],
  ],
])("%s, with no type, no role and finish_reason stop", async (_, deltas) => {
  const { calls, last } = await (await connect([{ deltas }, "Done."])).say(
    "Times in Oslo and Lima?",
  );
  expect(calls.map(({ name, arguments: written }) => name + written)).toEqual([
    `${TIME}{"timezone":"Oslo"}`,
    `${TIME}{"timezone":"Lima"}`,
  ]);
  expect([new Set(calls.map(({ id }) => id)).size, last.text]).toEqual([2, "Done."]);
});

test("empty arguments are read and stored as {}, and a minted id has Mistral's shape", async () => {
  const { calls } = await (await connect([{ deltas: [piece(TIME, "")] }])).say("Time?");
  expect(calls).toMatchObject([{ arguments: "{}", id: expect.stringMatching(/^[a-zA-Z0-9]{9}$/) }]);
});

test("content as an array of thinking and text is read, and its thinking replayed", async () => {
  const thinking = (text) => ({ type: "thinking", thinking: [{ type: "text", text }] });
  const deltas = [
    { content: [thinking("Hm")] },
    { content: [thinking("m."), { type: "text", text: "Hel" }] },
    { content: "lo" },
  ];
  const app = await connect([{ deltas }]);
  expect((await app.say("Hi")).last.text).toBe("Hello");
  await app.say("Again");
  expect(app.sent().messages.at(-2).content).toEqual([
    thinking("Hmm."),
    { type: "text", text: "Hello" },
  ]);
});

test.each(["<think>Tea? Yes.</think> About 30 mg.", "Tea? Yes.</think>\nAbout 30 mg."])(
  "think tags are stripped across chunks: %s",
  async (text) => {
    expect((await (await connect([text])).say("Caffeine?")).last.text).toBe("About 30 mg.");
  },
);

test.each([
  '<tool_call>{"name":"delete_appointment"}</tool_call>',
  '[TOOL_REQUEST]{"name":"delete_appointment"}',
])("a call leaked as text is neither run nor shown, and is asked for again: %s", async (leak) => {
  const { calls, thread } = await (
    await connect([leak, "FUNCTION: get_current_time()", "Noon."])
  ).say("Time?");
  expect(calls.map(({ name }) => name)).toEqual([TIME]);
  expect(JSON.stringify(thread)).not.toContain("delete_appointment");
});

function fakeTimers() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}
const shown = (app, text) =>
  vi.waitUntil(async () => (await app.assistant.open(THREAD)).live?.text === text, 30_000);

test("a stream that stalls after its headers is given up", async () => {
  const app = await connect([{ text: "Hm, well", hold: forever }]);
  fakeTimers();
  await app.assistant.send(THREAD, "Time?");
  await shown(app, "Hm, well");
  vi.advanceTimersByTime(SILENCE_LIMIT);
  expect((await app.look()).last.text).toMatch(/nothing for five minutes/);
});

test("keep-alive comments are skipped, and count as signs of life", async () => {
  fakeTimers();
  const lines = [
    ": keep-alive",
    ": OPENROUTER PROCESSING",
    'data: {"choices":[{"delta":{"content":"Hi"},"finish_reason":"stop"}]}',
  ];
  const body = new ReadableStream({
    async pull(stream) {
      await vi.advanceTimersByTimeAsync(SILENCE_LIMIT * 0.6);
      stream.enqueue(new TextEncoder().encode(`${lines.shift()}\n\n`));
      if (!lines.length) stream.close();
    },
  });
  const app = await connect([]);
  app.use(endpointModel(app.setup, async () => new Response(body)));
  expect((await app.say("Hi")).last.text).toBe("Hi");
});

test.each([
  ["closes early and cleanly, with no finish_reason", { cut: true }],
  ["reaches its length limit inside a call", { finish: "length" }],
])("a stream that %s runs no call, and Retry keeps the message", async (_, ending) => {
  const app = await connect([{ calls: [call(TIME)], ...ending }, "Hello."]);
  const { calls, last } = await app.say("Time?");
  expect([calls, last.text]).toEqual([[], "The model's reply was cut off; try again."]);
  await app.assistant.proceed(THREAD);
  expect((await app.look()).thread.entries.map(({ text }) => text)).toEqual(["Time?", "Hello."]);
});

test("an aborted stream runs no call, and leaves a valid history", async () => {
  const app = await connect([{ text: "Look", calls: [call(TIME)], hold: forever }, "Fine."]);
  await app.assistant.send(THREAD, "Time?");
  await shown(app, "Look");
  await app.assistant.stop(THREAD);
  const { calls, last } = await app.say("Never mind that");
  expect([calls, last.text]).toEqual([[], "Fine."]);
});

test("plain JSON in place of a stream is read", async () => {
  const whole = (message) => ({ status: 200, body: { choices: [{ message }] } });
  const { result, last } = await (
    await connect([whole(timeIn("Oslo", { id: "a" })), whole({ content: "Noon." })])
  ).say("Oslo?");
  expect([result, last.text]).toEqual([expect.stringContaining("Europe/Oslo"), "Noon."]);
});

test.each([
  ["in an event", { events: [{ error: { message: "Upstream died" } }] }],
  ["in the body", failing(200, "Upstream died")],
  ["in x_groq", { events: [{ choices: [], x_groq: { error: "Upstream died" } }] }],
  ["in an array body", { status: 400, body: [{ error: { message: "Upstream died" } }] }],
  ["in a flat body", { status: 422, body: { message: "Upstream died", code: 1 } }],
])("an error %s is reported", async (_, step) => {
  expect((await (await connect([step])).say("Hi")).last).toMatchObject({
    kind: "error",
    text: expect.stringContaining("Upstream died"),
  });
});

test("a 5xx is retried, and a billing 429 is not", async () => {
  const app = await connect([failing(503, "Busy"), failing(429, { type: "insufficient_quota" })]);
  expect((await app.say("Hi")).last.text).toMatch(/out of credit/);
  expect(app.endpoint.requests).toHaveLength(2);
});

test("a local server needs no key, and gets only the usual parameters", async () => {
  const app = await connect(["Hi."], { key: undefined });
  await app.say("Hi");
  expect(Object.keys(app.sent())).toEqual([
    "model",
    "messages",
    "tools",
    "stream",
    "temperature",
    "headers",
    "url",
  ]);
});

const SIGNED = { google: { thought_signature: "sig" } };
const THOUGHTFUL = {
  deltas: [
    {
      reasoning_content: "Look ",
      reasoning: "not replayed",
      reasoning_details: [{ type: "reasoning.text", text: "A" }],
    },
    {
      reasoning_content: "it up",
      reasoning_details: [
        { type: "reasoning.text", text: "B", signature: "s" },
        { type: "reasoning.encrypted", data: "x" },
      ],
    },
    timeIn("Oslo", { id: "call_long-id", index: 0 }),
    { tool_calls: [{ index: 0, extra_content: SIGNED }] },
  ],
};

test("thought_signature, reasoning_content and reasoning_details go back whole to their endpoint", async () => {
  const app = await connect([THOUGHTFUL]);
  await app.say("Oslo?");
  expect(replayed(app)).toEqual({
    role: "assistant",
    content: "",
    reasoning_content: "Look it up",
    reasoning_details: [
      { type: "reasoning.text", text: "AB", signature: "s" },
      { type: "reasoning.encrypted", data: "x" },
    ],
    tool_calls: [expect.objectContaining({ id: "call_long-id", extra_content: SIGNED })],
  });
});

test("empty reasoning_content and reasoning_details are resent", async () => {
  const app = await connect([
    { deltas: [{ reasoning_content: "", reasoning_details: [] }, timeIn("Oslo", {})] },
  ]);
  await app.say("Oslo?");
  expect(replayed(app)).toMatchObject({ reasoning_content: "", reasoning_details: [] });
});

test("another endpoint gets no reasoning state, and ids of nine letters and digits", async () => {
  const app = await connect([THOUGHTFUL]);
  await app.say("Oslo?");
  app.use({ provider: "mistral", model: "other" });
  await app.say("Thanks");
  expect(JSON.stringify(app.sent().messages)).not.toMatch(/reasoning|extra_content/);
  expect(replayed(app).tool_calls[0].id).toMatch(/^[a-zA-Z0-9]{9}$/);
});

test.each([
  ["gemini", /"thought_signature":"skip_thought_signature_validator"/],
  ["deepseek", /"reasoning_content":""/],
])("%s gets a stand-in for history from another model", async (provider, standIn) => {
  const app = await connect([]);
  app.use(builtinEngine);
  await app.say("What time is it?");
  app.use({ provider });
  await app.say("Thanks");
  expect(JSON.stringify(replayed(app))).toMatch(standIn);
});

test("a user's message never comes straight after a tool's result", async () => {
  const app = await connect([
    { calls: [call("make_appointment", { title: "Gym", start: "Monday 7pm" })] },
  ]);
  await app.say("Gym Monday 7pm");
  await app.say("Something else");
  expect(
    app
      .sent()
      .messages.slice(-4)
      .map(({ role }) => role),
  ).toEqual(["assistant", "tool", "assistant", "user"]);
});
