import { bodyOf } from "../../base/download";
import { textOfFile } from "../../base/file";
import type { Fetch } from "../../base/hosts";
import { hostOf } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import type { Calendar } from "../../calendar/calendar";
import type { Write } from "../../calendar/change";
import { propertyOf, readText } from "../../calendar/ics/components";
import { type IcsContents, readIcs } from "../../calendar/ics/read";
import { sameContent } from "../../calendar/merge";
import type { SyncStatus } from "../../calendar/storage/calendar-list";
import { calendarIdOf, uidIn } from "../../calendar/uid";
import { send } from "./http";

export interface Feed extends IcsContents, Pick<SyncStatus, "token" | "modified"> {
  name: string;
}

/** The whole feed, or nothing if it has not changed since `known`. Anything less than a whole calendar throws. */
export async function fetchFeed(
  fetcher: Fetch,
  url: string,
  known: SyncStatus = {},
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
  const text = await textOfFile(await bodyOf(response));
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

/** What makes the local copy equal to the feed. */
export function mirroring({ events }: Feed, id: string, calendar: Calendar): Write[] {
  const fresh = new Map(events.map((event) => [uidIn(id, event.uid), event]));
  const gone = [...calendar.events()].filter(
    ({ uid }) => calendarIdOf(uid) === id && !fresh.has(uid),
  );
  if (!fresh.size && gone.length)
    throw new Problem(
      t`The feed came with no events, so the last copy is kept. If it is really empty, remove it and subscribe again.`,
    );
  const changed = [...fresh].flatMap(([uid, event]) => {
    const [before, after] = [calendar.get(uid), { ...event, uid }];
    return before && sameContent(before, after) ? [] : { uid, before, after };
  });
  return [...gone.map((before) => ({ uid: before.uid, before })), ...changed];
}

export const unreadableProblem = ([first, ...more]: IcsContents["skipped"]) =>
  first &&
  t`Events that could not be read are left out (${more.length + 1}), such as “${first.title}”: ${first.reason}.`;
