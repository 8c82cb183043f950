import { shortId } from "../base/ids";
import { Problem } from "../base/problem";
import { z } from "../base/schema";
import { t } from "../base/translate";
import type { Calendar } from "./calendar";
import { CalendarEvent, type Details, isSeries, Wall } from "./event";
import { Patch, patched } from "./patch";
import { editAll } from "./recurrence/edit-all";
import { editOne, skipOne, split } from "./recurrence/series-edits";
import { calendarIdOf, plainUid, uidIn } from "./uid";

export const Scope = z.enum(["this", "following", "all"]);
export type Scope = z.infer<typeof Scope>;

const Target = z.object({
  uid: z.string(),
  /** The revision that the change was made against. */
  revision: z.string(),
  key: Wall.optional(),
  /** A series needs one before the change can be applied. */
  scope: Scope.optional(),
});

export const Change = z.discriminatedUnion("op", [
  z.object({ op: z.literal("create"), event: CalendarEvent }),
  // `splitUid` is minted up front, so that "this and following" makes the same event every time.
  Target.extend({ op: z.literal("update"), patch: Patch, splitUid: z.string() }),
  Target.extend({ op: z.literal("delete") }),
]);
export type Change = z.infer<typeof Change>;

/** One record before and after. */
export interface Write {
  uid: string;
  before?: CalendarEvent;
  after?: CalendarEvent;
  /** It comes from a file, and keeps its own SEQUENCE and LAST-MODIFIED. */
  imported?: boolean;
}

export function creating(
  details: Details & Pick<CalendarEvent, "rules" | "skipped">,
  calendar: string,
): Change {
  const uid = uidIn(calendar, crypto.randomUUID());
  return { op: "create", event: { ...details, uid, revision: shortId() } };
}

export const uidOf = (change: Change) => (change.op === "create" ? change.event.uid : change.uid);

export type TargetedChange = Exclude<Change, { op: "create" }>;

/** The records that stand in for `event` after the change, and the exceptions that a new rule removes. */
export function outcome(
  event: CalendarEvent,
  change: TargetedChange,
): { records: CalendarEvent[]; dropped?: string[] } {
  if (!isSeries(event))
    return { records: change.op === "update" ? [patched(event, change.patch)] : [] };
  const key = change.key ?? event.timing.start;
  if (!change.scope) throw new Problem(t`Choose which events of the series to change.`);
  if (change.scope === "this")
    return {
      records: change.op === "update" ? [editOne(event, key, change.patch)] : skipOne(event, key),
    };
  const { past, rest } =
    change.scope === "all" ? { past: undefined, rest: event } : split(event, key);
  if (change.op === "delete") return { records: past ? [past] : [] };
  const { event: edited, dropped } = editAll(rest, key, change.patch);
  if (!past) return { records: [edited], dropped };
  const later = {
    ...edited,
    uid: uidIn(calendarIdOf(event.uid), change.splitUid),
    splitFrom: [...(event.splitFrom ?? []), plainUid(event.uid)],
    splits: undefined,
  };
  return {
    records: [{ ...past, splits: [...(event.splits ?? []), change.splitUid] }, later],
    dropped,
  };
}

/** What the changes would write, in order. Throws if an event is not as the change found it. */
export function writesFor(changes: Change[], calendar: Pick<Calendar, "get">): Write[] {
  const writes = new Map<string, Write>();
  const put = (uid: string, event?: CalendarEvent) =>
    writes.set(uid, {
      uid,
      before: calendar.get(uid),
      after: event && { ...event, revision: shortId() },
    });
  for (const change of changes) {
    if (change.op === "create") {
      put(change.event.uid, change.event);
      continue;
    }
    if (calendar.get(change.uid)?.revision !== change.revision) throw new Problem(STALE);
    const event = writes.has(change.uid) ? writes.get(change.uid)?.after : calendar.get(change.uid);
    put(change.uid);
    for (const next of event ? outcome(event, change).records : [])
      put(next.uid, { ...next, edited: true });
  }
  return [...writes.values()];
}

export const STALE = t`That event has been changed since, so nothing was done.`;

/** What undoes one write: the record to put back, and the revision that must still be there. */
export const Reversal = z.object({
  uid: z.string(),
  restore: CalendarEvent.optional(),
  expect: z.string().optional(),
});
export type Reversal = z.infer<typeof Reversal>;

export const reversalsOf = (writes: Write[]): Reversal[] =>
  writes.map(({ uid, before, after }) => ({ uid, restore: before, expect: after?.revision }));

export function undoing(reversals: Reversal[], calendar: Pick<Calendar, "get">): Write[] {
  return reversals.map(({ uid, restore, expect }) => {
    const before = calendar.get(uid);
    if (before?.revision !== expect) throw new Problem(STALE);
    return { uid, before, after: restore };
  });
}
