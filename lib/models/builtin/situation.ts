import type { Message, Reply } from "../../agent/model";
import type { ViewOf } from "../../agent/result-view";
import type { Occurrence } from "../../calendar/event";
import { eventOf, type Wish } from "../../understand/requests/wish";

/** What is on the screen when a message is typed, and so what "it" or "the second one" can mean. */
export interface Situation {
  /** The waiting card's changes. */
  card?: ViewOf<"outcome">["changes"];
  /** The latest list or closed card. */
  shown?: ViewOf<"agenda" | "slots" | "outcome">;
  /** The time that was just converted. */
  clock?: number;
  /** The wishes of the last message. */
  wishes: Wish[];
  /** They came to nothing, and the last of them is waiting for an answer. */
  open: boolean;
  choices: NonNullable<Reply["choices"]>;
}

/** Under "Did you mean this?", a fragment goes on from what was offered, and not from an older receipt. */
function unanswered(choices: Situation["choices"]): Wish | undefined {
  const wishes = choices.flatMap(({ wishes }) => wishes.at(-1) ?? []);
  const about = wishes.find((wish) => /change|cancel/.test(wish.intent));
  if (!about) return wishes.find(({ intent }) => intent === "book");
  return eventOf(about) && { ...about, intent: "change", words: {} };
}

export function situationOf(earlier: Message[]): Situation {
  const replies = earlier.filter((message) => message.role === "assistant");
  const viewsOf = (some: typeof replies) =>
    some.flatMap(({ calls }) => calls).flatMap(({ result }) => result?.view ?? []);
  const views = viewsOf(replies);
  const latest = views.at(-1);
  const outcomes = views.filter((view) => view.kind === "outcome");
  const at = replies.findLastIndex(({ wishes }) => wishes);
  const choices = replies.at(-1)?.choices ?? [];
  const offered = at < replies.length - 1 ? unanswered(choices) : undefined;
  const wishes = offered ? [offered] : (replies[at]?.wishes ?? []);
  const shown = views
    .flatMap((view) =>
      view.kind === "agenda" || view.kind === "slots" || view.kind === "outcome" ? view : [],
    )
    .at(-1);
  // A card's calls each have a result of their own.
  const together = viewsOf(
    replies.filter(({ calls }) => calls.some(({ result }) => result?.view === shown)),
  );
  return {
    card: outcomes.findLast(({ state }) => state === "waiting")?.changes,
    shown:
      shown?.kind === "outcome"
        ? {
            ...shown,
            changes: together.flatMap((view) => (view.kind === "outcome" ? view.changes : [])),
          }
        : shown,
    clock: latest?.kind === "clocks" ? latest.instant : undefined,
    wishes,
    open:
      Boolean(offered) ||
      (/book|change|cancel|rsvp|plan|hold/.test(wishes.at(-1)?.intent ?? "") &&
        !viewsOf(replies.slice(at)).some(({ kind }) => kind === "outcome" || kind === "remarks")),
    choices,
  };
}

/** Those of the waiting card, or else of the latest list or closed card, as they are drawn there. */
export function eventsOnScreen({ card, shown }: Situation): Occurrence[] {
  if (!card && shown?.kind === "agenda") return shown.events;
  return (card ?? (shown?.kind === "outcome" ? shown.changes : [])).map(({ event }) => event);
}
