import { type Browser, browser } from "wxt/browser";
import { SCHEDULE_THIS } from "../agent/assistant";
import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { MenuClick } from "../worker/schedule-this";
import { pictureOf } from "./pictures";

export async function installMenu() {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: "schedule-this",
    title: SCHEDULE_THIS,
    contexts: ["selection", "page", "frame", "link", "image"],
  });
}

/** Runs in the page. Where a picture is on the screen, as shares of its size, if all of it can be. */
async function boxOfImage(source: string) {
  const image = [...document.images].find(
    (each) => each.currentSrc === source || each.src === source,
  );
  if (!image || window !== top) return undefined;
  image.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  // The side panel is opening, and the page is laid out anew.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const { x, y, width, height } = image.getBoundingClientRect();
  const whole = x > -1 && y > -1 && x + width < innerWidth + 1 && y + height < innerHeight + 1;
  return whole && width
    ? {
        x: x / innerWidth,
        y: y / innerHeight,
        width: width / innerWidth,
        height: height / innerHeight,
      }
    : undefined;
}

export function menuClickOf(
  { frameId = 0, ...click }: Browser.contextMenus.OnClickData,
  tab?: Browser.tabs.Tab,
): MenuClick {
  // The click itself grants access to this tab, and nothing else does.
  const target = { tabId: tab?.id ?? -1, frameIds: [frameId] };
  const readFrame = () =>
    browser.scripting.executeScript({ target, files: ["/read-page.js"] }).then(
      ([frame]) => frame?.result,
      () => undefined,
    );
  // It is cut from the screen, since fetching it again would need its site, and its cookies.
  async function readImage() {
    const [frame] = await browser.scripting
      .executeScript({ target, func: boxOfImage, args: [click.srcUrl ?? ""] })
      .catch(() => []);
    if (!frame?.result || !tab)
      throw new Problem(
        t`That picture cannot be read whole from the screen. Copy it, and paste it here.`,
      );
    const screen = await browser.tabs.captureVisibleTab(tab.windowId, { format: "png" });
    return pictureOf(await (await fetch(screen)).blob(), frame.result);
  }
  const picture = click.mediaType === "image" ? { readImage } : {};
  return { ...click, ...picture, pageTitle: tab?.title, readFrame };
}
