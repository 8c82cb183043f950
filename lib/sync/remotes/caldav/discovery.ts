import { type DAVResponse, propfind } from "tsdav";
import type { Fetch } from "../../../base/hosts";
import { hostOf } from "../../../base/hosts";
import { Problem } from "../../../base/problem";
import { t } from "../../../base/translate";
import type { RemoteCalendar } from "../../../calendar/storage/calendar-list";
import type { Login } from "../../logins";
import type { Discovery } from "../../remote";
import { entriesOf, signedIn, textOf } from "./dav";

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

async function read(fetch: Fetch, url: string, depth: "0" | "1", names: string[]) {
  const props = Object.fromEntries(names.map((name) => [name, {}]));
  return entriesOf(await propfind({ url, depth, props, fetch })) ?? [];
}

const linksIn = (value?: { href?: unknown }) => listOf(value?.href).map(textOf);

/** Where the account's calendars are, and its owner's addresses, from any address on its server (RFC 6764). */
async function findHome(fetch: Fetch, { url, user }: Login) {
  async function principalAt(address: string) {
    const [entry] = await read(fetch, address, "0", ["d:current-user-principal"]);
    const [link] = linksIn(entry?.props?.currentUserPrincipal);
    return link && new URL(link, address).href;
  }
  const principal =
    (await principalAt(url)) || (await principalAt(new URL("/.well-known/caldav", url).href));
  const [entry] = principal
    ? await read(fetch, principal, "0", [
        "c:calendar-home-set",
        "c:calendar-user-address-set",
        "c:schedule-outbox-URL",
      ])
    : [];
  const [home] = linksIn(entry?.props?.calendarHomeSet);
  if (!home)
    throw new Problem(t`No CalDAV server answers at ${hostOf(url)}. Check the server URL.`);
  // iCloud names its users in events by a path or a URN, so those count too.
  const addresses = [
    ...linksIn(entry?.props?.calendarUserAddressSet),
    ...(user.includes("@") ? [user] : []),
  ];
  const [outbox] = linksIn(entry?.props?.scheduleOutboxURL);
  return {
    // Null says that it has been asked for.
    outbox: outbox ? new URL(outbox, principal).href : null,
    home: new URL(home, principal).href,
    addresses: [...new Set(addresses.map((address) => address.replace(/^mailto:/i, "")))],
  };
}

/** The account's calendars that hold events. With a `known` home and outbox, it takes one request. */
export async function discover(
  fetcher: Fetch,
  login: Login,
  known?: Discovery,
): Promise<Discovery> {
  const fetch = signedIn(fetcher, login);
  const { home, addresses, outbox } =
    known?.home && known.outbox !== undefined
      ? { ...known, home: known.home }
      : await findHome(fetch, login);
  const entries = await read(fetch, home, "1", [
    "d:resourcetype",
    "d:displayname",
    "d:current-user-privilege-set",
    "c:supported-calendar-component-set",
  ]);
  const found = entries.flatMap((entry) => foundIn(entry, home));
  if (!found.length)
    throw new Problem(t`That account has no calendar for events. Make one on the server first.`);
  return { home, addresses, outbox, found };
}
