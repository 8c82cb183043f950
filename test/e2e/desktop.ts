import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect, launch } from "./extension";

/** A browser on a virtual screen, where keys and clicks reach the browser itself and not just a page. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async display({}, use) {
    base.skip(!process.env.HAS_DESKTOP, "needs Xvfb, xdotool and openbox");
    const screen = spawn("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1280x800x24",
      "-nolisten",
      "tcp",
    ]);
    const display = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
    const windows = spawn("openbox", { env: { ...process.env, DISPLAY: display } });
    await use(display);
    windows.kill();
    screen.kill();
  },
  async extension({ profile, display }, use) {
    const extension = await launch({
      profile,
      display,
      args: [
        "--window-position=0,0",
        "--window-size=1280,800",
        "--enable-unsafe-extension-debugging",
      ],
    });
    await use(extension);
    await extension.context.close();
  },
  async desktop({ extension, display }, use) {
    const xdotool = (...words) =>
      execFileSync("xdotool", words.map(String), { env: { ...process.env, DISPLAY: display } });
    const [page] = extension.context.pages();
    const site = createServer();
    await once(site.listen(0, "127.0.0.1"), "listening");

    /** The browser's menus are windows of their own, which only X can see. */
    async function untilWindowOpens(action) {
      const windows = () => String(xdotool("search", "--onlyvisible", "--name", "")).split("\n");
      // The search fails if a window closes while it runs.
      let before = [];
      await expect(() => {
        before = windows();
      }).toPass();
      action();
      await expect(() => expect(before).not.toEqual(expect.arrayContaining(windows()))).toPass();
    }
    const visit = (text) =>
      show(
        `<p style="font-size:40px;margin:0;height:300px">${text}</p><p>Members' phone list</p><input autofocus>`,
      );
    async function show(body) {
      const html = `<title>Club news</title>${body}`;
      site.once("request", (_, response) =>
        response.setHeader("content-type", "text/html").end(html),
      );
      await page.goto(`http://127.0.0.1:${site.address().port}/news?token=abc`);
      await page.bringToFront();
      await expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(true);
    }
    async function pageNamed(name) {
      const find = () =>
        extension.context.pages().find((each) => each.url().endsWith(`${name}.html`));
      await expect.poll(find).toBeTruthy();
      return find();
    }
    /** Selects an element, unless it is a picture, and right-clicks on the start of it. */
    async function scheduleSelection(selector = "p") {
      const [x, y] = await page
        .locator(selector)
        .first()
        .evaluate((element) => {
          const range = document.createRange();
          if (element.textContent) getSelection().selectAllChildren(element);
          const first = document
            .createTreeWalker(
              element,
              NodeFilter.SHOW_TEXT,
              (node) => +!!node.textContent.trim() || 3,
            )
            .nextNode();
          range.selectNode(first ?? element);
          const { left, top } = range.getBoundingClientRect();
          return [screenX + left + 12, screenY + outerHeight - innerHeight + top + 8].map(
            Math.round,
          );
        });
      await untilWindowOpens(() => xdotool("mousemove", x, y, "click", 3));
      // Ours is the item above Inspect.
      xdotool("key", "--delay", 200, "End", "Up", "Return");
      return pageNamed("sidepanel");
    }
    await use({ xdotool, page, visit, show, pageNamed, scheduleSelection });
    site.close().closeAllConnections();
  },
});
