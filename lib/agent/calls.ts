import { messageOf, Problem } from "../base/problem";
import { uidOf } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { watched } from "../calendar/gaps";
import { calendarOf, refusalOf } from "../calendar/storage/calendar-list";
import { closed, reviewedCard } from "./card";
import { questioned } from "./grounding";
import { type Call, isSameCall, type Result } from "./model";
import {
  currentReplies,
  findCard,
  lastRequest,
  queuedCalls,
  type ReplyEntry,
  replaced,
  type Thread,
} from "./thread";
import type { Proposal, Tool, ToolContext } from "./tool";

// reading call:  queued → settled
// booking call:  queued → proposed → settled (confirmed | declined | superseded)

/** A card that a correction has replaced hands its "Save to" on to the next. */
function calendarKept(
  { entries }: Thread,
  reply: ReplyEntry,
  { calendarList }: CalendarContext,
): string {
  const last = entries.findLast((entry) => entry !== reply && entry.role === "assistant");
  const card =
    last?.role === "assistant" && last.card?.state === "superseded" ? last.card : undefined;
  const made = card?.items.find(({ change }) => change.op === "create")?.change;
  return (made && calendarOf(uidOf(made), calendarList)?.id) ?? calendarList.defaultId;
}

const toolContextOf = (
  thread: Thread,
  reply: ReplyEntry,
  context: CalendarContext,
): ToolContext => ({
  ...context,
  calendarList: { ...context.calendarList, defaultId: calendarKept(thread, reply, context) },
  sourceUrl: lastRequest(thread)?.selection?.url || undefined,
});

function failure(error: unknown): Result {
  const { kind = "other", words = "" } = error instanceof Problem ? error : {};
  return {
    text: `Error: ${messageOf(error)}`,
    view: {
      kind: "problem",
      problem: kind === "consent" ? "other" : kind,
      words: words || messageOf(error),
    },
  };
}

/** An answer that rests on part of the calendar says so. */
const withGaps = (result: Result, gaps: string[]): Result =>
  gaps.length
    ? {
        ...result,
        gaps,
        text: `${result.text}\nTell the user that events may be missing: ${gaps.join(" ")}`,
      }
    : result;

const settled = (reply: ReplyEntry, call: Call, result: Result): ReplyEntry => ({
  ...reply,
  calls: reply.calls.map((each) => (each === call ? { ...call, result } : each)),
});

/** The booking calls of one reply share its card. */
function proposed(
  reply: ReplyEntry,
  call: Call,
  { items, pick }: Proposal,
  context: CalendarContext,
): ReplyEntry {
  const added = items.map(({ change, notes, chosen }) => ({
    change,
    notes,
    call: call.id,
    chosen: chosen ?? !(pick || refusalOf(uidOf(change), context.calendarList)),
  }));
  const all = [...(reply.card?.items ?? []), ...added];
  return { ...reply, card: reviewedCard(all, reply.card?.pick || pick, context) };
}

const isRepeated = (call: Call, thread: Thread) =>
  currentReplies(thread).some(({ calls, card }) =>
    calls.some(
      (other) => isSameCall(other, call) && card?.items.some((item) => item.call === other.id),
    ),
  );

/** Moves the reply's next queued call on by one state. Reading calls go first. */
export async function settleNext(
  thread: Thread,
  reply: ReplyEntry,
  tools: Tool[],
  context: CalendarContext,
) {
  const toolOf = ({ name }: Call) => tools.find(({ spec }) => spec.name === name);
  const queued = queuedCalls(reply);
  const call = queued.find((each) => !toolOf(each)?.propose) ?? queued[0];
  if (!call) return thread;

  const { calendar, gaps } = watched(context.calendar);
  const settle = (result: Result) => settled(reply, call, withGaps(result, gaps()));

  async function advanced(call: Call): Promise<ReplyEntry> {
    const [tool, toolContext] = [
      toolOf(call),
      toolContextOf(thread, reply, { ...context, calendar }),
    ];
    if (!tool) {
      const names = tools.map(({ spec }) => spec.name).join(", ");
      throw new Problem(`There is no tool “${call.name}”. Use one of: ${names}.`);
    }
    if (tool.run) return settle(await tool.run(call, toolContext));
    if (isRepeated(call, thread))
      throw new Problem("You already made this call. Do not repeat it; answer the user.");
    const proposal = await tool.propose(call, toolContext);
    return proposed(reply, call, questioned(proposal, call, thread, context), context);
  }
  const next = await advanced(call).catch((error) => settle(failure(error)));
  return replaced(thread, reply, next);
}

/** Gives every open call a result, for when the user moves on. */
export function withNothingOpen(thread: Thread, zone: string): Thread {
  const waiting = findCard(thread, ({ state }) => state === "waiting");
  const { entries } = waiting
    ? replaced(thread, waiting, closed(waiting, "superseded", zone))
    : thread;
  const cancel = (call: Call) => ({
    ...call,
    result: call.result ?? { text: "Cancelled by the user." },
  });
  return {
    ...thread,
    entries: entries.map((entry) =>
      entry.role === "assistant" ? { ...entry, calls: entry.calls.map(cancel) } : entry,
    ),
  };
}
