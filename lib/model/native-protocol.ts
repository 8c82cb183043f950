import type { Call, Message, Model, Transport } from "./model";

/** Markup that a server failed to turn into a call. Page text can look the same, so it is never run. */
export const LEAKED_CALL = /<tool_call>|\[TOOL_REQUEST\]|\[TOOL_CALLS\]|<function=/;

/** Without this, a small model answers a result with the same request again. */
export function nudgeAfter(calls: Call[]): string {
  const final = calls.every(
    ({ result }) =>
      result?.view?.kind === "clocks" ||
      (result?.view?.kind === "outcome" && result.view.state === "confirmed"),
  );
  return final
    ? "If that is all I asked, tell me the answer in one sentence, with its day and time."
    : "";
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
  reply: ({ instructions, setting, messages, onText, ...rest }) =>
    send({
      ...rest,
      system: `${instructions}\n\n${setting}`,
      messages: messages.map(nudged),
      onText: (text) => onText(shown(text)),
    }),
});
