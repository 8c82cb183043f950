import type { ChatCompletionChunk } from "openai/resources/chat/completions";
import type { Call, Reply } from "./model";

type ToolDelta = Partial<ChatCompletionChunk.Choice.Delta.ToolCall>;

/** Joins a stream into a reply. The SDK's own helper throws on, or merges, the deltas of several providers. */
export class Chunks {
  #text = "";
  #calls: Call[] = [];
  #byIndex = new Map<number | undefined, Call>();
  choices = 0;
  finish: string | undefined;

  add(chunk: ChatCompletionChunk) {
    const choice = chunk.choices?.[0];
    if (!choice) return;
    this.choices++;
    this.finish = choice.finish_reason ?? this.finish;
    if (typeof choice.delta?.content === "string") this.#text += choice.delta.content;
    for (const delta of choice.delta?.tool_calls ?? []) this.#addCall(delta);
  }

  #addCall({ index, id, function: { name = "", arguments: piece = "" } = {} }: ToolDelta) {
    let call = this.#byIndex.get(index);
    // Some servers keep one index for all calls; there a name after arguments, or with a new id, is the next call.
    if (!call || (name && (id ? id !== call.id : call.arguments))) {
      call = { id: id ?? "", name: "", arguments: "" };
      this.#calls.push(call);
      this.#byIndex.set(index, call);
    }
    if (name && name !== call.name) call.name += name;
    call.arguments += typeof piece === "string" ? piece : piece ? JSON.stringify(piece) : "";
  }

  /** Without the model's thinking, even while its tag is half written. */
  get text() {
    const text = this.#text.trimStart();
    return "<think>".startsWith(text) ? "" : text.replace(/^<think>.*?(?:<\/think>\s*|$)/s, "");
  }

  get reply(): Reply {
    return {
      text: this.text.trim(),
      calls: this.#calls.map((call) => ({ ...call, arguments: call.arguments.trim() || "{}" })),
    };
  }
}
