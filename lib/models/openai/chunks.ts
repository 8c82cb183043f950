import { APIError } from "openai/core/error";
import type { Call, Reply, Thoughts } from "../../agent/model";

interface ToolDelta {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown };
  extra_content?: unknown;
}

interface Delta {
  content?: string | null | { type: string; text?: string; thinking?: { text?: string }[] }[];
  tool_calls?: ToolDelta[] | null;
  reasoning_content?: string | null;
  reasoning_details?: Thoughts["reasoning_details"] | null;
}

type Usage = { prompt_tokens?: number; completion_tokens?: number } | null;

/** A piece of a stream, or a whole reply from a server that does not stream, as providers really send them. */
export interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[];
  usage?: Usage;
  error?: object;
  x_groq?: { error?: string; usage?: Usage };
}

/** Without the model's thinking, even while its tag is half written. Some templates open the tag themselves. */
function withoutThinking(written: string): string {
  const text = written.trimStart();
  if ("<think>".startsWith(text)) return "";
  return text.replace(/^.*<\/think>\s*|^<think>.*/s, "");
}

/** Joins a stream into a reply. The SDK's own helper throws on, or merges, the deltas of several providers. */
export class Chunks {
  #text = "";
  #calls: Call[] = [];
  #byIndex = new Map<number | undefined, Call>();
  #thoughts: Thoughts = {};
  #usage: Reply["usage"];
  choices = 0;
  finish: string | undefined;

  add({ choices, usage, error, x_groq }: Chunk) {
    const failure = error ?? (x_groq?.error && { message: x_groq.error });
    if (failure) throw new APIError(undefined, failure, undefined, undefined);
    const { prompt_tokens: input, completion_tokens: output = 0 } = usage ?? x_groq?.usage ?? {};
    if (input) this.#usage = { input, output };
    const choice = choices?.[0];
    if (!choice) return;
    this.choices++;
    this.finish = choice.finish_reason || (choice.message ? "stop" : this.finish);
    const delta = choice.delta ?? choice.message ?? {};
    this.#addContent(delta);
    for (const detail of delta.reasoning_details ?? []) this.#addDetail(detail);
    if (delta.reasoning_details) this.#thoughts.reasoning_details ??= [];
    for (const call of delta.tool_calls ?? []) this.#addCall(call);
  }

  #addContent({ content, reasoning_content }: Delta) {
    const thoughts = this.#thoughts;
    if (typeof reasoning_content === "string")
      thoughts.reasoning_content = (thoughts.reasoning_content ?? "") + reasoning_content;
    if (typeof content === "string") this.#text += content;
    else
      for (const { text = "", thinking } of content ?? []) {
        this.#text += text;
        if (thinking)
          thoughts.thinking =
            (thoughts.thinking ?? "") + thinking.map((piece) => piece.text).join("");
      }
  }

  /** Pieces of text are joined, and take the signature that comes last. Other items stay whole. */
  #addDetail(detail: Record<string, unknown>) {
    this.#thoughts.reasoning_details ??= [];
    const last = this.#thoughts.reasoning_details.at(-1);
    if (last?.type === "reasoning.text" && detail.type === last.type) {
      last.text = `${last.text ?? ""}${detail.text ?? ""}`;
      last.signature = detail.signature || last.signature;
    } else this.#thoughts.reasoning_details.push({ ...detail });
  }

  #addCall({ index, id, function: written, extra_content }: ToolDelta) {
    const { name, arguments: piece } = written ?? {};
    let call = this.#byIndex.get(index);
    if (index === undefined)
      call = this.#calls.find((each) => id && each.id === id) ?? this.#calls.at(-1);
    // Some servers keep one index for all calls; there a name with a new id, or after whole arguments, is the next call.
    if (!call || (name && ((id && id !== call.id) || (piece && call.arguments.endsWith("}"))))) {
      call = { id: id ?? "", name: "", arguments: "" };
      this.#calls.push(call);
      this.#byIndex.set(index, call);
    }
    if (name && name !== call.name) call.name += name;
    call.arguments += typeof piece === "string" ? piece : piece ? JSON.stringify(piece) : "";
    call.extra ??= extra_content;
  }

  get text() {
    return withoutThinking(this.#text);
  }

  get reply(): Reply {
    return {
      text: this.text.trim(),
      calls: this.#calls.map((call) => ({ ...call, arguments: call.arguments.trim() || "{}" })),
      thoughts: Object.keys(this.#thoughts).length ? this.#thoughts : undefined,
      usage: this.#usage,
    };
  }
}
