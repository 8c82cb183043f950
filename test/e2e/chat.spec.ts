import { call, forever } from "../fakes/endpoint";
import {
  askWorker,
  book,
  button,
  cardOf,
  expect,
  lastReply,
  say,
  storedEvents,
  test,
} from "./extension";

test("the first screen offers examples, says where data goes, and holds no site access", async ({
  panel,
}) => {
  await expect(panel.getByText("stay in this browser")).toBeVisible();
  await expect(panel.getByText("Built-in engine · offline")).toBeVisible();
  expect((await panel.evaluate(() => chrome.permissions.getAll())).origins).toEqual([]);
  await button(panel, "Lunch with Sam tomorrow at 12:30").click();
  await expect(cardOf(panel)).toContainText("12:30 PM");
});

test("chats are listed, reopened and deleted", async ({ panel }) => {
  await say(panel, "What time is it in Lima?");
  await button(panel, "New chat").click();
  await expect(panel.getByText("What shall I pencil in?")).toBeVisible();
  await say(panel, "Gym Monday 7pm");
  await button(panel, "Chat history").click();
  await panel.getByRole("button", { name: /^What time is it in Lima/ }).click();
  await expect(lastReply(panel)).toContainText("in Lima");
  await button(panel, "Chat history").click();
  await button(panel, "Delete chat: Gym Monday 7pm").click();
  await button(panel, "Delete").click();
  await expect(panel.getByRole("listitem")).toHaveCount(1);
});

test("New chat takes the next message at once, however late the worker answers", async ({
  panel,
}) => {
  await say(panel, "What time is it in Lima?");
  await expect(lastReply(panel)).toContainText("in Lima");
  await panel.evaluate(() => {
    const send = chrome.runtime.sendMessage;
    const late = new Promise((resolve) => addEventListener("answer", resolve));
    chrome.runtime.sendMessage = (message, ...rest) =>
      message.name === "showThread"
        ? late.then(() => send(message, ...rest))
        : send(message, ...rest);
  });
  await button(panel, "New chat").click();
  await say(panel, "Gym Monday 7pm");
  await button(panel, "Chat history").click();
  await panel.evaluate(() => dispatchEvent(new Event("answer")));
  await expect.poll(() => askWorker(panel, "listThreads")).toHaveLength(2);
  await panel.getByRole("button", { name: /^What time is it in Lima/ }).click();
  await expect(lastReply(panel)).toContainText("in Lima");
});

test("Enter during IME composition sends nothing", async ({ extension, panel }) => {
  const box = panel.getByRole("textbox", { name: "Message" });
  await box.click();
  const session = await extension.context.newCDPSession(panel);
  await session.send("Input.imeSetComposition", {
    text: "dongjing",
    selectionStart: 8,
    selectionEnd: 8,
  });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await session.send("Input.insertText", { text: "东京现在几点了" });
  await panel.keyboard.press("Enter");
  await expect(lastReply(panel)).toContainText("东京现在是");
  await expect(panel.locator(".said")).toHaveText(["东京现在几点了"]);
});

test("a reply streams, and Stop ends it", async ({ endpoint, panel }) => {
  endpoint.script.push({ text: "Green tea has", hold: forever }, "Hello.");
  await say(panel, "Tea?");
  await expect(lastReply(panel)).toHaveText("Green tea has");
  await button(panel, "Stop").click();
  await expect(panel.getByText("Stopped.")).toBeVisible();
  await say(panel, "Hi");
  await expect(lastReply(panel)).toHaveText("Hello.");
});

test("the turn limit pauses the loop and offers Continue", async ({ endpoint, panel }) => {
  endpoint.script.push(...Array(5).fill({ calls: [call("get_current_time")] }), "Finally.");
  await say(panel, "Time?");
  await expect(panel.getByText("limit of 5")).toBeVisible();
  expect(endpoint.requests).toHaveLength(5);
  await button(panel, "Continue").click();
  await expect(lastReply(panel)).toHaveText("Finally.");
});

test("HTML and images from a model or a title stay text", async ({
  extension,
  endpoint,
  panel,
}) => {
  const title = `<img src="${endpoint.baseURL}/a.png">`;
  endpoint.script.push(
    { calls: [call("make_appointment", { title, start: "Monday 9am" })] },
    `**Done** ${title} ![chart](${endpoint.baseURL}/b.png) [x](javascript:alert(1))`,
  );
  await book(panel, "Book it Monday 9am");
  await expect(lastReply(panel)).toHaveText(`Done ${title} chart x`);
  await expect(panel.getByRole("log").locator("img, a[href^=javascript]")).toHaveCount(0);
  expect(await storedEvents(await extension.open("options"))).toMatchObject([{ title }]);
});

test("settings ask for one host, and show the schemas that the model gets", async ({
  extension,
  endpoint,
  panel,
}) => {
  await extension.useEndpoint({ ...endpoint, key: "sk-test" });
  await say(panel, "Hi");
  await expect(lastReply(panel)).toBeVisible();
  const [{ tools, headers }] = endpoint.requests;
  expect([headers.authorization, headers.origin]).toEqual(["Bearer sk-test", undefined]);
  const options = await extension.open("options");
  expect((await options.evaluate(() => chrome.permissions.getAll())).origins).toEqual([
    "http://127.0.0.1/*",
  ]);
  await expect(options.locator(".tools pre")).toHaveCount(14);
  const shown = (await options.locator(".tools pre").allTextContents()).slice(0, -1);
  expect(shown.map((text) => JSON.parse(text))).toEqual(tools.map((tool) => tool.function));
  await options.getByLabel("Base URL").fill("localhost:11434");
  await button(options, "Save").click();
  await expect(options.getByRole("alert")).toContainText("Base URL: must be an http");
});

test("a web page's own Origin is left alone", async ({ extension, endpoint, panel }) => {
  await say(panel, "Hi");
  await expect(lastReply(panel)).toBeVisible();
  const page = await extension.context.newPage();
  await page.goto(endpoint.baseURL);
  await page.evaluate(() =>
    fetch("/v1", { method: "POST", body: '{"messages":[]}' }).then((reply) => reply.text()),
  );
  expect(endpoint.requests[1].headers.origin).toBe(new URL(endpoint.baseURL).origin);
});
