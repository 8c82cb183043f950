import { z } from "../../../base/schema";
import { PROVIDERS } from "../providers";
import type { RestApi } from "../rest/api";

/** Without the first, an event's id changes when it is moved. */
export const PREFER =
  'IdType="ImmutableId", outlook.body-content-type="text", odata.maxpagesize=200';
export const MEMO = "String {6f0c1b52-7d3e-4a8f-9b41-5c2e8d90a7f3} Name PencilIn";

export const eventUrl = (id: string) =>
  `${PROVIDERS.outlook.api}/me/events/${encodeURIComponent(id)}`;

export async function listAll<Item>(
  api: RestApi,
  url: string,
  item: z.ZodType<Item>,
  query?: Record<string, string | undefined>,
) {
  const Page = z.object({
    value: z.array(item),
    "@odata.nextLink": z.string().optional(),
    "@odata.deltaLink": z.string().optional(),
  });
  const items: Item[] = [];
  for (let page = await api(url, Page, { query }); ; ) {
    items.push(...page.value);
    const next = page["@odata.nextLink"];
    if (!next) return { items, deltaLink: page["@odata.deltaLink"] };
    page = await api(next, Page);
  }
}

export interface Owner {
  address: string;
  zone: string;
  now(): number;
}
