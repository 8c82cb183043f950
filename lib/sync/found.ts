import type {
  Account,
  CalendarInfo,
  CalendarList,
  RemoteCalendar,
} from "../calendar/storage/calendar-list";
import { COLOURS, newCalendarId } from "../calendar/uid";

// How the calendars that a server lists come into the user's list.

export const isSamePath = (a = "", b = "") => URL.parse(a)?.pathname === URL.parse(b)?.pathname;

export function withCalendar(
  calendarList: CalendarList,
  account: string,
  found: RemoteCalendar,
): CalendarList {
  const { calendars } = calendarList;
  const colour = COLOURS.find((each) => !calendars.some((used) => used.colour === each)) ?? "grey";
  const added: CalendarInfo = {
    id: newCalendarId(),
    account,
    url: found.url,
    name: found.name,
    readOnly: found.readOnly,
    colour: found.colour ?? colour,
    shown: true,
    busy: found.busy ?? true,
  };
  return { ...calendarList, calendars: [...calendars, added] };
}

/** Adds or renews an account. A calendar that it has not listed before is synced from now on. */
export function withAccount(calendarList: CalendarList, account: Account): CalendarList {
  const { accounts } = calendarList;
  const old = accounts.find(({ id }) => id === account.id);
  const freshOf = (url?: string) => account.found.find((each) => isSamePath(each.url, url));
  // One that the server no longer lists stays in the list, so that the user can take it off.
  const gone = old?.found.filter(
    ({ url }) => !freshOf(url) && calendarList.calendars.some((kept) => kept.url === url),
  );
  const renewed = { ...account, found: [...account.found, ...(gone ?? [])] };
  const calendars = calendarList.calendars.map((each) => {
    const fresh = each.account === account.id && freshOf(each.url);
    return fresh ? { ...each, url: fresh.url, readOnly: fresh.readOnly } : each;
  });
  return account.found
    .filter(({ url }) => !old?.found.some((known) => isSamePath(known.url, url)))
    .reduce((sum, each) => withCalendar(sum, account.id, each), {
      ...calendarList,
      calendars,
      accounts: old
        ? accounts.map((each) => (each === old ? renewed : each))
        : [...accounts, renewed],
    });
}
