import { z } from "../../base/schema";
import { readRecord, type Storage } from "../../base/storage";
import { t } from "../../base/translate";
import { HOUR } from "../../time/zones";
import { COLOURS, homeOf, LOCAL } from "../uid";

export const SHELF_KEY = "calendars";
const STALE_AFTER = 2 * HOUR;

/** A calendar as its server lists it. */
export const Found = z.object({ url: z.string(), name: z.string(), readOnly: z.boolean() });
export type Found = z.infer<typeof Found>;

/** A feed or a CalDAV account. Its address and password are in a record of their own. */
export const Account = z.object({
  id: z.string(),
  kind: z.enum(["feed", "caldav"]),
  host: z.string(),
  /** The match patterns that it needs permission for. */
  origins: z.array(z.string()),
  user: z.string().optional(),
  found: z.array(Found),
});
export type Account = z.infer<typeof Account>;

const Status = z.object({
  /** When the server's events were last fetched in full. */
  synced: z.number().optional(),
  tried: z.number().optional(),
  /** Tries that failed in a row. */
  failures: z.int().optional(),
  problem: z.string().optional(),
  /** Events that were changed on both sides. */
  conflicts: z.int().optional(),
  /** What the server gave for asking only about later changes. */
  token: z.string().optional(),
  modified: z.string().optional(),
  refusesTokens: z.boolean().optional(),
});
export type Status = z.infer<typeof Status>;

export const Look = z.object({
  name: z.string().trim().max(200),
  colour: z.enum(COLOURS),
  shown: z.boolean(),
  busy: z.boolean(),
});

const Listed = Look.extend({
  id: z.string(),
  account: z.string().optional(),
  url: z.string().optional(),
  readOnly: z.boolean().optional(),
  status: Status.optional(),
});
export type Listed = z.infer<typeof Listed>;

/** The user's calendars, the local one first. */
export const Shelf = z.object({
  calendars: z.array(Listed),
  accounts: z.array(Account),
  /** Where new events go. */
  usual: z.string(),
});
export type Shelf = z.infer<typeof Shelf>;

export const FIRST_SHELF: Shelf = {
  calendars: [{ id: LOCAL, name: "", colour: "blue", shown: true, busy: true }],
  accounts: [],
  usual: LOCAL,
};

export const readShelf = async (storage: Storage) =>
  (await readRecord(storage, SHELF_KEY, Shelf, t`Your list of calendars`)) ?? FIRST_SHELF;

export const listedOf = (uid: string, { calendars }: Shelf) =>
  calendars.find(({ id }) => id === homeOf(uid));

export const isShown = (uid: string, shelf: Shelf) => listedOf(uid, shelf)?.shown !== false;

/** Why an event cannot be written, if it cannot. */
export function refusalOf(uid: string, shelf: Shelf): string | undefined {
  const home = listedOf(uid, shelf);
  if (!home) return t`That calendar has been removed.`;
  if (home.readOnly) return t`“${home.name}” is read-only. Make the change where it is kept.`;
}

export const Stale = z.object({ name: z.string(), synced: z.number().optional() });
export type Stale = z.infer<typeof Stale>;

/** The calendars that count as busy and may be missing a meeting. */
export const staleIn = ({ calendars }: Shelf, now: number): Stale[] =>
  calendars
    .filter(
      ({ account, busy, status: { synced = 0, failures, conflicts } = {} }) =>
        account && busy && (failures || conflicts || now - synced > STALE_AFTER),
    )
    .map(({ name, status }) => ({ name, synced: status?.synced }));
