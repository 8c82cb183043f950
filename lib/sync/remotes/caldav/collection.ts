import {
  createObject,
  type DAVResponse,
  davRequest,
  deleteObject,
  propfind,
  syncCollection,
  updateObject,
} from "tsdav";
import { bodyOf } from "../../../base/download";
import type { Fetch } from "../../../base/hosts";
import { hostOf } from "../../../base/hosts";
import { Problem } from "../../../base/problem";
import { t } from "../../../base/translate";
import { textOfIcs } from "../../../calendar/ics/file";
import type { SyncToken } from "../../../calendar/storage/calendar-list";
import type { Changes, Item, Outcome, Remote, Writer } from "../../remote";
import { entriesOf, pathOf, textOf } from "./dav";
import { readItem, writeItem } from "./item";

const ETAG = { "d:getetag": {} };
/** A server that cuts every list short must not be asked for ever. */
const MAX_PAGES = 1000;

/** One calendar on a CalDAV server. */
export function collectionAt(url: string, fetch: Fetch, now: () => number): Remote {
  const path = pathOf(url, url);
  const urlOf = (at: string) => new URL(url).origin + at;
  const isSelf = ({ href }: DAVResponse) => pathOf(href, url).replace(/\/?$/, "/") === path;

  const notCalendar = () =>
    new Problem(
      t`${hostOf(url)} sent something other than a calendar. The network may want you to sign in.`,
    );

  function entriesIn(responses: DAVResponse[]) {
    const entries = entriesOf(responses);
    if (entries) return entries;
    const { ok, status } = responses[0] ?? {};
    throw ok
      ? notCalendar()
      : new Problem(
          t`${hostOf(url)} no longer gives this calendar (error ${status}). It may have been deleted or unshared.`,
        );
  }

  const etagsOf = (entries: DAVResponse[]) =>
    entries
      .filter((entry) => !isSelf(entry))
      .map(
        ({ href, status, props }) =>
          [pathOf(href, url), status === 404 ? undefined : textOf(props?.getetag)] as const,
      );

  /** Nothing if the server takes no tokens, or not this one (RFC 6578). */
  async function since(first?: string): Promise<Changes | undefined> {
    const etags: Changes["etags"] = new Map();
    for (let page = 0, syncToken = first; page < MAX_PAGES; page++) {
      const headers = { Depth: "0" };
      const responses = await syncCollection({
        url,
        props: ETAG,
        syncLevel: 1,
        syncToken: syncToken ?? "",
        headers,
        fetch,
      });
      const entries = entriesOf(responses);
      syncToken = textOf(responses[0]?.raw?.multistatus?.syncToken);
      if (!entries || !syncToken) return undefined;
      for (const [at, etag] of etagsOf(entries)) etags.set(at, etag);
      if (!entries.some(({ status }) => status === 507))
        return { etags, whole: !first, next: { token: syncToken } };
    }
  }

  async function changes({ token, refusesTokens }: SyncToken): Promise<Changes> {
    const told = !refusesTokens && ((token && (await since(token))) || (await since()));
    if (told) return told;
    const entries = entriesIn(await propfind({ url, depth: "1", props: ETAG, fetch }));
    return { etags: new Map(etagsOf(entries)), whole: true, next: { refusesTokens: true } };
  }

  /** By path. `calendarMultiGet` would fail them all for one that has just been deleted. */
  async function read(paths: string[]) {
    const body = {
      "c:calendar-multiget": {
        _attributes: { "xmlns:d": "DAV:", "xmlns:c": "urn:ietf:params:xml:ns:caldav" },
        "d:prop": { ...ETAG, "c:calendar-data": {} },
        "d:href": paths,
      },
    };
    const init = { method: "REPORT", headers: { Depth: "1" }, body } as const;
    const entries = entriesIn(await davRequest({ url, init, fetch }));
    const byPath = new Map(entries.map((entry) => [pathOf(entry.href, url), entry]));
    const items = new Map<string, Item>();
    for (const at of paths) {
      const { status, props } = byPath.get(at) ?? {};
      const text = textOf(props?.calendarData);
      const item = text
        ? await readItem(textOf(props?.getetag), text)
        : status !== 404 && (await get(at));
      if (item) items.set(at, item);
    }
    return items;
  }

  /** sabre/dav leaves a deleted item out of a multiget, but silence alone must not pass for a deletion. */
  async function get(at: string): Promise<Item | undefined> {
    const response = await fetch(urlOf(at));
    if (response.status === 404 || response.status === 410) return undefined;
    const [text, etag] = [await textOfIcs(await bodyOf(response)), response.headers.get("ETag")];
    if (!response.ok || !etag || !/^\s*BEGIN:VCALENDAR/i.test(text))
      throw new Problem(t`The server listed an event and then did not send it.`);
    return readItem(etag, text);
  }

  async function outcomeOf(response: Response, expected: string | undefined): Promise<Outcome> {
    const { ok, status, headers } = response;
    if (status === 200 && /^\s*<(?:!doctype )?html/i.test(await response.text()))
      throw notCalendar();
    if (status === 412 || (status === 404 && expected)) return { kind: "stale" };
    if (!ok) return { kind: "refused", status };
    // A server that altered the event gives no strong ETag.
    return { kind: "done", etag: /^".*"$/.exec(headers.get("ETag") ?? "")?.[0] ?? "" };
  }

  const writer: Writer = {
    pathFor: (uid) => `${path}${/^[\w-]{1,100}$/.test(uid) ? uid : crypto.randomUUID()}.ics`,
    async put(at, etag, event, upload) {
      const target = { url: urlOf(at), fetch, data: writeItem(event, upload, now()) };
      const headers = { "Content-Type": "text/calendar; charset=utf-8" };
      const sent = etag
        ? updateObject({ ...target, etag, headers })
        : createObject({ ...target, headers: { ...headers, "If-None-Match": "*" } });
      return outcomeOf(await sent, etag);
    },
    delete: async (at, etag) =>
      outcomeOf(await deleteObject({ url: urlOf(at), fetch, etag }), etag),
  };
  return { changes, read, writer };
}
