import OpenAI from "openai";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import { Problem } from "../problem";
import { Chunks } from "./chunks";
import { type Endpoint, lacksV1 } from "./errors";
import type { ModelRequest, Reply, ToolSpec } from "./model";

export type WireMessage = ChatCompletionMessageParam;
export type Complete = (
  messages: WireMessage[],
  tools: ToolSpec[],
  request: Pick<ModelRequest, "signal" | "onText">,
) => Promise<Reply>;

/** A laptop with no GPU can read a prompt for minutes before its first byte. */
export const SILENCE_LIMIT = 5 * 60_000;

/** Streams one reply from an OpenAI-compatible endpoint. */
export function chatCompletions(endpoint: Endpoint, fetch: typeof globalThis.fetch): Complete {
  const client = new OpenAI({
    baseURL: endpoint.baseURL,
    // The SDK insists on a key, though local servers have none.
    apiKey: endpoint.key || "none",
    dangerouslyAllowBrowser: true,
    maxRetries: 1,
    fetch,
    fetchOptions: { credentials: "omit" },
  });
  // Small local models garble calls when they sample. Several hosted ones refuse the parameter.
  const temperature = /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(
    new URL(endpoint.baseURL).hostname,
  )
    ? 0
    : undefined;
  return async (messages, tools, { signal, onText }) => {
    const chunks = new Chunks();
    // The SDK's timeout stops at the headers, so a stream that stalls needs a timer of its own.
    const silence = new AbortController();
    const wait = () => setTimeout(() => silence.abort(), SILENCE_LIMIT);
    let timer = wait();
    try {
      const functions = tools.length
        ? tools.map((tool) => ({ type: "function" as const, function: tool }))
        : undefined;
      const stream = await client.chat.completions.create(
        { model: endpoint.model, messages, tools: functions, stream: true, temperature },
        { signal: AbortSignal.any([signal, silence.signal]) },
      );
      for await (const chunk of stream) {
        clearTimeout(timer);
        timer = wait();
        chunks.add(chunk);
        onText(chunks.text);
      }
    } catch (error) {
      if (!silence.signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
    }
    // A raw stream ends quietly when it is aborted or cut, and half a call must never run.
    signal.throwIfAborted();
    if (silence.signal.aborted)
      throw new Problem(
        "The model sent nothing for five minutes. Try again, or choose a smaller model.",
      );
    if (!chunks.choices)
      throw new Problem(
        `The endpoint answered, but not with a streamed chat reply.${lacksV1(endpoint)}`,
      );
    if (!chunks.finish) throw new Problem("The model's reply was cut off. Try again.");
    return chunks.reply;
  };
}
