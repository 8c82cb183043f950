import { z } from "../base/schema";
import type { CalendarContext } from "../calendar/context";
import { Wish } from "../understand/requests/wish";
import { Selection } from "../understand/selection";
import { ResultView } from "./result-view";

export const Result = z.object({
  /** What the model reads. */
  text: z.string(),
  view: ResultView.optional(),
  /** What it could not see of the calendar, in words for the user. */
  gaps: z.array(z.string()).optional(),
});
export type Result = z.infer<typeof Result>;

export const Call = z.object({
  id: z.string(),
  name: z.string(),
  /** JSON text as the model wrote it, which may not parse. */
  arguments: z.string(),
  result: Result.optional(),
  /** Gemini's signature, which must go back with the call. */
  extra: z.unknown().optional(),
});
export type Call = z.infer<typeof Call>;

export const UserMessage = z.object({
  role: z.literal("user"),
  text: z.string(),
  selection: Selection.optional(),
  /** It is a click on a date that was left out of the chat's last selection. */
  adds: z.boolean().optional(),
  /** The built-in engine answers this one, whatever model is set up. With false the model does, even under Quick first. */
  builtin: z.boolean().optional(),
});
export type UserMessage = z.infer<typeof UserMessage>;

/** A model's own record of its thinking. It goes back only to the endpoint that made it. */
export const Thoughts = z.object({
  reasoning_content: z.string().optional(),
  reasoning_details: z.array(z.record(z.string(), z.unknown())).optional(),
  /** Mistral's, which travels in the content. */
  thinking: z.string().optional(),
  /** The Responses API's reasoning items. */
  items: z.array(z.unknown()).optional(),
  /** Whether its words there were a remark on the way, or the answer. */
  phase: z.enum(["commentary", "final_answer"]).optional(),
});
export type Thoughts = z.infer<typeof Thoughts>;

export const Reply = z.object({
  text: z.string(),
  calls: z.array(Call),
  /** The endpoint and model that wrote it. The built-in engine leaves it out. */
  by: z.string().optional(),
  thoughts: Thoughts.optional(),
  /** The endpoint ended it at its limit of length. */
  cut: z.boolean().optional(),
  /** The built-in engine could not help with all of the message. */
  needsModel: z.boolean().optional(),
  /** What the built-in engine understood, for the next message to go on from. */
  wishes: z.array(Wish).optional(),
  /** Its calls join the waiting card, and do not replace it. */
  keepsCard: z.boolean().optional(),
  /** Readings for the user to choose from. A click sends the label. */
  choices: z
    .array(z.object({ label: z.string(), wishes: z.array(Wish), calls: z.array(Call).optional() }))
    .optional(),
  usage: z.object({ input: z.number(), output: z.number() }).optional(),
});
export type Reply = z.infer<typeof Reply>;

export type Message = UserMessage | (Reply & { role: "assistant" });

/** A tool as a model is told of it. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: {
    type: "object";
    properties: Record<string, { type: string; description?: string }>;
    required?: string[];
  };
}

export function signatureOf({ name, parameters }: ToolSpec): string {
  const names = Object.keys(parameters.properties).map((key) =>
    parameters.required?.includes(key) ? key : `${key}?`,
  );
  return `${name}(${names.join(", ")})`;
}

export interface ModelRequest {
  /** Never changes, so that a server can cache it. */
  instructions: string;
  /** Today's date and zone, which go last. */
  setting: string;
  messages: Message[];
  tools: ToolSpec[];
  /** The model should answer now, and call nothing. */
  wordsOnly?: boolean;
  context: CalendarContext;
  signal: AbortSignal;
  /** Called with all the text so far. */
  onText(text: string): void;
  /** Called with each request's address and body, as they leave. */
  onSent?(url: string, body: string): unknown;
}

export interface Model {
  reply(request: ModelRequest): Promise<Reply>;
}

/** A call's arguments as an object, or nothing if they are not one. */
export function argumentsOf(call: Call): Record<string, unknown> | undefined {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(call.arguments));
  } catch {
    return undefined;
  }
}

const gistOf = (call: Call) =>
  `${call.name}${JSON.stringify(Object.entries(argumentsOf(call) ?? call.arguments).sort())}`;

/** Ollama gives the same arguments in another order each time. */
export const isSameCall = (one: Call, other: Call) => gistOf(one) === gistOf(other);

/** Sends a system prompt, a history and the tools in one API's shape. */
export type Transport = (
  request: Pick<ModelRequest, "messages" | "tools" | "signal" | "onText" | "onSent"> & {
    system: string;
  },
) => Promise<Reply>;
