import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { CalendarEvent } from "../calendar/event";
import type { Account, RemoteCalendar, SyncToken } from "../calendar/storage/calendar-list";
import type { Interval } from "../time/zones";

/** One calendar that is kept elsewhere. `test/sync/contract.ts` is what every one must do. */
export interface Remote {
  /** What has changed since the token, or everything if the token is empty or no longer good. */
  changes(since: SyncToken): Promise<Changes>;
  /** By path. One that is gone is left out. */
  read(paths: string[]): Promise<Map<string, Item>>;
  /** A read-only remote has none. */
  writer?: Writer;
}

export type Discovery = Pick<Account, "home" | "addresses" | "outbox" | "found">;

/** What can be asked of an account that is signed in. */
export interface Session {
  discover(known?: Discovery): Promise<Discovery>;
  calendar(found: RemoteCalendar): Remote;
  /** By address. Whoever the server knows nothing of is left out, and never taken for free. */
  busyOf(addresses: string[], range: Interval): Promise<Map<string, Interval[]>>;
}

export interface Changes {
  /** By path: its ETag, or nothing if it has been deleted. */
  etags: Map<string, string | undefined>;
  /** This lists the whole calendar, so whatever it leaves out is gone. */
  whole: boolean;
  next: SyncToken;
}

/** What is at one path. Its event has the plain UID. A task has no event and nothing unreadable. */
export interface Item {
  etag: string;
  event?: CalendarEvent;
  /** The UID of an event that could not be read. */
  uid?: string;
  unreadable: { title: string; reason: string }[];
  /** The id of our last upload that it descends from. */
  upload?: string;
  /** That upload took several requests, and was cut short. */
  unfinished?: boolean;
}

export interface Writer {
  /** Where a new event goes. */
  pathFor(uid: string): string;
  /** Writes only over the version that `etag` names, or where there is none. */
  put(
    path: string,
    etag: string | undefined,
    event: CalendarEvent,
    upload: string,
  ): Promise<Outcome>;
  delete(path: string, etag: string | undefined): Promise<Outcome>;
}

export type Outcome =
  /** The ETag is empty if the server altered the event, which must then be read back. */
  | { kind: "done"; etag: string }
  /** The event as the server now has it, perhaps at a path of its choice. A declined invitation may be gone. */
  | { kind: "stored"; path: string; item?: Item }
  /** The server has another version than the one expected. */
  | { kind: "stale" }
  | { kind: "refused"; status: number };

/** The server failed at one request, and may manage the next. */
export class ServerFault extends Problem {}

/** Trying again would count against the user, as servers lock an account after a few. */
export class SignInRefused extends Problem {}

export class Throttled extends Problem {
  constructor(
    host: string,
    /** How long the server asked us to wait, if it said. */
    readonly seconds = 0,
  ) {
    super(t`${host} asks for fewer requests. Pencil In will try again later.`);
  }
}
