import type { LiveText } from "../agent/runner";
import type { Fetch } from "../base/hosts";
import type { Storage } from "../base/storage";
import type { System } from "../calendar/context";
import type { Identity } from "../sync/remotes/oauth";

/** What the worker tells open pages without storing it. */
export type News =
  | { kind: "live"; threadId: string; live: LiveText }
  | { kind: "progress"; share: number }
  | { kind: "syncing"; calendar: string; share: number };

/** Goes off while work is under way, so that a worker that died is started again. */
export const WATCHDOG = "watchdog";

/** All that the worker needs of a browser. */
export interface Platform {
  storage: Storage;
  system: System;
  fetchModel: Fetch;
  fetchCalendar: Fetch;
  identity: Identity;
  /** Keeps the worker alive during `work`. */
  awakeDuring<T>(work: () => Promise<T>): Promise<T>;
  announce(news: News): unknown;
  /** The period brings the worker back should it die before it has set the next. */
  setAlarm(name: string, when: number, periodInMinutes: number): Promise<unknown>;
  clearAlarm(name: string): Promise<unknown>;
  /** Does nothing while a notification with that id is showing. */
  notify(id: string, title: string, message: string, buttons: string[]): Promise<unknown>;
  showBadge(text: string, title: string): Promise<unknown>;
  openTab(url: string): Promise<unknown>;
  /** Reads a file that one of our pages made an address for. */
  readFile(url: string): Promise<Blob>;
  /** Hands a file to the page that holds the ticket. */
  sendFile(ticket: string, text: string, type: string): void;
  /** Closes every notification and gives back every host. */
  reset(): Promise<unknown>;
}
