import { type Browser, browser } from "wxt/browser";
import { type MenuClick, SCHEDULE_THIS } from "../worker/schedule-this";

export async function installMenu() {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: "schedule-this",
    title: SCHEDULE_THIS,
    contexts: ["selection", "page", "frame", "link"],
  });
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
  return { ...click, pageTitle: tab?.title, readFrame };
}
