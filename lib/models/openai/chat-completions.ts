import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Message, Transport } from "../../agent/model";
import { isLoopback } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { type Preset, presetOf } from "../presets";
import type { Endpoint } from "../settings";
import { type Chunk, Chunks } from "./chunks";
import type { Connection } from "./connection";
import { cutOff, lacksV1 } from "./errors";

/** What Gemini takes in place of a signature, for a call that it did not make. */
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };
/** A small model that starts to repeat itself would otherwise fill its context. */
const LONG_REPLY = 1000;

function onWire(message: Message, preset: Preset): object[] {
  if (message.role === "user") {
    const { text, selection: { image: url } = {} } = message;
    const parts = [
      { type: "text", text },
      { type: "image_url", image_url: { url } },
    ];
    return [{ role: "user", content: url ? parts : text }];
  }
  const {
    text,
    calls,
    thoughts: { thinking, reasoning_content, reasoning_details } = {},
  } = message;
  const tool_calls = calls.map(({ id, name, arguments: written, extra }, at) => ({
    id,
    type: "function",
    function: { name, arguments: written },
    extra_content: extra ?? (preset.signsCalls && !at ? UNSIGNED : undefined),
  }));
  const thought = { type: "thinking", thinking: [{ type: "text", text: thinking }] };
  const said = {
    role: "assistant",
    content: thinking ? [thought, ...(text ? [{ type: "text", text }] : [])] : text,
    tool_calls: calls.length ? tool_calls : undefined,
    reasoning_content: reasoning_content ?? (preset.needsReasoning ? "" : undefined),
    reasoning_details,
  };
  return [
    said,
    ...calls.map(({ id, result }) => ({ role: "tool", tool_call_id: id, content: result?.text })),
  ];
}

/** @param noReasoning some OpenAI models take tools here only with reasoning turned off. */
export function chatCompletions(
  endpoint: Endpoint,
  connection: Connection,
  noReasoning = false,
): Transport {
  const preset = presetOf(endpoint);
  return ({ system, messages, tools, onText, ...request }) =>
    connection(request, async (client, options) => {
      const history = messages.flatMap((message) =>
        onWire(message, preset),
      ) as ChatCompletionMessageParam[];
      const { data: stream, response } = await client.chat.completions
        .create(
          {
            model: endpoint.model,
            messages: [{ role: "system", content: system }, ...history],
            tools: tools.length
              ? tools.map((tool) => ({ type: "function", function: tool }))
              : undefined,
            stream: true,
            stream_options: preset.asksForUsage ? { include_usage: true } : undefined,
            // Small local models garble calls when they sample. Several hosted ones refuse the parameter.
            temperature: isLoopback(endpoint.baseURL) ? 0 : undefined,
            reasoning_effort: noReasoning ? "none" : undefined,
          },
          options,
        )
        .withResponse();
      const chunks = new Chunks();
      const whole = response.headers.get("content-type")?.includes("application/json");
      for await (const chunk of whole ? [await response.json()].flat() : stream) {
        chunks.add(chunk as Chunk);
        onText(chunks.text);
        if (chunks.text.length > LONG_REPLY && chunks.text.split(chunks.text.slice(-80)).length > 5)
          throw new Problem(
            t`The model kept repeating itself; try again, or choose another model.`,
          );
      }
      // A raw stream ends quietly when it is aborted or cut, and half a call must never run.
      options.signal.throwIfAborted();
      if (!chunks.choices)
        throw new Problem(
          lacksV1(endpoint) ??
            t`The endpoint answered, but not with a chat reply; check the base URL in Settings.`,
        );
      if (!chunks.finish || (chunks.finish === "length" && chunks.reply.calls.length))
        throw cutOff();
      return { ...chunks.reply, cut: chunks.finish === "length" || undefined };
    });
}
