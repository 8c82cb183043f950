// The part of Chrome's Prompt API that we use. Pages import this too, to offer and download the model.

export interface Turn {
  role: "system" | "user" | "assistant";
  content: string;
}

interface PromptOptions {
  responseConstraint?: RegExp;
  omitResponseConstraintInput?: boolean;
  signal?: AbortSignal;
}

export interface Session {
  readonly contextWindow: number;
  readonly contextUsage: number;
  measureContextUsage(input: Turn[]): Promise<number>;
  promptStreaming(input: Turn[], options: PromptOptions): AsyncIterable<string>;
  destroy(): void;
}

export interface PromptApi {
  availability(
    options: typeof LANGUAGES,
  ): Promise<"unavailable" | "downloadable" | "downloading" | "available">;
  create(
    options: typeof LANGUAGES & {
      initialPrompts?: Turn[];
      signal?: AbortSignal;
      monitor?(monitor: EventTarget): void;
    },
  ): Promise<Session>;
}

/** It knows no Chinese, and refuses a session that expects any. */
const TEXT = [{ type: "text", languages: ["en"] }];
export const LANGUAGES = { expectedInputs: TEXT, expectedOutputs: TEXT };

export const promptApi = () => (globalThis as { LanguageModel?: PromptApi }).LanguageModel;
