import { z } from "../base/schema";
import { Change, Reversal } from "../calendar/change";
import { Fact } from "../calendar/storage/memory";
import { Note } from "../scheduling/note";
import { Remark } from "../scheduling/plans/remark";
import { Review } from "../scheduling/review";
import type { Selection } from "../understand/selection";
import { type Call, type Message, Reply, UserMessage } from "./model";

export const CardItem = z.object({
  /** The id of the call that proposed it. */
  call: z.string(),
  change: Change,
  chosen: z.boolean(),
  notes: z.array(Note),
  review: Review,
});
export type CardItem = z.infer<typeof CardItem>;

/** The booking calls of one reply. Once confirmed, it is the receipt. */
export const Card = z.object({
  /** Changes with anything that the card shows. Confirm names the version that the user saw. */
  version: z.string(),
  state: z.enum(["waiting", "confirmed", "declined", "superseded", "undone"]),
  items: z.array(CardItem),
  pick: z.boolean().optional(),
  /** What a plan left undone. Only a plan has this, even if empty, and is drawn on the week. */
  remarks: z.array(Remark).optional(),
  /** What it would have remembered, each with the id of its call and what it replaces. */
  facts: z.array(z.object({ call: z.string(), fact: Fact, was: Fact.optional() })).optional(),
  /** The calendar changed under the card, and Confirm has to be pressed again. */
  refreshed: z.boolean().optional(),
  undo: z.array(Reversal).optional(),
});
export type Card = z.infer<typeof Card>;

export const Entry = z.discriminatedUnion("role", [
  // A typed "yes" is for code alone, so the model never sees it.
  UserMessage.extend({ answersCard: z.boolean().optional() }),
  Reply.extend({
    role: z.literal("assistant"),
    card: Card.optional(),
    /** It claims a change that no receipt backs. */
    unbacked: z.boolean().optional(),
    /** Its words give a clock time that came from no tool and no message. */
    unchecked: z.boolean().optional(),
  }),
  z.object({
    role: z.literal("notice"),
    kind: z.enum(["stopped", "limit", "error", "consent"]),
    text: z.string(),
    /** The endpoint that a consent is asked for. */
    baseURL: z.string().optional(),
  }),
]);
export type Entry = z.infer<typeof Entry>;
export type ReplyEntry = Extract<Entry, { role: "assistant" }>;

export const Thread = z.object({
  id: z.string(),
  entries: z.array(Entry),
  /** Model requests since the user last acted. */
  turns: z.int(),
  /** Times that the current step was taken up again after the worker died. */
  resumes: z.int(),
});
export type Thread = z.infer<typeof Thread>;

export type Step = { kind: "idle" } | { kind: "ask" } | { kind: "settle"; reply: ReplyEntry };

const spoken = (thread: Thread) =>
  thread.entries.filter((entry) => !(entry.role === "user" && entry.answersCard));

export const messagesOf = (thread: Thread): Message[] =>
  spoken(thread).filter((entry) => entry.role !== "notice");

/** The user's message that the model is answering. */
export const lastRequest = (thread: Thread) =>
  messagesOf(thread).findLast((message) => message.role === "user");

/** The selection that the latest message is about: its own, or that of the left-out date that it adds. */
export function selectionOf(thread: Thread): Selection | undefined {
  const { selection, adds } = lastRequest(thread) ?? {};
  const source = thread.entries.findLast((entry) => entry.role === "user" && entry.selection);
  return adds && source?.role === "user" ? source.selection : selection;
}

export const isOnCard = ({ id }: Call, card?: Card) =>
  [...(card?.items ?? []), ...(card?.facts ?? [])].some(({ call }) => call === id);

/** Calls with neither a result nor a place on the card. */
export const queuedCalls = ({ calls, card }: ReplyEntry) =>
  calls.filter((call) => !call.result && !isOnCard(call, card));

/** Follows from the record alone, so that nothing waits in memory. */
export function nextStep(thread: Thread): Step {
  const last = spoken(thread).at(-1);
  if (!last || last.role === "notice") return { kind: "idle" };
  if (last.role === "user") return { kind: "ask" };
  if (queuedCalls(last).length) return { kind: "settle", reply: last };
  return { kind: last.card?.state === "waiting" || !last.calls.length ? "idle" : "ask" };
}

export const isBusy = (thread: Thread) => nextStep(thread).kind !== "idle";

export const appended = (thread: Thread, entry: Entry): Thread => ({
  ...thread,
  entries: [...thread.entries, entry],
});

export const replaced = (thread: Thread, old: Entry, entry: Entry): Thread => ({
  ...thread,
  entries: thread.entries.map((each) => (each === old ? entry : each)),
});

export type CardEntry = ReplyEntry & { card: Card };

export const findCard = (thread: Thread, wanted: (card: Card) => boolean) =>
  thread.entries.findLast(
    (entry): entry is CardEntry =>
      entry.role === "assistant" && entry.card !== undefined && wanted(entry.card),
  );

/** A chat has at most one. */
export const waitingCard = (thread: Thread) => findCard(thread, ({ state }) => state === "waiting");

/** The replies to the user's latest message. */
export function currentReplies(thread: Thread): ReplyEntry[] {
  const messages = spoken(thread);
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "user") + 1)
    .filter((entry) => entry.role === "assistant");
}
