import { z } from "../../../base/schema";
import type { RestApi } from "../rest/api";
import type { Memo } from "../rest/memo";
import type { GoogleEvent } from "./event";

/** A page may be empty and yet not the last. */
export async function listAll<Item>(
  api: RestApi,
  url: string,
  item: z.ZodType<Item>,
  query: Record<string, string | undefined> = {},
) {
  const Page = z.object({
    kind: z.string(),
    items: z.array(item).default([]),
    nextPageToken: z.string().optional(),
    nextSyncToken: z.string().optional(),
  });
  const items: Item[] = [];
  for (let pageToken: string | undefined; ; ) {
    const page = await api(url, Page, { query: { ...query, pageToken } });
    items.push(...page.items);
    pageToken = page.nextPageToken;
    if (!pageToken) return { items, nextSyncToken: page.nextSyncToken };
  }
}

const NAME = "pencil-in-";
/** Google cuts a longer value without a word. */
const PIECES = /.{1,250}/gsu;

const piecesIn = (raw?: GoogleEvent) =>
  Object.entries(raw?.extendedProperties?.private ?? {})
    .filter(([name]) => name.startsWith(NAME))
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));

export const memoIn = (raw: GoogleEvent) =>
  piecesIn(raw)
    .map(([, piece]) => piece)
    .join("");

/** Null takes away the pieces of a longer memo. */
export const propertiesFor = (memo: Memo, raw?: GoogleEvent) => ({
  private: Object.fromEntries([
    ...piecesIn(raw).map(([name]) => [name, null]),
    ...(JSON.stringify(memo).match(PIECES) ?? []).map((piece, at) => [NAME + at, piece]),
  ]),
});
