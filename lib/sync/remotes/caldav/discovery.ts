import { type DAVResponse, propfind } from "tsdav";
import type { Fetch } from "../../../base/hosts";
import { hostOf } from "../../../base/hosts";
import { Problem } from "../../../base/problem";
import { t } from "../../../base/translate";
import type { RemoteCalendar } from "../../../calendar/storage/calendar-list";
import { entriesOf, type Login, signedIn, textOf } from "./dav";

const listOf = <T>(value: T | T[] | undefined) => [value ?? []].flat() as T[];

function foundIn({ href, props = {} }: DAVResponse, home: string): RemoteCalendar[] {
  const kinds = listOf(props.supportedCalendarComponentSet?.comp).map(
    (comp) => comp?._attributes?.name,
  );
  if (!props.resourcetype?.calendar || (kinds.length && !kinds.includes("VEVENT"))) return [];
  const rights = listOf(props.currentUserPrivilegeSet?.privilege).flatMap(Object.keys);
  const url = new URL(textOf(href).replace(/\/?$/, "/"), home).href;
  return [
    {
      url,
      name: (textOf(props.displayname) || url.split("/").at(-2) || "").slice(0, 200),
      readOnly:
        rights.length > 0 && !rights.some((right) => /^(?:all|write|writeContent)$/.test(right)),
    },
  ];
}

/** The account's calendars that hold events, from any address on its server (RFC 6764). */
export async function discover(fetcher: Fetch, login: Login): Promise<RemoteCalendar[]> {
  const fetch = signedIn(fetcher, login);
  const read = async (url: string, depth: "0" | "1", names: string[]) => {
    const props = Object.fromEntries(names.map((name) => [name, {}]));
    return entriesOf(await propfind({ url, depth, props, fetch })) ?? [];
  };
  async function follow(url: string, name: string) {
    const [entry] = await read(url, "0", [name]);
    const [link] = Object.values(entry?.props ?? {}).flatMap((value) => listOf(value?.href));
    return link ? new URL(textOf(link), url).href : undefined;
  }
  const principal =
    (await follow(login.url, "d:current-user-principal")) ??
    (await follow(new URL("/.well-known/caldav", login.url).href, "d:current-user-principal"));
  const home = principal && (await follow(principal, "c:calendar-home-set"));
  if (!home)
    throw new Problem(t`No CalDAV server answers at ${hostOf(login.url)}. Check the server URL.`);
  const entries = await read(home, "1", [
    "d:resourcetype",
    "d:displayname",
    "d:current-user-privilege-set",
    "c:supported-calendar-component-set",
  ]);
  const found = entries.flatMap((entry) => foundIn(entry, home));
  if (!found.length)
    throw new Problem(t`That account has no calendar for events. Make one on the server first.`);
  return found;
}
