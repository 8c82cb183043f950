import { shortId } from "../../base/ids";
import { Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { pack, readRecord } from "../../base/storage";
import { t } from "../../base/translate";
import { DAY, parseWall } from "../../time/zones";
import {
  type Change,
  creating,
  Reversal,
  reversalsOf,
  Scope,
  STALE,
  uidOf,
  undoing,
  type Write,
  writesFor,
} from "../change";
import type { CalendarContext } from "../context";
import { type Occurrence, Timing, Wall } from "../event";
import type { Patch } from "../patch";
import { withInvitations } from "../people/invitations";
import { guestRefusalOf } from "../people/self";
import { occurrenceAt } from "../recurrence/series";
import type { Workspace } from "../storage/workspace";
import { intervalOf, startingAt, timingOf } from "../timing";
import { type Walls, wallsOf } from "../views/browsing";
import { titleOf } from "../views/words";
import { DraftInput, patchOf } from "./draft-patch";

// Changes that the user makes by hand. They need no card, and each can be undone.

const EDITS_KEY = "edits";
const undoKey = (id: string) => `undo:${id}`;
const MAX_EDITS = 20;

const Edits = z.array(z.object({ id: z.string(), label: z.string(), at: z.number() }));

const Dropped = z.object({ start: Wall, end: Wall }) satisfies z.ZodType<Walls>;

export const Edit = z.object({
  /** Left out, the draft is a new event. */
  event: z.object({ uid: z.string(), revision: z.string(), key: Wall.optional() }).optional(),
  scope: Scope.optional(),
  /** Where a new event goes. */
  calendar: z.string().optional(),
  /** With neither of these, the event is deleted. */
  draft: DraftInput.optional(),
  dropped: Dropped.optional(),
});
export type Edit = z.infer<typeof Edit>;

function droppedTiming({ start, end }: Walls, shown: Occurrence, home: string): Timing {
  if (start.length === 10)
    return Timing.parse({ start, days: Math.max(1, (parseWall(end) - parseWall(start)) / DAY) });
  const [from, to] = [start, end].map((wall) => intervalOf({ start: wall }, home).start) as [
    number,
    number,
  ];
  const was = wallsOf(shown, home);
  // A move keeps the length, though a clock change may lie in the old place or the new.
  const moved =
    !shown.allDay &&
    parseWall(end) - parseWall(start) === parseWall(was.end) - parseWall(was.start);
  const timing = timingOf(
    { start: from, end: moved ? from + shown.end - shown.start : Math.max(from, to) },
    home,
  );
  return Timing.parse(
    shown.allDay
      ? timing
      : startingAt({ ...shown.timing, days: undefined, seconds: timing.seconds }, from, home),
  );
}

export function changeFor(
  { event, scope, calendar, draft, dropped }: Edit,
  context: CalendarContext,
): { change: Change; label: string } {
  if (!event) {
    const { title, timing, rules, ...rest } = draft ? patchOf(draft, undefined, context) : {};
    if (!title || !timing) throw new Problem(t`A new event needs a title and a time.`);
    return {
      change: withInvitations(
        creating(
          { ...rest, title, timing, rules: rules?.length ? rules : undefined },
          calendar ?? context.calendarList.defaultId,
        ),
        context,
      ),
      label: t`Added “${title}”`,
    };
  }
  const stored = context.calendar.get(event.uid);
  if (stored?.revision !== event.revision) throw new Problem(STALE);
  const shown = occurrenceAt(stored, event.key, context.zone);
  const patch: Patch | undefined = draft
    ? patchOf(draft, shown, context)
    : dropped && { timing: droppedTiming(dropped, shown, context.zone) };
  if (!patch)
    return { change: { op: "delete", ...event, scope }, label: t`Deleted “${titleOf(shown)}”` };
  const title = patch.title ?? titleOf(shown);
  return {
    change: withInvitations(
      { op: "update", ...event, scope, patch, splitUid: crypto.randomUUID() },
      context,
    ),
    label: dropped ? t`Moved “${title}”` : t`Changed “${title}”`,
  };
}

export function createEditor({ storage, system, lock, store, context, commit }: Workspace) {
  // A damaged list costs only its Undos, and must not stop every edit.
  const edits = async () =>
    (await readRecord(storage, EDITS_KEY, Edits, t`The undo list`).catch(() => [])) ?? [];

  /** Stores the writes with their undo record and `alongside`, all or nothing. */
  const apply = (
    plan: (context: CalendarContext) => {
      writes: Write[];
      label: string;
      alongside?: Record<string, unknown>;
    },
  ) =>
    lock(async () => {
      const { writes, label, alongside } = plan(await context());
      const id = shortId();
      const all = [...(await edits()), { id, label, at: system.now() }];
      const records = {
        ...alongside,
        [EDITS_KEY]: pack(all.slice(-MAX_EDITS)),
        [undoKey(id)]: pack(reversalsOf(writes)),
      };
      await commit(writes, records);
      await storage.remove(all.slice(0, -MAX_EDITS).map((old) => undoKey(old.id)));
    });

  return {
    apply,
    lastEdit: async () => (await edits()).at(-1),
    edit: (edit: Edit) =>
      apply((context) => {
        const { change, label } = changeFor(edit, context);
        const event = context.calendar.get(uidOf(change));
        const refusal = event && guestRefusalOf(change, event, context);
        if (refusal) throw new Problem(refusal);
        return { writes: writesFor([change], context.calendar), label };
      }),
    /** Does nothing the second time. */
    undo: (id: string) =>
      lock(async () => {
        const all = await edits();
        if (!all.some((edit) => edit.id === id)) return;
        const reversals = await readRecord(
          storage,
          undoKey(id),
          z.array(Reversal),
          t`That undo record`,
        );
        const { calendar } = await store();
        await commit(undoing(reversals ?? [], calendar), {
          [EDITS_KEY]: pack(all.filter((edit) => edit.id !== id)),
        });
        await storage.remove([undoKey(id)]);
      }),
  };
}

export type Editor = ReturnType<typeof createEditor>;
