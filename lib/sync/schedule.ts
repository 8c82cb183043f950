import type { CalendarInfo, CalendarList } from "../calendar/storage/calendar-list";
import { MINUTE } from "../time/zones";

const ACCOUNT_INTERVAL = 5 * MINUTE;
const FEED_INTERVAL = 30 * MINUTE;

/** After a failure it is half a minute, doubling up to the usual interval. Nothing waits for an `online` event. */
export function dueAt({
  url,
  status: { tried = 0, failures, retryAt = 0 } = {},
}: CalendarInfo): number {
  const interval = url ? ACCOUNT_INTERVAL : FEED_INTERVAL;
  const wait = failures ? Math.min(interval, (MINUTE / 4) * 2 ** failures) : interval;
  return Math.max(retryAt, tried + wait);
}

/** The calendars that can be synced. */
export const remoteIn = ({ calendars, accounts }: CalendarList) =>
  calendars.filter(({ account }) =>
    accounts.some(({ id, signedOut }) => id === account && !signedOut),
  );
