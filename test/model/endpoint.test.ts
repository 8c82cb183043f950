import { expect, onTestFinished, test, vi } from "vitest";
import { SILENCE_LIMIT } from "../../lib/model/chat-completions";
import { endpointModel } from "../../lib/model/endpoint";
import { readKeys, Setup, saveSetup } from "../../lib/model/setup";
import { memoryStorage } from "../../lib/storage";
import { call, forever, startEndpoint } from "../fakes/endpoint";
import { CHAT, world } from "../fakes/world";

async function connect(script, options = {}) {
  const endpoint = await startEndpoint(options);
  onTestFinished(endpoint.close);
  endpoint.script.push(...script);
  const model = endpointModel(
    { baseURL: endpoint.baseURL, model: "m", key: "sk-secret", protocol: "auto" },
    fetch,
  );
  return { ...world({ model }), endpoint };
}

const timeIn = (timezone, rest) => ({
  tool_calls: [
    { ...rest, function: { name: "get_current_time", arguments: JSON.stringify({ timezone }) } },
  ],
});

test("an endpoint that refuses tools gets the text protocol", async () => {
  const app = await connect(['FUNCTION: get_current_time("Tokyo")', "Evening."], {
    refusesTools: true,
  });
  expect((await app.say("Time in Tokyo?")).last.text).toBe("Evening.");
  const [system, , , result] = app.endpoint.requests[1].messages;
  expect(system.content).toMatch(/get_current_time\(timezone\?\).*Europe\/Berlin\.$/s);
  expect(result.content).toMatch(/^RESULT of get_current_time: It is 20:00/);
});

test.each([
  ["no index", [timeIn("Oslo", { id: "a" }), timeIn("Lima", { id: "b" })]],
  ["one index", [timeIn("Oslo", { id: "a", index: 0 }), timeIn("Lima", { id: "b", index: 0 })]],
  ["no ids", [timeIn("Oslo", { index: 1 }), timeIn("Lima", { index: 2 })]],
  ["one id", [timeIn("Oslo", { id: "a", index: 0 }), timeIn("Lima", { id: "a", index: 1 })]],
])("two calls with %s stay two calls", async (_, deltas) => {
  const { calls, last } = await (await connect([{ deltas }, "Done."])).say("Times?");
  expect(calls.map((each) => JSON.parse(each.arguments).timezone)).toEqual(["Oslo", "Lima"]);
  expect([new Set(calls.map(({ id }) => id)).size, last.text]).toEqual([2, "Done."]);
});

test("a cut stream runs no call, and Retry keeps the message", async () => {
  const app = await connect([{ calls: [call("get_current_time")], cut: true }, "Hello."]);
  const { calls, last } = await app.say("Time?");
  expect([calls, last.text]).toEqual([[], "The model's reply was cut off. Try again."]);
  await app.assistant.proceed(CHAT);
  expect((await app.look()).thread.entries.map(({ text }) => text)).toEqual(["Time?", "Hello."]);
});

test("a stream that stalls is given up", async () => {
  const app = await connect([{ text: "Hm, well", hold: forever }]);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await app.assistant.send(CHAT, "Time?");
  await vi.waitUntil(
    async () => (await app.assistant.open(CHAT)).live?.text === "Hm, well",
    30_000,
  );
  vi.advanceTimersByTime(SILENCE_LIMIT);
  expect((await app.look()).last.text).toMatch(/nothing for five minutes/);
});

test("an empty reply is retried once without tools, and thinking is not shown", async () => {
  const app = await connect([{ text: "" }, "<think>Tea?</think> About 30 mg."]);
  expect((await app.say("Caffeine?")).last.text).toBe("About 30 mg.");
  expect(app.endpoint.requests.map(({ tools }) => tools?.length)).toEqual([7, undefined]);
});

test.each([
  [401, /did not accept the API key/],
  [404, /no such model/],
  [400, /Bad key \[key\]/],
])("a %i is explained without the key", async (status, message) => {
  const { last } = await (
    await connect([{ status, body: { error: { message: "Bad key sk-secret" } } }])
  ).say("Hi");
  expect(last.text).toMatch(message);
  expect(last.text).not.toContain("sk-secret");
});

test("a key stays with the address that it was entered for", async () => {
  const storage = memoryStorage();
  const at = (baseURL) => Setup.parse({ provider: "custom", model: "m", baseURL });
  await saveSetup(storage, at("https://a.example/v1/"), "key-a");
  await saveSetup(storage, at("https://b.example/v1"));
  expect(await readKeys(storage)).toEqual({ "https://a.example/v1": "key-a" });
});
