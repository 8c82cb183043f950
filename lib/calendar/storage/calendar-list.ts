import { z } from "../../base/schema";
import { readRecord, type Storage } from "../../base/storage";
import { t } from "../../base/translate";
import { HOUR } from "../../time/zones";
import { COLOURS, LOCAL } from "../uid";

export const CALENDAR_LIST_KEY = "calendars";
const STALE_AFTER = 2 * HOUR;

/** A calendar as its server lists it. */
export const RemoteCalendar = z.object({
  url: z.string(),
  name: z.string(),
  readOnly: z.boolean(),
  colour: z.enum(COLOURS).optional(),
  /** False for someone else's calendar, whose events do not keep the user busy. */
  busy: z.boolean().optional(),
  /** The service that makes its video links, if it has one. */
  video: z.string().optional(),
  /** What holds for its events that give no zone or reminders of their own. */
  zone: z.string().optional(),
  reminders: z.array(z.number()).optional(),
});
export type RemoteCalendar = z.infer<typeof RemoteCalendar>;

/** A feed or an account. A feed's address, a password and tokens are in a record of their own. */
export const Account = z.object({
  id: z.string(),
  kind: z.enum(["feed", "caldav", "google", "outlook"]),
  host: z.string(),
  /** The match patterns that it needs permission for. */
  origins: z.array(z.string()),
  /** A CalDAV server's address, as the user gave it. */
  url: z.string().optional(),
  user: z.string().optional(),
  /** The e-mail addresses under which its owner is invited. */
  addresses: z.array(z.string()).optional(),
  found: z.array(RemoteCalendar),
  /** Where the server lists its calendars, and when it last did. */
  home: z.string().optional(),
  /** A CalDAV server that delivers invitations has one (RFC 6638). */
  outbox: z.string().nullish(),
  discovered: z.number().optional(),
  /** Its password or sign-in was refused, or was not in a backup. Nothing is sent until the user renews it. */
  signedOut: z.boolean().optional(),
});
export type Account = z.infer<typeof Account>;

/** What a server gave for asking only about later changes. */
export const SyncToken = z.object({
  token: z.string().optional(),
  modified: z.string().optional(),
  refusesTokens: z.boolean().optional(),
});
export type SyncToken = z.infer<typeof SyncToken>;

const SyncStatus = SyncToken.extend({
  /** When the server's events were last fetched in full. */
  synced: z.number().optional(),
  tried: z.number().optional(),
  /** Tries that failed in a row. */
  failures: z.int().optional(),
  /** The server asked for no request before this. */
  retryAt: z.number().optional(),
  problem: z.string().optional(),
  /** Events that were changed on both sides. */
  conflicts: z.int().optional(),
});
export type SyncStatus = z.infer<typeof SyncStatus>;

export const CalendarSettings = z.object({
  name: z.string().trim().max(200),
  colour: z.enum(COLOURS),
  shown: z.boolean(),
  busy: z.boolean(),
});

const CalendarInfo = CalendarSettings.extend({
  id: z.string(),
  account: z.string().optional(),
  url: z.string().optional(),
  readOnly: z.boolean().optional(),
  status: SyncStatus.optional(),
});
export type CalendarInfo = z.infer<typeof CalendarInfo>;

/** The user's calendars, the local one first. */
export const CalendarList = z.object({
  calendars: z.array(CalendarInfo),
  accounts: z.array(Account),
  /** Where new events go. */
  defaultId: z.string(),
});
export type CalendarList = z.infer<typeof CalendarList>;

export const DEFAULT_CALENDAR_LIST: CalendarList = {
  calendars: [{ id: LOCAL, name: "", colour: "blue", shown: true, busy: true }],
  accounts: [],
  defaultId: LOCAL,
};

export const readCalendarList = async (storage: Storage) =>
  (await readRecord(storage, CALENDAR_LIST_KEY, CalendarList, t`Your list of calendars`)) ??
  DEFAULT_CALENDAR_LIST;

export const StaleCalendar = z.object({ name: z.string(), synced: z.number().optional() });
export type StaleCalendar = z.infer<typeof StaleCalendar>;

/** The calendars that count as busy and may be missing a meeting. */
export const staleIn = ({ calendars, accounts }: CalendarList, now: number): StaleCalendar[] =>
  calendars
    .filter(
      ({ account, busy, status: { synced = 0, failures, conflicts } = {} }) =>
        account &&
        busy &&
        (failures ||
          conflicts ||
          accounts.some(({ id, signedOut }) => id === account && signedOut) ||
          now - synced > STALE_AFTER),
    )
    .map(({ name, status }) => ({ name, synced: status?.synced }));
