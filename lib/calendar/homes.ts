import { t } from "../base/translate";
import type { CalendarList } from "./storage/calendar-list";
import { calendarIdOf } from "./uid";

// Where an event is kept, and what that place can do. Pages use this too, so it brings no schema along.

export const calendarOf = (uid: string, { calendars }: CalendarList) =>
  calendars.find(({ id }) => id === calendarIdOf(uid));

export const accountOf = (uid: string, list: CalendarList) =>
  list.accounts.find(({ id }) => id === calendarOf(uid, list)?.account);

/** Whether its calendar's server mails the guests of an event. */
export function delivers(uid: string, list: CalendarList): boolean {
  const { kind, outbox } = accountOf(uid, list) ?? {};
  return kind === "google" || kind === "outlook" || Boolean(outbox);
}

/** The service that makes video links for its calendar, if there is one. */
export const videoOf = (uid: string, list: CalendarList) =>
  accountOf(uid, list)?.found.find(({ url }) => url === calendarOf(uid, list)?.url)?.video;

export const isShown = (uid: string, calendarList: CalendarList) =>
  calendarOf(uid, calendarList)?.shown !== false;

/** Why an event cannot be written, if it cannot. */
export function refusalOf(uid: string, calendarList: CalendarList): string | undefined {
  const info = calendarOf(uid, calendarList);
  if (!info) return t`That calendar has been removed.`;
  if (info.readOnly) return t`“${info.name}” is read-only. Make the change where it is kept.`;
}
