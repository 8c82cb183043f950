import { once } from "node:events";
import { createServer } from "node:http";

/** A site on loopback, with the menu item clicked by event. The real menu is tested on a desktop. */
export async function startSite(extension, panel) {
  const files = {};
  const server = createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(files[url.split("?")[0]]),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const page = await extension.allowHost();
  // A dispatched click grants no activeTab, so the site is allowed instead.
  await panel.evaluate(() => chrome.permissions.request({ origins: ["http://127.0.0.1/*"] }));

  async function visit(html) {
    files["/page"] = `<!doctype html><title>Inbox</title>${html}`;
    await page.goto(`${origin}/page?token=abc`);
  }
  const scheduleThis = (click = {}) =>
    extension.worker.evaluate(async (info) => {
      const [tab] = await chrome.tabs.query({ url: "http://127.0.0.1/*" });
      chrome.contextMenus.onClicked.dispatch({ pageUrl: tab.url, ...info }, tab);
    }, click);
  async function scheduleText(text) {
    await visit('<p style="white-space:pre-wrap">');
    await page.locator("p").evaluate((box, words) => {
      box.textContent = words;
      getSelection().selectAllChildren(box);
    }, text);
    await scheduleThis({ selectionText: text.replace(/\s/g, " ") });
  }
  return {
    files,
    origin,
    page,
    visit,
    scheduleThis,
    scheduleText,
    close: () => server.close().closeAllConnections(),
  };
}
