import { APIError } from "openai/core/error";
import type { Response, ResponseInputItem } from "openai/resources/responses/responses";
import type { Message, Reply, Transport } from "../../agent/model";
import type { Endpoint } from "../settings";
import type { Connection } from "./connection";
import { cutOff } from "./errors";

function onWire(message: Message): ResponseInputItem[] {
  if (message.role === "user") {
    const { text, selection: { image } = {} } = message;
    const picture = { type: "input_image", image_url: image, detail: "auto" } as const;
    return [{ role: "user", content: image ? [{ type: "input_text", text }, picture] : text }];
  }
  const { text, calls, thoughts } = message;
  return [
    ...((thoughts?.items ?? []) as ResponseInputItem[]),
    ...(text ? [{ role: "assistant" as const, content: text, phase: thoughts?.phase }] : []),
    ...calls.map(({ id, name, arguments: written }) => ({
      type: "function_call" as const,
      call_id: id,
      name,
      arguments: written,
    })),
    ...calls.map(({ id, result }) => ({
      type: "function_call_output" as const,
      call_id: id,
      output: result?.text ?? "",
    })),
  ];
}

function replyOf({ output, usage }: Response): Reply {
  const items = output.filter(({ type }) => type === "reasoning");
  const [phase] = output.flatMap((item) => (item.type === "message" && item.phase) || []);
  const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
  return {
    text: parts
      .map((part) => (part.type === "refusal" ? part.refusal : part.text))
      .join("")
      .trim(),
    calls: output.flatMap((item) =>
      item.type === "function_call"
        ? { id: item.call_id, name: item.name, arguments: item.arguments || "{}" }
        : [],
    ),
    thoughts: items.length || phase ? { items, phase } : undefined,
    usage: usage ? { input: usage.input_tokens, output: usage.output_tokens } : undefined,
  };
}

/** OpenAI's Responses API, for the models that take tools only there. */
export const responses =
  ({ model }: Endpoint, connection: Connection): Transport =>
  ({ system, messages, tools, onText, ...request }) =>
    connection(request, async (client, options) => {
      const stream = await client.responses.create(
        {
          model,
          instructions: system,
          input: messages.flatMap(onWire),
          tools: tools.map((tool) => ({ type: "function", ...tool, strict: false })),
          stream: true,
          // The chat is not kept on the server, so its reasoning has to come back to us.
          store: false,
          include: ["reasoning.encrypted_content"],
        },
        options,
      );
      let text = "";
      for await (const event of stream) {
        if (event.type === "response.output_text.delta") {
          text += event.delta;
          onText(text);
        }
        if (event.type === "response.completed") return replyOf(event.response);
        const failure =
          event.type === "response.failed" ? event.response.error : event.type === "error" && event;
        if (failure) throw new APIError(undefined, failure, undefined, undefined);
      }
      options.signal.throwIfAborted();
      throw cutOff();
    });
