import { createLock, type Lock, readRecord, type Storage } from "../storage";
import { type Desk, deskOf, type System } from "./desk";
import { Preferences } from "./preferences";
import { type CalendarStore, openCalendar } from "./store";

export const PREFERENCES_KEY = "preferences";

/** What the worker holds while it lives. All of it can be rebuilt from storage. */
export interface Workspace {
  storage: Storage;
  system: System;
  lock: Lock;
  /** Loaded on first use, so that opening a chat does not wait for a large calendar. */
  store(): Promise<CalendarStore>;
  preferences(): Promise<Preferences>;
  desk(): Promise<Desk>;
}

export function openWorkspace(storage: Storage, system: System): Workspace {
  let opened: Promise<CalendarStore> | undefined;
  const store = () => {
    opened ??= openCalendar(storage).catch((error) => {
      opened = undefined;
      throw error;
    });
    return opened;
  };
  const preferences = async () =>
    (await readRecord(storage, PREFERENCES_KEY, Preferences, "Your calendar settings record")) ??
    Preferences.parse({});
  const desk = async () => deskOf((await store()).calendar, await preferences(), system);
  return { storage, system, lock: createLock(), store, preferences, desk };
}
