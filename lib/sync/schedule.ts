import type { CalendarInfo, CalendarList } from "../calendar/storage/calendar-list";
import { MINUTE } from "../time/zones";

const CALDAV_INTERVAL = 5 * MINUTE;
const FEED_INTERVAL = 30 * MINUTE;

/** After a failure it is half a minute, doubling up to the usual interval. Nothing waits for an `online` event. */
export function dueAt({ url, status: { tried = 0, failures } = {} }: CalendarInfo): number {
  const interval = url ? CALDAV_INTERVAL : FEED_INTERVAL;
  return tried + (failures ? Math.min(interval, (MINUTE / 4) * 2 ** failures) : interval);
}

/** The calendars that can be synced. */
export const remoteIn = ({ calendars, accounts }: CalendarList) =>
  calendars.filter(({ account }) =>
    accounts.some(({ id, signedOut }) => id === account && !signedOut),
  );
