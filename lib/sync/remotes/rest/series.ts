import { digest } from "../../../base/ids";
import { messageOf } from "../../../base/problem";
import type { CalendarEvent, EventPart } from "../../../calendar/event";
import { exceptedKeys, isCancelled, isPlanned, partAt } from "../../../calendar/recurrence/series";
import type { Item, Outcome, Writer } from "../../remote";
import { Refusal } from "./api";
import {
  departs,
  type Fitting,
  gistOf,
  isSame,
  type Memo,
  memoOf,
  withExtras,
  withMemo,
} from "./memo";

// Google and Outlook keep a series as a master and one event for each exception, where we keep one record.

/** An event as a service has it. */
export interface Stored<Raw> {
  path: string;
  etag: string;
  /** What a memo for it must name. */
  identity: string;
  memo?: Memo;
  event: CalendarEvent;
  raw: Raw;
}

export interface Service<Raw> {
  fit: Fitting;
  pathFor(uid: string): string;
  load(path: string): Promise<Stored<Raw> | undefined>;
  /** Resolves to its path, or to nothing if it is already there. */
  create(
    path: string,
    event: CalendarEvent,
    memo: (identity: string) => Memo,
  ): Promise<string | undefined>;
  /** Sends what differs in the event or the master. */
  update(stored: Stored<Raw>, event: CalendarEvent, memo: Memo): Promise<unknown>;
  /** With no part, the date is cancelled. */
  updateDate(stored: Stored<Raw>, key: string, part?: EventPart): Promise<unknown>;
  /** For a service whose `updateDate` cannot bring a cancelled date back. Resolves to whether it had to. */
  revive?(stored: Stored<Raw>, event: CalendarEvent): Promise<boolean>;
  remove(stored: Stored<Raw>): Promise<unknown>;
}

/** A series changes when any of its exceptions does. */
export const versionOf = (etag: string, exceptions: string[]) =>
  exceptions.length ? `${etag} ${digest(exceptions.sort().join())}` : etag;

/** @param dates by key; one with no part is cancelled. Those that the rule no longer gives may linger. */
export function joined(
  master: CalendarEvent,
  dates: (event: CalendarEvent) => [key: string, part?: EventPart][],
  memo: Memo | undefined,
  fit: Fitting,
  home: string,
): CalendarEvent {
  const event = withMemo(master, memo, fit, home);
  const planned = dates(event).filter(([key]) => isPlanned(event, key));
  const skipped = new Set([
    ...(event.skipped ?? []),
    ...planned.flatMap(([key, part]) => (part ? [] : key)),
  ]);
  const overrides = planned.flatMap(([key, part]) => {
    const own =
      part && withExtras(part, memo?.dates?.[key] ?? { ...memo, timing: undefined }, fit, home);
    return own && !skipped.has(key) && (memo?.dates?.[key] || departs(event, key, own))
      ? [[key, own] as const]
      : [];
  });
  return {
    ...event,
    skipped: skipped.size ? [...skipped].sort() : undefined,
    overrides: overrides.length ? Object.fromEntries(overrides) : undefined,
  };
}

/** The service sent an event that makes no sense. */
export class Unreadable extends Error {
  constructor(
    readonly etag: string,
    readonly title: string,
    cause: unknown,
  ) {
    super(messageOf(cause));
  }
}

const itemOf = <Raw>({ etag, event, memo }: Stored<Raw>): Item => ({
  etag,
  event,
  unreadable: [],
  upload: memo?.upload,
  unfinished: memo?.unfinished,
});

/** One broken event is named, and does not stop the rest. */
export const itemFrom = <Raw>(
  loading: Promise<Stored<Raw> | undefined>,
): Promise<Item | undefined> =>
  loading.then(
    (stored) => stored && itemOf(stored),
    (error) => {
      if (!(error instanceof Unreadable)) throw error;
      return { etag: error.etag, unreadable: [{ title: error.title, reason: error.message }] };
    },
  );

/** `read` for a remote whose listing has already brought some items. Each is given once. */
export const readerOf =
  <Raw>(service: Service<Raw>, listed: Map<string, Item>) =>
  async (paths: string[]) => {
    const items = new Map<string, Item>();
    for (const path of paths) {
      const item = listed.get(path) ?? (await itemFrom(service.load(path)));
      listed.delete(path);
      if (item) items.set(path, item);
    }
    return items;
  };

const dateOf = (event: CalendarEvent, key: string) =>
  isCancelled(event, key) ? undefined : partAt(event, key);
const patternOf = (event: CalendarEvent) => [
  gistOf(event),
  event.timing.zone,
  event.rules,
  event.added,
];

const differingDates = (stored: CalendarEvent, event: CalendarEvent) =>
  [...new Set([...exceptedKeys(stored), ...exceptedKeys(event)])].sort().filter((key) => {
    const [was, now] = [dateOf(stored, key), dateOf(event, key)];
    return isPlanned(event, key) && (was && gistOf(was)) !== (now && gistOf(now));
  });

export function writerOf<Raw>(service: Service<Raw>, listed: Map<string, Item>): Writer {
  async function write(
    at: string,
    etag: string | undefined,
    event: CalendarEvent,
    upload: string,
  ): Promise<Outcome> {
    const before = etag === undefined ? undefined : await service.load(at);
    if (before?.etag !== etag) return { kind: "stale" };
    const memo = (identity: string, unfinished?: boolean) => ({
      ...memoOf(event, identity, service.fit),
      upload,
      unfinished,
    });
    const { upload: _, ...noted } = before?.memo ?? {};
    const rewrites =
      !before ||
      Boolean(service.revive && before.event.skipped?.some((key) => !isCancelled(event, key))) ||
      !isSame(patternOf(before.event), patternOf(event)) ||
      !isSame(noted, memoOf(event, before.identity, service.fit));
    // An upload of several requests says so until its last, so that one cut short is finished and not taken for whole.
    const stepwise =
      rewrites && [event, before?.event ?? event].some((each) => exceptedKeys(each).length > 0);
    const path =
      before?.path ??
      (await service.create(at, event, (identity) => memo(identity, stepwise || undefined)));
    if (!path) return { kind: "stale" };
    if (before && rewrites)
      await service.update(before, event, memo(before.identity, stepwise || undefined));
    let stored = rewrites ? await service.load(path) : before;
    if (stored && (await service.revive?.(stored, event))) stored = await service.load(path);
    const dates = stored ? differingDates(stored.event, event) : [];
    // Cancellations go first, as they make room for moves.
    for (const key of dates.toSorted(
      (a, b) => Number(isCancelled(event, b)) - Number(isCancelled(event, a)),
    ))
      if (stored) await service.updateDate(stored, key, dateOf(event, key));
    if (dates.length) stored = await service.load(path);
    if (stored?.memo?.unfinished) {
      await service.update(stored, stored.event, memo(stored.identity));
      stored = await service.load(path);
    }
    return { kind: "stored", path, item: stored && itemOf(stored) };
  }

  async function remove(path: string, etag: string | undefined): Promise<Outcome> {
    const stored = await service.load(path);
    // Outlook deletes whatever version it has, so the check is ours.
    if (stored && stored.etag !== etag) return { kind: "stale" };
    if (stored) await service.remove(stored);
    return { kind: "done", etag: "" };
  }

  const settled = (path: string, work: Promise<Outcome>) => {
    listed.delete(path);
    return work.catch((error): Outcome => {
      if (error instanceof Unreadable) return { kind: "stale" };
      if (!(error instanceof Refusal)) throw error;
      return error.status === 412 ? { kind: "stale" } : { kind: "refused", status: error.status };
    });
  };
  return {
    pathFor: service.pathFor,
    put: (path, ...rest) => settled(path, write(path, ...rest)),
    delete: (path, etag) => settled(path, remove(path, etag)),
  };
}
