import { bodyOf } from "../../base/download";
import type { Fetch } from "../../base/hosts";
import { hostOf } from "../../base/hosts";
import { digest } from "../../base/ids";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { propertyOf, readText } from "../../calendar/ics/components";
import { textOfIcs } from "../../calendar/ics/file";
import { type IcsContents, readIcs } from "../../calendar/ics/read";
import type { SyncToken } from "../../calendar/storage/calendar-list";
import type { Changes, Item, Remote } from "../remote";
import { send } from "./http";

export interface Feed extends IcsContents, SyncToken {
  name: string;
}

/** The whole feed, or nothing if it has not changed since `known`. Anything less than a whole calendar throws. */
export async function fetchFeed(
  fetcher: Fetch,
  url: string,
  known: SyncToken = {},
): Promise<Feed | undefined> {
  const headers = new Headers();
  if (known.token) headers.set("If-None-Match", known.token);
  if (known.modified) headers.set("If-Modified-Since", known.modified);
  const response = await send(fetcher, url, { headers });
  const host = hostOf(url);
  if (response.status === 304) return undefined;
  if (!response.ok)
    throw new Problem(
      t`${host} does not give a calendar at this address (error ${response.status}). If the address was reset, subscribe to the new one.`,
    );
  const text = await textOfIcs(await bodyOf(response));
  if (!text.trim()) throw new Problem(t`${host} sent an empty reply.`);
  if (!/^\s*BEGIN:VCALENDAR/i.test(text))
    throw new Problem(t`${host} sent a web page, not a calendar. Use the iCal (.ics) address.`);
  if (!/END:VCALENDAR/i.test(text.trimEnd().slice(-100)))
    throw new Problem(t`${host} sent only part of the calendar.`);
  const name = propertyOf(/^X-WR-CALNAME[;:].*/im.exec(text)?.[0] ?? "")?.value;
  return {
    ...(await readIcs(text)),
    name: readText(name ?? host).slice(0, 200),
    token: response.headers.get("ETag") ?? undefined,
    modified: response.headers.get("Last-Modified") ?? undefined,
  };
}

/** A feed has no paths or ETags, so an event's UID and a digest of it stand in. */
function itemsOf({ events, skipped }: Feed): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const event of events) items.set(event.uid, { etag: "", event, unreadable: [] });
  for (const [at, { uid = `#${at}`, title, reason }] of skipped.entries()) {
    const item = items.get(uid) ?? { etag: "", uid, unreadable: [] };
    items.set(uid, item);
    item.unreadable.push({ title, reason });
  }
  for (const item of items.values())
    item.etag = digest(JSON.stringify([{ ...item.event, revision: "" }, item.unreadable]));
  return items;
}

/** @param fetched is a copy that has just been downloaded, and serves for the first listing. */
export function feedAt(url: string, fetcher: Fetch, fetched?: Feed): Remote {
  let items: Map<string, Item> | undefined;
  async function changes(since: SyncToken): Promise<Changes> {
    const feed = fetched ?? (await fetchFeed(fetcher, url, since));
    fetched = undefined;
    if (!feed) return { etags: new Map(), whole: false, next: since };
    items = itemsOf(feed);
    const etags = new Map([...items].map(([path, { etag }]) => [path, etag]));
    return { etags, whole: true, next: { token: feed.token, modified: feed.modified } };
  }
  async function read(paths: string[]) {
    if (!items) await changes({});
    return new Map(
      paths.flatMap((path) => (items?.has(path) ? [[path, items.get(path) as Item]] : [])),
    );
  }
  return { changes, read };
}
