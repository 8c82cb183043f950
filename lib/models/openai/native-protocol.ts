import type { Call, Message, Model, Transport } from "../../agent/model";
import type { ResultView } from "../../agent/result-view";
import { ARGUMENT_EXAMPLES } from "./examples";
import { readRequests, visibleText } from "./request-lines";

/** Markup that a server failed to turn into a call. Page text can look the same, so it is never run. */
export const LEAKED_CALL = /<tool_call>|\[TOOL_REQUEST\]|\[TOOL_CALLS\]|<function=/;

/** Without this, a small model answers a result with the same request again. */
export function nudgeAfter(calls: Call[]): string {
  const all = (holds: (view: ResultView) => boolean) =>
    calls.every(({ result }) => result?.view && holds(result.view));
  if (all(({ kind }) => kind === "clocks"))
    return "Unless I asked for more, answer in one sentence with the time exactly as given.";
  if (all(({ kind }) => kind === "agenda"))
    return "Unless I asked for a change, now answer me briefly.";
  if (
    all(
      (view) =>
        view.kind === "problem" && ["needless", "no-event", "read-only"].includes(view.problem),
    )
  )
    return "Now tell me that in one short sentence.";
  if (!all((view) => view.kind === "outcome" && view.state === "confirmed")) return "";
  return "Thanks. Unless I asked for more, just tell me briefly what was done.";
}

function nudged(message: Message): Message {
  const last = message.role === "assistant" && message.calls.at(-1);
  if (!last) return message;
  const text = `${last.result?.text}\n${nudgeAfter(message.calls)}`.trim();
  return { ...message, calls: message.calls.with(-1, { ...last, result: { text } }) };
}

/** Up to any leaked markup, and short of what may yet become some. */
const shown = (text: string) => text.split(LEAKED_CALL)[0]?.replace(/[<[][\w=]*$/, "") ?? "";

export const nativeProtocol = (send: Transport): Model => ({
  async reply({ instructions, setting, messages, tools, wordsOnly, onText, ...rest }) {
    const reply = await send({
      ...rest,
      system: [instructions, tools.length && !wordsOnly && ARGUMENT_EXAMPLES, setting]
        .filter(Boolean)
        .join("\n\n"),
      messages: messages.map(nudged),
      tools: wordsOnly ? [] : tools,
      onText: (text) => onText(shown(wordsOnly ? visibleText(text, true) : text)),
    });
    // With its tools taken away, a model may write the call out.
    return wordsOnly && !reply.calls.length
      ? { ...reply, ...readRequests(reply.text, tools) }
      : reply;
  },
});
