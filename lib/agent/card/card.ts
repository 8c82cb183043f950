import { factInWords } from "../../calendar/views/fact-words";
import type { Result } from "../model";
import { eventLine, plainFormat, remarkLines } from "../prompt";
import type { Card, CardEntry, CardItem } from "../thread";
import type { WaitingChange } from "../tool";

export type Unreviewed = Omit<CardItem, "review">;

/** The card added it, and no call did. Such items come last. */
export const yields = ({ notes }: Unreviewed) => notes.some(({ kind }) => kind === "yields");

type Closed = Exclude<Card["state"], "waiting">;

const DONE = { create: "Booked", update: "Changed to", delete: "Cancelled" };
const SCOPES = {
  this: " (this date only)",
  following: " (this and later dates)",
  all: " (the whole series)",
};
const NOT_DONE: Record<Closed, string> = {
  confirmed: "The user left this out. Nothing was changed.",
  declined: "The user declined. Nothing was changed. Do not propose it again.",
  superseded: "Not confirmed, so nothing was changed. Follow the user's next message.",
  undone: "The user confirmed this and then undid it. The calendar is as it was before.",
};
const MAX_LINES = 10;

const eventOf = ({ review }: CardItem) => review.after ?? review.before;

export const waitingChanges = (card?: Card): WaitingChange[] | undefined =>
  card?.items.flatMap((item) => {
    const event = eventOf(item);
    return event && !yields(item) ? { change: item.change, chosen: item.chosen, event } : [];
  });

/** What a model is told of a card that the user has spoken past. It is never stored. */
export function withWaitingResults(entry: CardEntry, zone: string): CardEntry {
  const changes = waitingChanges(entry.card) ?? [];
  const lines = changes
    .slice(0, MAX_LINES)
    .map(
      ({ change, event }, at) =>
        `card ${at + 1}: ${change.op} ${eventLine(event, zone).replace(/, id \S+$/, "")}`,
    );
  const result: Result = {
    text: `Not confirmed yet. The user sees:\n${lines.join("\n")}\nTo correct one, call update_appointment with its name, like "card 1", as event.`,
    view: {
      kind: "outcome",
      state: "waiting",
      changes: changes.map(({ change, event }) => ({
        op: change.op,
        event,
        was: entry.card.items.find((item) => item.change === change)?.review.before?.start,
      })),
    },
  };
  return {
    ...entry,
    calls: entry.calls.map((call) => ({ ...call, result: call.result ?? result })),
  };
}

function resultOf(items: CardItem[], state: Closed, zone: string): Result {
  const chosen = items
    .filter((item) => item.chosen)
    .flatMap(({ change, review }) => {
      const event = review.after ?? review.before;
      const scope = change.op !== "create" && event?.key ? change.scope : undefined;
      return event
        ? [
            {
              op: change.op,
              event,
              was: review.before?.start,
              scope,
              line: `${DONE[change.op]}${scope ? SCOPES[scope] : ""}: ${eventLine(event, zone)}.`,
            },
          ]
        : [];
    });
  const done = state === "confirmed" ? chosen : [];
  const lines = done.slice(0, MAX_LINES).map(({ line }) => line);
  if (done.length > MAX_LINES) lines.push(`And ${done.length - MAX_LINES} more.`);
  const text = done.length
    ? `Confirmed. ${lines.join("\n")} Times are in ${zone}.`
    : NOT_DONE[state];
  return {
    text,
    view: { kind: "outcome", state, changes: chosen.map(({ line, ...change }) => change) },
  };
}

/** Closes the card and gives each of its calls a result, so that the history stays valid. */
export function closed(
  entry: CardEntry,
  state: Closed,
  zone: string,
  undo?: Card["undo"],
): CardEntry {
  const calls = entry.calls.map((call) => {
    const items = entry.card.items.filter((item) => item.call === call.id);
    const facts =
      entry.card.facts?.flatMap((each) => (each.call === call.id ? each.fact : [])) ?? [];
    if (facts.length) {
      const kept = `Remembered: ${facts.map((fact) => JSON.stringify(factInWords(fact, plainFormat(zone)))).join(", ")}.`;
      const view = { kind: "outcome", state, changes: [], facts } satisfies Result["view"];
      return { ...call, result: { text: state === "confirmed" ? kept : NOT_DONE[state], view } };
    }
    if (!items.length) return call;
    const result = resultOf(items, state, zone);
    const more = state === "confirmed" ? remarkLines(entry.card.remarks ?? []) : [];
    return { ...call, result: { ...result, text: [result.text, ...more].join("\n") } };
  });
  return { ...entry, calls, card: { ...entry.card, state, undo, refreshed: undefined } };
}
