import { type Browser, browser } from "wxt/browser";
import type { Selection } from "../model/model";

export const SCHEDULE_THIS = "Schedule this";

export async function installMenu() {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: "schedule-this",
    title: SCHEDULE_THIS,
    contexts: ["selection"],
  });
}

/** The address loses its query, fragment and password, which can hold tokens. */
export function selectionOf(
  info: Browser.contextMenus.OnClickData,
  tab?: Browser.tabs.Tab,
): Selection {
  const page = URL.parse(info.pageUrl ?? "");
  const url = page && /^https?:$/.test(page.protocol) ? page.origin + page.pathname : "";
  // A page with no title is given its whole address as one.
  const title = page?.search && tab?.title?.includes(page.search) ? "" : (tab?.title ?? "");
  return { text: info.selectionText ?? "", title: title.slice(0, 200), url };
}
