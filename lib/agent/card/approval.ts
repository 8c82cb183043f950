import { isChinese } from "../../base/chinese";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { reversalsOf, undoing, type Write, writesFor } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import { withFacts } from "../../calendar/facts";
import type { Preferences } from "../../calendar/storage/preferences";
import { appended, type Card, type CardEntry, replaced, type Thread } from "../thread";
import { closed } from "./card";
import { reviewedCard } from "./reviewed-card";

/** A thread and the calendar writes that must be stored with it, or not at all. */
export interface ThreadUpdate {
  thread: Thread;
  writes?: Write[];
  preferences?: Preferences;
}

/** What the user must have seen for a Confirm to count. A clash that went away does not matter. */
const mustSee = ({ items }: Card) =>
  items.flatMap(({ change, review, chosen }, at) =>
    chosen
      ? [
          `${at} ${change.op === "create" ? "" : change.revision} ${review.after?.start}`,
          ...review.warnings
            .filter(({ kind }) => kind !== "stale" && kind !== "gap")
            .map(
              (warning) =>
                `${at} ${warning.kind} ${"with" in warning ? warning.with.uid + warning.with.start : warning.kind === "mail" ? JSON.stringify(warning) : ""}`,
            ),
        ]
      : [],
  );

/** Why the card cannot be confirmed as it stands. */
function obstacleOf({ items, facts }: Card): string | undefined {
  const chosen = items.filter((item) => item.chosen);
  if (!chosen.length && !facts) return t`Choose an event on the card first.`;
  for (const { change, review } of chosen) {
    const blocked = review.warnings.find((warning) => warning.kind === "blocked");
    if (blocked) return blocked.reason;
    if (change.op !== "create" && !change.scope)
      return t`Choose which events of the series on the card first.`;
  }
}

/** A card that has waited through other messages closes at the end of the chat, where it was shown. */
const closedLast = (thread: Thread, old: CardEntry, entry: CardEntry): Thread => {
  const passed = thread.entries
    .slice(thread.entries.indexOf(old) + 1)
    .some((each) => each.role !== "user" || !each.answersCard);
  const others = thread.entries.filter((each) => each !== old);
  return {
    ...(passed ? { ...thread, entries: [...others, entry] } : replaced(thread, old, entry)),
    turns: 0,
  };
};

/** The only place where a proposal becomes a write. */
export function confirm(thread: Thread, entry: CardEntry, context: CalendarContext): ThreadUpdate {
  const fresh = reviewedCard(entry.card.items, entry.card, context);
  const seen = new Set(mustSee(entry.card));
  if (
    fresh.items.length !== entry.card.items.length ||
    mustSee(fresh).some((fact) => !seen.has(fact))
  )
    return { thread: replaced(thread, entry, { ...entry, card: { ...fresh, refreshed: true } }) };
  const obstacle = obstacleOf(fresh);
  if (obstacle) throw new Problem(obstacle);
  const changes = fresh.items.filter((item) => item.chosen).map((item) => item.change);
  const writes = writesFor(changes, context.calendar);
  const receipt = closed(entry, "confirmed", context.zone, reversalsOf(writes));
  const facts = entry.card.facts?.map(({ fact }) => fact);
  const preferences = facts && { ...context.preferences, ...withFacts(context.preferences, facts) };
  return { thread: closedLast(thread, entry, receipt), writes, preferences };
}

export const decline = (
  thread: Thread,
  entry: CardEntry,
  context: CalendarContext,
): ThreadUpdate => ({
  thread: closedLast(thread, entry, closed(entry, "declined", context.zone)),
});

export function undo(thread: Thread, entry: CardEntry, context: CalendarContext): ThreadUpdate {
  const writes = undoing(entry.card.undo ?? [], context.calendar);
  const { facts } = entry.card;
  // The words that told of the change would now be false.
  const told = thread.entries
    .slice(thread.entries.indexOf(entry) + 1)
    .find((each) => each.role !== "user" || !each.answersCard);
  const { entries } = replaced(thread, entry, closed(entry, "undone", context.zone));
  const kept = {
    ...thread,
    entries: entries.filter(
      (each) => each !== told || each.role !== "assistant" || each.calls.length,
    ),
  };
  const last = thread.entries.at(-1);
  const asked = (last?.role === "user" && last.answersCard) || last === told;
  return {
    thread: asked
      ? appended(kept, {
          role: "assistant",
          text: isChinese(last?.text ?? "") ? "已撤销。" : t`Undone.`,
          calls: [],
        })
      : kept,
    writes,
    preferences: facts && {
      ...context.preferences,
      ...withFacts(
        context.preferences,
        facts.flatMap(({ was }) => was ?? []),
        facts.map(({ fact }) => fact),
      ),
    },
  };
}
