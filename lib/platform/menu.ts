import { type Browser, browser } from "wxt/browser";
import type { Assistant } from "../agent/assistant";
import { showThread } from "../agent/thread-store";
import { messageOf, Problem } from "../base/problem";
import { z } from "../base/schema";
import { pack, write } from "../base/storage";
import { t } from "../base/translate";
import type { Workspace } from "../calendar/storage/workspace";
import { eventsOnPage } from "../understand/events";
import { PageEvent } from "../understand/page-event";
import type { Selection } from "../understand/selection";
import { LINK_KEY } from "../worker/api/transfer";

const SCHEDULE_THIS = t`Schedule this`;
const CALENDAR_LINK =
  /^webcals?:|^https?:[^?#]*\.ics(?:$|[?#])|^https?:.*[?&](?:ical=|(?:format|type|output)=i(?:cs|cal))/i;
const UNREADABLE = t`The browser does not let extensions read this page. That is so for its own pages, extension stores, PDFs and frames from other sites. Select the text and try again, or paste it here.`;

type Click = Browser.contextMenus.OnClickData;

const Reading = z.object({
  selected: z.string(),
  title: z.string(),
  text: z.string(),
  marked: z.array(PageEvent),
});

export async function installMenu() {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({
    id: "schedule-this",
    title: SCHEDULE_THIS,
    contexts: ["selection", "page", "frame", "link"],
  });
}

/** The address loses its query, fragment and password, which can hold tokens. */
function sourceOf(click: Click, tab?: Browser.tabs.Tab) {
  const page = URL.parse(click.pageUrl ?? "");
  const url = page && /^https?:$/.test(page.protocol) ? page.origin + page.pathname : "";
  // A page with no title is given its whole address as one.
  const title = page?.search && tab?.title?.includes(page.search) ? "" : (tab?.title ?? "");
  return { title: title.slice(0, 200), url };
}

/** The click itself grants access to this tab, and nothing else does. */
async function readFrame({ frameId = 0 }: Click, tabId = -1) {
  const results = await browser.scripting
    .executeScript({ target: { tabId, frameIds: [frameId] }, files: ["/read-page.js"] })
    .catch(() => []);
  return Reading.safeParse(results[0]?.result).data;
}

async function selectionOf(
  click: Click,
  tab: Browser.tabs.Tab | undefined,
  workspace: Workspace,
): Promise<Selection> {
  const reading = await readFrame(click, tab?.id);
  const source = sourceOf(click, tab);
  if (click.selectionText) return { ...source, text: reading?.selected || click.selectionText };
  if (!reading) throw new Problem(UNREADABLE);
  return reading.selected
    ? { ...source, text: reading.selected }
    : { ...source, text: "", events: eventsOnPage(reading, await workspace.context()) };
}

export async function scheduleThis(
  click: Click,
  tab: Browser.tabs.Tab | undefined,
  assistant: Assistant,
  workspace: Workspace,
) {
  const { storage } = workspace;
  if (CALENDAR_LINK.test(click.linkUrl ?? ""))
    return write(storage, { [LINK_KEY]: pack(click.linkUrl) });
  const threadId = crypto.randomUUID();
  await selectionOf(click, tab, workspace)
    .then((selection) => assistant.send(threadId, SCHEDULE_THIS, selection))
    .catch((error) => assistant.report(threadId, messageOf(error)));
  await showThread(storage, threadId);
}
