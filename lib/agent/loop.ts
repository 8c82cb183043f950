import { shortId } from "../base/ids";
import { messageOf, Problem } from "../base/problem";
import { t } from "../base/translate";
import type { CalendarContext } from "../calendar/context";
import { MAX_EVENTS } from "../understand/messages/read";
import { settleCalls } from "./calls";
import { withWaitingResults } from "./card/card";
import { inventsATime } from "./invented-times";
import type { Model, Reply, UserMessage } from "./model";
import { INSTRUCTIONS, settingOf } from "./prompt";
import {
  appended,
  currentReplies,
  lastRequest,
  messagesOf,
  nextStep,
  type ReplyEntry,
  replaced,
  type Thread,
  waitingCard,
} from "./thread";
import type { Tool } from "./tool";

export interface ModelChoice {
  model: Model;
  maxTurns: number;
}

export interface RunContext {
  tools: Tool[];
  context: CalendarContext;
  modelFor(request?: UserMessage): Promise<ModelChoice>;
  signal: AbortSignal;
  onText(text: string): void;
  onSent?(url: string, body: string): unknown;
}

const CLAIMS_A_CHANGE =
  /(?:^|[.!]\s|\b(?:I['’]ve|I have|been|successfully|confirmed and|now|is|are) )(?:booked|confirmed|(?:re)?scheduled|cancell?ed|deleted|moved)\b|已(?:经|成功|[为帮][你您])*(?:预约|预订|安排|取消|删除)/i;

function entryFor(reply: Reply, thread: Thread): ReplyEntry {
  if (reply.calls.length > MAX_EVENTS)
    throw new Problem(t`The model made more than ${MAX_EVENTS} calls at once, so none was run.`);
  const taken = new Set(
    thread.entries.flatMap((entry) =>
      entry.role === "assistant" ? entry.calls.map(({ id }) => id) : [],
    ),
  );
  const calls = reply.calls.map((call) => {
    const id = call.id && !taken.has(call.id) ? call.id : shortId();
    taken.add(id);
    return { ...call, id };
  });
  // Words about the calendar need a receipt, or a reading of it, behind them.
  const backed = currentReplies(thread).some(
    ({ card, calls }) =>
      card?.state === "confirmed" || calls.some(({ result }) => result?.view?.kind === "agenda"),
  );
  const unbacked = reply.by && !calls.length && !backed && CLAIMS_A_CHANGE.test(reply.text);
  const unchecked = reply.by && !calls.length && !unbacked && inventsATime(reply.text, thread);
  return {
    role: "assistant",
    ...reply,
    calls,
    unbacked: unbacked || undefined,
    unchecked: unchecked || undefined,
  };
}

async function ask(
  thread: Thread,
  { tools, context, signal, onText, onSent, modelFor }: RunContext,
): Promise<Thread> {
  try {
    const { model, maxTurns } = await modelFor(lastRequest(thread));
    if (thread.turns >= maxTurns)
      return appended(thread, {
        role: "notice",
        kind: "limit",
        text: t`Paused at the limit of {${maxTurns}, plural, one {# model turn} other {# model turns}}.`,
      });
    const waiting = waitingCard(thread);
    const told = waiting
      ? replaced(thread, waiting, withWaitingResults(waiting, context.zone))
      : thread;
    const reply = await model.reply({
      instructions: INSTRUCTIONS,
      setting: settingOf(context),
      messages: messagesOf(told),
      tools: tools.map(({ spec }) => spec),
      context,
      signal,
      onText,
      onSent,
    });
    return { ...appended(thread, entryFor(reply, thread)), turns: thread.turns + 1 };
  } catch (error) {
    const asks = error instanceof Problem &&
      error.kind === "consent" && { kind: error.kind, baseURL: error.words };
    return appended(thread, { role: "notice", kind: "error", text: messageOf(error), ...asks });
  }
}

/** One step of the loop: settle a call, or ask the model. The caller stores the result before the next. */
export async function takeStep(
  thread: Thread,
  runContext: RunContext,
): Promise<Thread | undefined> {
  const step = nextStep(thread);
  if (step.kind === "idle") return undefined;
  const next =
    step.kind === "settle"
      ? await settleCalls(thread, step.reply, runContext.tools, runContext.context)
      : await ask(thread, runContext);
  return { ...next, resumes: 0 };
}
