import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { type Change, Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import { DraftInput, patchOf } from "../../calendar/editing/draft-patch";
import { Timing } from "../../calendar/event";
import type { Patch } from "../../calendar/patch";
import { nameOfAttendee } from "../../calendar/people/attendees";
import { plainUid, uidIn } from "../../calendar/uid";
import type { Note } from "../../scheduling/note";
import { offerOf } from "../../scheduling/offer-reply";
import { isMailAddress } from "../../scheduling/people";
import { type CardEntry, type CardItem, replaced, type Thread } from "../thread";
import type { ThreadUpdate } from "./approval";
import type { Unreviewed } from "./card";
import { reviewedCard } from "./reviewed-card";

// What the user changes on a waiting card.

export const Adjustment = z.object({
  item: z.int(),
  chosen: z.boolean().optional(),
  scope: Scope.optional(),
  /** One of the other times that the card offers. */
  timing: Timing.optional(),
  /** The rule that the card offers for short months. */
  rule: z.string().optional(),
  /** A meeting link that the card offers, to go in the notes. */
  link: z.string().optional(),
  /** One of its people, by name or address: the address to use, and whether to invite it. */
  guest: z
    .object({
      name: z.string(),
      address: z.string().refine(isMailAddress, { error: () => t`is not an e-mail address` }),
      ticked: z.boolean(),
    })
    .optional(),
  draft: DraftInput.optional(),
  /** Where every new event on the card goes. */
  calendar: z.string().optional(),
});
export type Adjustment = z.infer<typeof Adjustment>;

function patchFor(
  { review }: CardItem,
  { draft, timing, link, rule, guest }: Adjustment,
  context: CalendarContext,
): Patch {
  const shown = review.after ?? review.before;
  if (draft) return patchOf(draft, shown, context);
  if (guest) {
    const { name, address, ticked } = guest;
    const attendees = shown?.attendees?.map((each) =>
      nameOfAttendee(each) === name
        ? { name: each.name, address, invited: ticked || undefined }
        : each,
    );
    return { attendees };
  }
  if (rule) return { rules: [rule] };
  if (link) return { notes: [shown?.notes, link].filter(Boolean).join("\n") };
  return timing ? { timing } : {};
}

/** What the user has now set is no longer a guess. */
function stillHolds(note: Note, { draft, timing, link, guest }: Adjustment): boolean {
  if (note.kind === "guest") return note.address !== guest?.address;
  if (note.kind === "namesakes") return note.name !== guest?.name;
  if (["offer", "cancelled", "several", "source"].includes(note.kind)) return true;
  if (draft) return false;
  if (note.kind === "link") return !link;
  return !timing || note.kind === "stranger" || (note.kind === "assumed" && note.what === "length");
}

function adjusted(item: CardItem, adjustment: Adjustment, context: CalendarContext): Unreviewed {
  const { chosen, scope, guest } = adjustment;
  const patch = patchFor(item, adjustment, context);
  let change: Change = item.change;
  // Editing a cancellation means keeping the event and changing it instead.
  if (change.op === "delete" && Object.keys(patch).length)
    change = { ...change, op: "update", patch: {}, splitUid: crypto.randomUUID() };
  if (change.op === "create") change = { ...change, event: { ...change.event, ...patch } };
  if (change.op === "update") change = { ...change, patch: { ...change.patch, ...patch } };
  if (change.op !== "create" && scope) change = { ...change, scope };
  const notes = item.notes.filter((note) => stillHolds(note, adjustment));
  if (guest) {
    const old = item.notes.find((note) => note.kind === "guest" && note.address === guest.address);
    notes.push({ ...old, kind: "guest", address: guest.address, ticked: guest.ticked });
  }
  return { ...item, change, chosen: chosen ?? item.chosen, notes };
}

function savedTo(calendar: string | undefined, item: Unreviewed): Unreviewed {
  const { change } = item;
  if (!calendar || change.op !== "create") return item;
  const uid = uidIn(calendar, plainUid(change.event.uid));
  return { ...item, change: { ...change, event: { ...change.event, uid } } };
}

export function adjust(
  thread: Thread,
  entry: CardEntry,
  context: CalendarContext,
  adjustment: Adjustment,
): ThreadUpdate {
  // Of several offered times, one is taken.
  const takes = adjustment.chosen && offerOf(entry.card.items[adjustment.item]?.notes ?? []);
  const items = entry.card.items
    .map((item, at) =>
      at === adjustment.item
        ? adjusted(item, adjustment, context)
        : takes && offerOf(item.notes)
          ? { ...item, chosen: false }
          : item,
    )
    .map((item) => savedTo(adjustment.calendar, item));
  return {
    thread: replaced(thread, entry, {
      ...entry,
      card: reviewedCard(items, entry.card, context),
    }),
  };
}

/** Unticks all but some rows of a card. */
export function keepOnly(
  thread: Thread,
  entry: CardEntry,
  context: CalendarContext,
  rows: number[],
): ThreadUpdate {
  const { items } = entry.card;
  const kept = items.map((item, at) => ({ ...item, chosen: rows.includes(at) }));
  return {
    thread: replaced(thread, entry, { ...entry, card: reviewedCard(kept, entry.card, context) }),
  };
}
