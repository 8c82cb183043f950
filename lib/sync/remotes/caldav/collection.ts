import {
  createObject,
  type DAVResponse,
  davRequest,
  deleteObject,
  propfind,
  syncCollection,
  updateObject,
} from "tsdav";
import type { Fetch } from "../../../base/hosts";
import { hostOf } from "../../../base/hosts";
import { Problem } from "../../../base/problem";
import { t } from "../../../base/translate";
import type { SyncStatus } from "../../../calendar/storage/calendar-list";
import { entriesOf, pathOf, textOf } from "./dav";

export interface Changes extends Pick<SyncStatus, "token" | "refusesTokens"> {
  /** By path: its ETag, or nothing if it has been deleted. */
  etags: Map<string, string | undefined>;
  /** This lists the whole calendar, so whatever it leaves out is gone. */
  whole: boolean;
}

const ETAG = { "d:getetag": {} };
/** A server that cuts every list short must not be asked for ever. */
const MAX_PAGES = 1000;

/** One calendar on a CalDAV server. */
export function collectionAt(url: string, fetch: Fetch) {
  const path = pathOf(url, url);
  const isSelf = ({ href }: DAVResponse) => pathOf(href, url).replace(/\/?$/, "/") === path;

  const notCalendar = () =>
    new Problem(
      t`${hostOf(url)} sent something other than a calendar. The network may want you to sign in.`,
    );

  function listed(responses: DAVResponse[]) {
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
        return { etags, token: syncToken, whole: !first };
    }
  }

  async function changes({ token, refusesTokens }: SyncStatus): Promise<Changes> {
    const told = !refusesTokens && ((token && (await since(token))) || (await since()));
    if (told) return told;
    const entries = listed(await propfind({ url, depth: "1", props: ETAG, fetch }));
    return { etags: new Map(etagsOf(entries)), whole: true, refusesTokens: true };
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
    const entries = listed(await davRequest({ url, init, fetch }));
    return new Map(
      entries.map(({ href, status, props }) => [
        pathOf(href, url),
        status === 404
          ? undefined
          : { etag: textOf(props?.getetag), text: textOf(props?.calendarData) },
      ]),
    );
  }

  /** Writes only over the version that `etag` names, or where there is none. With no `data`, it deletes. */
  function send(at: string, etag: string | undefined, data: string | undefined) {
    const target = { url: new URL(url).origin + at, fetch };
    if (data === undefined) return deleteObject({ ...target, etag });
    const headers = { "Content-Type": "text/calendar; charset=utf-8" };
    return etag
      ? updateObject({ ...target, data, etag, headers })
      : createObject({ ...target, data, headers: { ...headers, "If-None-Match": "*" } });
  }

  async function write(...request: Parameters<typeof send>) {
    const response = await send(...request);
    if (response.status === 200 && /^\s*<(?:!doctype )?html/i.test(await response.text()))
      throw notCalendar();
    return response;
  }

  return { path, changes, read, write };
}

export type Collection = ReturnType<typeof collectionAt>;
