import { askWorker, book, button, expect, storedEvents, test } from "./extension";
import { startSite } from "./site";

test("a script in a web page can neither read storage nor get an answer", async ({
  extension,
  panel,
}) => {
  const site = await startSite(extension, panel);
  await site.visit("<p>Hello");
  const got = await extension.worker.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ url: "http://127.0.0.1/*" });
    const [{ result }] = await chrome.scripting.executeScript({
      target: { tabId: tab.id },
      func: async () => ({
        storage: await Promise.try(() => chrome.storage.local.get()).catch(() => "refused"),
        answer:
          (await chrome.runtime.sendMessage({ name: "listThreads", input: {} }).catch(() => {})) ??
          "none",
      }),
    });
    return result;
  });
  expect(got).toEqual({ storage: "refused", answer: "none" });
  site.close();
});

test("Delete all my data leaves no event, chat, key or host, and the extension goes on", async ({
  extension,
  panel,
}) => {
  await book(panel, "Lunch with Sam tomorrow at 12:30");
  await extension.useEndpoint({ baseURL: "http://127.0.0.1:9/v1", key: "sk-secret" });
  const settings = await extension.open("options");
  await button(settings, "Delete all my data").click();
  await button(settings, "Delete everything").click();
  await expect(settings.getByLabel("Provider")).toHaveValue("builtin");
  await expect(panel.getByText("What shall I pencil in?")).toBeVisible();
  const left = await panel.evaluate(async () =>
    JSON.stringify([await chrome.storage.local.get(), await chrome.permissions.getAll()]),
  );
  expect(left).not.toMatch(/Lunch|Sam|sk-secret|127\.0/);
  await book(panel, "Dentist tomorrow at 9am");
  expect((await storedEvents(panel)).map(({ title }) => title)).toEqual(["Dentist"]);
  expect((await askWorker(panel, "search", { query: "Lunch" })).found).toEqual([]);
});

test("when idle, the next alarm is hours away, so the worker can sleep", async ({ panel }) => {
  await book(panel, "Lunch with Sam in 10 days at 12:30");
  const soonest = () =>
    panel.evaluate(async () =>
      Math.min(
        ...(await chrome.alarms.getAll()).map(({ scheduledTime }) => scheduledTime - Date.now()),
      ),
    );
  await expect.poll(soonest).toBeGreaterThan(12 * 3_600_000);
});
