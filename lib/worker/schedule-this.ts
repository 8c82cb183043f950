import { type Assistant, SCHEDULE_THIS } from "../agent/assistant";
import { showThread } from "../agent/thread-store";
import { messageOf, Problem } from "../base/problem";
import { z } from "../base/schema";
import { pack, write } from "../base/storage";
import { t } from "../base/translate";
import type { Workspace } from "../calendar/storage/workspace";
import { onPage } from "../understand/events";
import { PageEvent } from "../understand/page-event";
import type { Selection } from "../understand/selection";
import { LINK_KEY } from "./api/transfer";

const CALENDAR_LINK =
  /^webcals?:|^https?:[^?#]*\.ics(?:$|[?#])|^https?:.*[?&](?:ical=|(?:format|type|output)=i(?:cs|cal))/i;
const UNREADABLE = t`The browser does not let extensions read this page. That is so for its own pages, extension stores, PDFs and frames from other sites. Select the text and try again, or paste it here.`;

/** A click on the context menu's item. */
export interface MenuClick {
  selectionText?: string;
  linkUrl?: string;
  pageUrl?: string;
  pageTitle?: string;
  /** What `readDocument` gives in the clicked frame, or nothing if the browser keeps us out. */
  readFrame(): Promise<unknown>;
  /** For a click on a picture: that picture, as a data URL. */
  readImage?(): Promise<string>;
}

const Reading = z.object({
  selected: z.string(),
  title: z.string(),
  text: z.string(),
  marked: z.array(PageEvent),
});

/** The address loses its query, fragment and password, which can hold tokens. */
function sourceOf({ pageUrl = "", pageTitle = "" }: MenuClick) {
  const page = URL.parse(pageUrl);
  const url = page && /^https?:$/.test(page.protocol) ? page.origin + page.pathname : "";
  // A page with no title is given its whole address as one.
  const title = page?.search && pageTitle.includes(page.search) ? "" : pageTitle;
  return { title: title.slice(0, 200), url };
}

async function selectionOf(click: MenuClick, workspace: Workspace): Promise<Selection> {
  const source = sourceOf(click);
  if (click.readImage && !click.selectionText)
    return { ...source, text: "", image: await click.readImage() };
  const reading = Reading.safeParse(await click.readFrame()).data;
  if (click.selectionText) return { ...source, text: reading?.selected || click.selectionText };
  if (!reading) throw new Problem(UNREADABLE);
  return reading.selected
    ? { ...source, text: reading.selected }
    : { ...source, text: "", ...onPage(reading, await workspace.context()) };
}

export async function scheduleThis(click: MenuClick, assistant: Assistant, workspace: Workspace) {
  const { storage } = workspace;
  if (CALENDAR_LINK.test(click.linkUrl ?? ""))
    return write(storage, { [LINK_KEY]: pack(click.linkUrl) });
  const threadId = crypto.randomUUID();
  await selectionOf(click, workspace)
    .then((selection) => assistant.send(threadId, SCHEDULE_THIS, selection))
    .catch((error) => assistant.report(threadId, messageOf(error)));
  await showThread(storage, threadId);
}
