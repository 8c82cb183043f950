import { type Change, outcome } from "../../calendar/change";
import type { Note } from "../../scheduling/note";
import type { Card } from "../thread";
import type { ProposedChange } from "../tool";
import type { Unreviewed } from "./card";

/** One change that does what the first and then the second would. Nothing, if they cancel out. */
function composed(first: Change, second: Change): Change | undefined {
  if (second.op === "create") return second;
  if (first.op === "create") {
    const [event] = outcome(first.event, second).records;
    return event && { ...first, event };
  }
  if (first.op === "delete" || second.op === "delete") return second;
  return { ...second, patch: { ...first.patch, ...second.patch } };
}

/** A guess about the time is gone once the time is given. */
function outlives(note: Note, was: Change, { change, notes }: ProposedChange): boolean {
  const timing = change.op === "update" && change.patch.timing;
  if (
    !timing ||
    ["stranger", "link", "cancelled", "source", "offer", "guest", "namesakes"].includes(note.kind)
  )
    return true;
  const seconds = was.op === "create" && was.event.timing.seconds;
  return (
    note.kind === "assumed" &&
    note.what === "length" &&
    seconds === timing.seconds &&
    !notes.some((each) => each.kind === "assumed" && each.what === "length")
  );
}

/** A card's items after a call that corrects some of them. The others stay as they are. */
export const corrected = ({ items }: Card, corrections: ProposedChange[]): Unreviewed[] =>
  items.flatMap((item, at) => {
    const correction = corrections.find(({ corrects }) => corrects === at);
    if (!correction) return item;
    const change = composed(item.change, correction.change);
    const notes = [
      ...item.notes.filter((note) => outlives(note, item.change, correction)),
      ...correction.notes,
    ];
    return change
      ? { ...item, change, notes, chosen: item.chosen || corrections.length === 1 }
      : [];
  });
