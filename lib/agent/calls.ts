import { messageOf, Problem } from "../base/problem";
import { uidOf } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { replacedBy } from "../calendar/facts";
import { watched } from "../calendar/gaps";
import { calendarOf, refusalOf } from "../calendar/homes";
import { offerOf } from "../scheduling/offer-reply";
import { isFree } from "../scheduling/offers";
import { closed, type Unreviewed, waitingChanges, yields } from "./card/card";
import { corrected } from "./card/corrections";
import { questioned } from "./card/grounding";
import { reviewedCard } from "./card/reviewed-card";
import { type Call, isSameCall, type Result } from "./model";
import { remarkLines } from "./prompt";
import {
  currentReplies,
  isOnCard,
  nextStep,
  queuedCalls,
  type ReplyEntry,
  replaced,
  selectionOf,
  type Thread,
  waitingCard,
} from "./thread";
import type { Proposal, Tool, ToolContext } from "./tool";

// reading call:  queued → settled
// booking call:  queued → proposed → settled (confirmed | declined | superseded)

/** A card that is proposed afresh keeps the "Save to" of the one that it replaces. */
function toolContextOf(thread: Thread, context: CalendarContext): ToolContext {
  const { calendarList } = context;
  const card = waitingCard(thread)?.card;
  const made = card?.items.find(({ change }) => change.op === "create")?.change;
  const defaultId = (made && calendarOf(uidOf(made), calendarList)?.id) ?? calendarList.defaultId;
  return {
    ...context,
    calendarList: { ...calendarList, defaultId },
    sourceUrl: selectionOf(thread)?.url || undefined,
    waiting: waitingChanges(card),
  };
}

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
        text: `${result.text}\nTell the user that events may be missing: ${JSON.stringify(gaps.join(" "))}`,
      }
    : result;

const settled = (reply: ReplyEntry, call: Call, result: Result): ReplyEntry => ({
  ...reply,
  calls: reply.calls.map((each) => (each === call ? { ...call, result } : each)),
});

/** Of offered times one is taken: that which the user spoke of, or else the first that is free. */
function withOneChosen(items: Unreviewed[], named: number | undefined, context: CalendarContext) {
  const free = items.findIndex(
    ({ change }) => change.op === "create" && isFree(change.event.timing, context),
  );
  const best = named !== undefined && items[named] ? named : Math.max(0, free);
  return items.map((item, at) => ({ ...item, chosen: at === best }));
}

/** The booking calls of one reply share its card, which takes the place of any other that is waiting. */
function proposed(
  thread: Thread,
  reply: ReplyEntry,
  call: Call,
  { items, pick, remarks, facts: told = [] }: Proposal,
  context: CalendarContext,
): Thread {
  if (remarks && !items.length) {
    const text = ["Nothing was changed.", ...remarkLines(remarks)].join("\n");
    return replaced(
      thread,
      reply,
      settled(reply, call, { text, view: { kind: "remarks", remarks } }),
    );
  }
  const waiting = waitingCard(thread);
  const own = waiting === reply;
  const corrections = items.filter(({ corrects }) => corrects !== undefined);
  const base = own || corrections.length || reply.keepsCard ? waiting?.card : undefined;
  const kept = (base ? corrected(base, corrections) : []).map((item) =>
    own ? item : { ...item, call: call.id },
  );
  const added = items
    .filter((item) => !corrections.includes(item))
    .map(({ change, notes, chosen }) => ({
      change,
      notes,
      call: call.id,
      chosen: chosen ?? !(pick || refusalOf(uidOf(change), context.calendarList)),
    }));
  const all = [...kept, ...added];
  const facts = [
    ...(base?.facts ?? []).map((each) => (own ? each : { ...each, call: call.id })),
    ...told.map((fact) => ({ call: call.id, fact, was: replacedBy(fact, context.preferences) })),
  ];
  if (waiting && !all.length && !facts.length) {
    const dropped = closed(waiting, "declined", context.zone);
    const rest = replaced(thread, waiting, dropped);
    const entry = own ? dropped : reply;
    return replaced(
      rest,
      entry,
      settled(entry, call, { text: "The proposal is dropped. Nothing was changed." }),
    );
  }
  const asked = all.filter((item) => !yields(item));
  const offers = asked.length > 0 && asked.every(({ notes }) => offerOf(notes));
  // Only a new event changes nothing for those that are already on the card.
  const settledItems =
    own && !offers && !corrections.length && added.every(({ change }) => change.op === "create")
      ? base?.items
      : undefined;
  const card = reviewedCard(
    offers ? withOneChosen(asked, corrections[0]?.corrects, context) : all,
    {
      pick: base?.pick || pick || (offers && asked.length > 1),
      remarks: base?.remarks ? [...base.remarks, ...(remarks ?? [])] : remarks,
      facts: facts.length ? facts : undefined,
    },
    context,
    settledItems,
  );
  let next: ReplyEntry = { ...reply, card };
  // A call that has no item of its own left would be run again.
  for (const each of [call, ...reply.calls.filter((other) => isOnCard(other, reply.card))])
    if (!isOnCard(each, card)) next = settled(next, each, { text: "Applied to the card." });
  const rest =
    waiting && !own
      ? replaced(thread, waiting, closed(waiting, "superseded", context.zone))
      : thread;
  return replaced(rest, reply, next);
}

const isRepeated = (call: Call, thread: Thread) =>
  currentReplies(thread).some(
    ({ by, calls, card }) =>
      by && calls.some((other) => isSameCall(other, call) && isOnCard(other, card)),
  );

/** Moves the reply's next queued call on by one state. Reading calls go first. */
async function settleNext(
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
  const settle = (result: Result) =>
    replaced(thread, reply, settled(reply, call, withGaps(result, gaps())));

  async function advanced(call: Call): Promise<Thread> {
    const [tool, toolContext] = [toolOf(call), toolContextOf(thread, { ...context, calendar })];
    if (!tool) {
      const names = tools.map(({ spec }) => spec.name).join(", ");
      throw new Problem(`There is no tool “${call.name}”. Use one of: ${names}.`, "bad-call");
    }
    if (tool.run) return settle(await tool.run(call, toolContext));
    if (isRepeated(call, thread))
      throw new Problem(
        "You already made this call. Do not repeat it; answer the user.",
        "bad-call",
      );
    const proposal = await tool.propose(call, toolContext);
    return proposed(thread, reply, call, questioned(proposal, call, thread, context), context);
  }
  return advanced(call).catch((error) => settle(failure(error)));
}

/** A step is one reading call, or all the booking calls, so that a card appears whole. */
export async function settleCalls(
  thread: Thread,
  reply: ReplyEntry,
  tools: Tool[],
  context: CalendarContext,
): Promise<Thread> {
  const reads = queuedCalls(reply).some(({ name }) =>
    tools.some(({ spec, run }) => run && spec.name === name),
  );
  const next = await settleNext(thread, reply, tools, context);
  const step = nextStep(next);
  return reads || step.kind !== "settle" ? next : settleCalls(next, step.reply, tools, context);
}

/** Gives every queued call a result, for when the user moves on. A card goes on waiting. */
export const withNothingQueued = (thread: Thread): Thread => ({
  ...thread,
  entries: thread.entries.map((entry) =>
    entry.role === "assistant"
      ? queuedCalls(entry).reduce<ReplyEntry>(
          (reply, call) => settled(reply, call, { text: "Cancelled by the user." }),
          entry,
        )
      : entry,
  ),
});
