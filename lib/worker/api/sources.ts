import type { Api } from ".";

const EVENTS = ["calendar-stamp", "calendars", "preferences"];
const OUTBOX = ["unsent:", "links:"];

/** For each answer of the worker, how the storage keys that it is made from begin. */
export const SOURCES: Partial<Record<keyof Api, string[]>> = {
  occurrences: EVENTS,
  search: EVENTS,
  today: EVENTS,
  busyDays: EVENTS,
  proposals: ["summary:", "preferences"],
  lastEdit: ["edits"],
  preferences: ["preferences"],
  calendars: ["calendars"],
  outbox: OUTBOX,
  delivery: [...OUTBOX, "calendar-stamp"],
  conflicts: OUTBOX,
  currentThread: ["current"],
  listThreads: ["summary:"],
  link: ["link"],
  setup: ["model"],
  savedSetups: ["models"],
  endpointsWithKeys: ["secret:"],
};
