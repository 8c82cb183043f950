import { call, startEndpoint } from "../fakes/endpoint";
import { button, cardOf, expect, lastReply, say, test } from "./extension";

test("settings list the models and test a real tool call", async ({ extension, endpoint }) => {
  const page = await extension.open("options");
  await button(page, "Load the list").click();
  await expect(page.getByText("2 found")).toBeVisible();
  endpoint.script.push("I have no tools.", 'FUNCTION: get_current_time("Lisbon")');
  await button(page, "Test connection").click();
  await expect(
    page.getByText(/It works, through the text protocol. The call took \d/),
  ).toBeVisible();
  await expect(page.getByLabel("Tool calls")).toHaveValue("text");
});

test("set-ups switch in the middle of a chat, and each key goes to its own endpoint", async ({
  extension,
  panel,
}) => {
  const [first, second] = [await startEndpoint(), await startEndpoint()];
  await extension.useEndpoint({ ...second, model: "second" });
  await extension.useEndpoint({ ...first, model: "first", key: "key-1" });
  first.script.push({
    text: "One.",
    events: [{ choices: [], usage: { prompt_tokens: 1200, completion_tokens: 3 } }],
  });
  second.script.push("Two.");
  await say(panel, "Hello");
  await expect(panel.getByText("1,200 tokens in, 3 out")).toBeVisible();
  await panel.getByLabel("Answered by").selectOption("second");
  await say(panel, "And you?");
  await expect(lastReply(panel)).toHaveText("Two.");
  expect(first.requests[0].headers).toMatchObject({ authorization: "Bearer key-1" });
  expect(first.requests[0].headers.origin).toBeUndefined();
  expect(JSON.stringify(second.requests)).not.toContain("key-1");
  await button(panel, "What was sent").click();
  expect(JSON.parse(await panel.getByRole("dialog").locator("pre").textContent()).messages).toEqual(
    second.requests[0].messages,
  );

  second.close();
  await button(panel, "Close").click();
  await say(panel, "Gym Monday 7pm");
  await button(panel, "Use the built-in engine").click();
  await expect(cardOf(panel)).toContainText("Gym");
  first.close();
});

test("a web page keeps its Origin", async ({ extension, endpoint, panel }) => {
  await say(panel, "Hello");
  await expect(lastReply(panel)).toBeVisible();
  const page = await extension.context.newPage();
  await page.goto(`${endpoint.baseURL}/models`);
  await page.evaluate(() => fetch("/v1/chat/completions", { method: "POST", body: "{}" }));
  expect(endpoint.requests[1].headers.origin).toBe(new URL(endpoint.baseURL).origin);
});

test.describe(() => {
  test.use({ flags: "--host-resolver-rules=MAP models.test 127.0.0.1" });

  test("nothing goes to a remote endpoint until the user agrees, once", async ({
    extension,
    panel,
  }) => {
    const endpoint = await startEndpoint();
    await extension.useEndpoint({ baseURL: endpoint.baseURL.replace("127.0.0.1", "models.test") });
    endpoint.script.push({ calls: [call("get_current_time")] }, "Noon.", "Bye.");
    await say(panel, "Time?");
    await expect(panel.getByText(/about to go to models\.test/)).toBeVisible();
    expect(endpoint.requests).toEqual([]);
    await button(panel, "Agree and send").click();
    await expect(lastReply(panel)).toHaveText("Noon.");
    await say(panel, "Thanks");
    await expect(lastReply(panel)).toHaveText("Bye.");
    endpoint.close();
  });
});

test("a new model on this device starts with Quick first, and namesakes differ in the switcher", async ({
  extension,
  panel,
}) => {
  await extension.useEndpoint({ baseURL: "http://127.0.0.1:9001/v1" });
  const page = await extension.open("options");
  await page.getByLabel("Provider").selectOption("llamacpp");
  await page.getByLabel("Model", { exact: true }).fill("scripted");
  await expect(page.getByLabel("Quick first")).toBeChecked();
  await page.getByLabel("Base URL").fill("http://127.0.0.1:9002/v1");
  await button(page, "Save").click();
  await expect(panel.getByLabel("Answered by").locator("option")).toHaveText([
    /Built-in/,
    "scripted · 127.0.0.1:9001/v1",
    "scripted · 127.0.0.1:9002/v1",
  ]);
});
