import { browser } from "wxt/browser";
import { hostOf, hostPattern } from "../base/hosts";
import { t } from "../base/translate";

export const QUICK_ASK = "quick-ask";

export const openSettings = () => browser.runtime.openOptionsPage();

export const IN_TAB = "?tab";
export const openInTab = () =>
  browser.tabs.create({ url: browser.runtime.getURL("/sidepanel.html") + IN_TAB });

/** What Firefox has in place of Chrome's side panel and shortcuts page. */
const firefox = browser as unknown as {
  sidebarAction: { open(): Promise<void> };
  commands: { openShortcutSettings(): Promise<void> };
};

export const openShortcutSettings = () =>
  import.meta.env.FIREFOX
    ? firefox.commands.openShortcutSettings()
    : browser.tabs.create({ url: "chrome://extensions/shortcuts" });

/** Empty when the browser left it unassigned, as it does on a clash. */
export const quickAskShortcut = async () =>
  (await browser.commands.getAll()).find(({ name }) => name === QUICK_ASK)?.shortcut ?? "";

/** Call it before any `await`, which would lose the user's gesture. */
export const openPanel = (windowId: number = browser.windows.WINDOW_ID_CURRENT) =>
  import.meta.env.FIREFOX ? firefox.sidebarAction.open() : browser.sidePanel.open({ windowId });

/** Like `openPanel`, it needs the gesture. */
export async function allowHost(address: string, origins = [hostPattern(address) ?? ""]) {
  if (!(await browser.permissions.request({ origins })))
    throw new Error(t`Pencil In needs your permission to reach ${hostOf(address)}.`);
}

/** An open side panel cannot take the keyboard from a page; a popup can. */
export async function openQuickAsk() {
  const set = browser.action.setPopup({ popup: "quick-ask.html" });
  try {
    // Firefox before 149 loses the gesture at an await, and keeps the two calls in order without one.
    if (!import.meta.env.FIREFOX) await set;
    await browser.action.openPopup();
  } finally {
    // With no popup set, the toolbar button opens the panel again.
    await browser.action.setPopup({ popup: "" });
  }
}
