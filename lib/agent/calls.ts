import { uidOf } from "../calendar/change";
import type { Desk } from "../calendar/desk";
import { listedOf, refusalOf } from "../calendar/shelf";
import { type Call, isSameCall, type Result } from "../model/model";
import { messageOf, Problem } from "../problem";
import { closed, reviewedCard } from "./card";
import { isPlain } from "./slips/request";
import {
  currentReplies,
  findCard,
  messagesOf,
  queuedCalls,
  type ReplyEntry,
  replaced,
  type Thread,
} from "./thread";
import type { Proposal, Scene, Tool } from "./tool";

/** How many of the user's messages a value can have come from. */
const RECALL = 4;
const MAX_COMPARED = 2000;
const SEVERAL_WISHES =
  /\b(?:and|then|also|plus|both|two|three|swap|replace|instead)\b|[;\n和并再两，、]|然后/i;

/** A card that a correction has replaced hands its "Save to" on to the next. */
function calendarKept({ entries }: Thread, reply: ReplyEntry, { shelf }: Desk): string {
  const last = entries.findLast((entry) => entry !== reply && entry.role === "assistant");
  const card =
    last?.role === "assistant" && last.card?.state === "superseded" ? last.card : undefined;
  const made = card?.items.find(({ change }) => change.op === "create")?.change;
  return (made && listedOf(uidOf(made), shelf)?.id) ?? shelf.usual;
}

function sceneOf(thread: Thread, reply: ReplyEntry, desk: Desk): Scene {
  const messages = messagesOf(thread);
  const asks = messages.filter((message) => message.role === "user").slice(-RECALL);
  // A result of this same reply was not there when the model wrote its calls.
  const earlier = messages.slice(asks[0] ? messages.indexOf(asks[0]) : 0, -1);
  const results = earlier
    .flatMap((message) => (message.role === "assistant" ? message.calls : []))
    .map(({ result }) => result);
  return {
    ...desk,
    shelf: { ...desk.shelf, usual: calendarKept(thread, reply, desk) },
    said: asks
      .map(({ text, selection }) =>
        [
          text,
          selection?.text,
          ...(selection?.events ?? []).map(({ start, end }) => `${start} to ${end ?? ""}`),
        ].join("\n"),
      )
      .join("\n"),
    seen: results
      .filter((result) => result?.view?.kind !== "problem")
      .map((result) => result?.text)
      .join("\n"),
    selection: asks.at(-1)?.selection,
    asked:
      reply.by && !asks.at(-1)?.selection ? asks.at(-1)?.text.slice(0, MAX_COMPARED) : undefined,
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

function checkProposal({ items }: Proposal, call: Call, reply: ReplyEntry, thread: Thread) {
  const isTwin = (other: Call) => other !== call && isSameCall(other, call);
  const earlier = currentReplies(thread).flatMap(({ calls, card }) =>
    calls.filter(({ id }) => card?.items.some((item) => item.call === id)),
  );
  if (earlier.some(isTwin))
    throw new Problem("You already made this call. Do not repeat it; answer the user.");
  const readCalendar = reply.calls.some(
    ({ result }) => result?.view?.kind === "agenda" || result?.view?.kind === "slots",
  );
  const invented = items.some(({ notes }) =>
    notes.some((note) => note.kind === "assumed" && note.what === "time"),
  );
  if (readCalendar && invented)
    throw new Problem(
      "This time was chosen before the calendar was read. Call again with a free time from that result.",
    );
}

/** Runs the reply's first queued call, or puts it on the card. Reading calls go first. */
export function settleNext(thread: Thread, reply: ReplyEntry, tools: Tool[], desk: Desk): Thread {
  const toolOf = ({ name }: Call) => tools.find(({ spec }) => spec.name === name);
  const queued = queuedCalls(reply);
  const call = queued.find((each) => !toolOf(each)?.books) ?? queued[0];
  if (!call) return thread;
  let result: Result;
  let mended: string | undefined;
  const settled = (done?: Result) =>
    reply.calls.map((each) => (each === call ? { ...call, mended, result: done } : each));
  try {
    const tool = toolOf(call);
    if (!tool)
      throw new Problem(
        `There is no tool “${call.name}”. Use one of: ${tools.map(({ spec }) => spec.name).join(", ")}.`,
      );
    const scene = sceneOf(thread, reply, desk);
    // A small model goes on to cancel the next event, and the next.
    const done = currentReplies(thread).some(({ card }) => card?.state === "confirmed");
    if (tool.books && done && scene.asked && !SEVERAL_WISHES.test(scene.asked))
      throw new Problem("What the user asked for is done. Change nothing else.", "needless");
    // Of several calls, nothing tells which words belong to which. A later look may well be at another day.
    const alone = tool.books
      ? !done && reply.calls.filter((each) => toolOf(each)?.books).length === 1
      : currentReplies(thread)
          .flatMap(({ calls }) => calls)
          .filter(({ name, result }) => name === call.name || result?.view?.kind !== "clocks")
          .filter(({ result }) => result?.view?.kind !== "problem").length === 1;
    mended = alone && isPlain(scene.asked ?? "") ? tool.mend(call, scene) : undefined;
    const outcome = tool.use({ ...call, mended }, scene);
    if ("items" in outcome) {
      checkProposal(outcome, call, reply, thread);
      const items = outcome.items.map((item) => ({
        ...item,
        call: call.id,
        chosen: item.chosen ?? !(outcome.pick || refusalOf(uidOf(item.change), desk.shelf)),
      }));
      const card = reviewedCard(
        [...(reply.card?.items ?? []), ...items],
        reply.card?.pick || outcome.pick,
        desk,
      );
      return replaced(thread, reply, { ...reply, calls: settled(), card });
    }
    result = outcome;
  } catch (error) {
    result = failure(error);
  }
  return replaced(thread, reply, {
    ...reply,
    calls: settled(result),
  });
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
