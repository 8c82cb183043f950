import type { CalendarInfo, CalendarList } from "../calendar/storage/calendar-list";
import { MINUTE } from "../time/zones";

const CALDAV_INTERVAL = 5 * MINUTE;
const FEED_INTERVAL = 30 * MINUTE;
const LONGEST_WAIT = 30 * MINUTE;

/** After a failure it is half a minute, doubling each time, so that a wrong password locks no account. */
export function dueAt({ url, status: { tried = 0, failures } = {} }: CalendarInfo): number {
  if (failures) return tried + Math.min(LONGEST_WAIT, (MINUTE / 4) * 2 ** failures);
  return tried + (url ? CALDAV_INTERVAL : FEED_INTERVAL);
}

export const remoteIn = ({ calendars }: CalendarList) => calendars.filter(({ account }) => account);
