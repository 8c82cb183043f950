import { hostOf, isLoopback } from "../base/hosts";
import { t } from "../base/translate";

/** A provider, with the ways in which it departs from the others. */
export interface Preset {
  name: string;
  baseURL: string;
  /** Tokens that a request may hold, unless the user says otherwise. */
  context: number;
  headers?: Record<string, string>;
  /** A header that must carry the key too. */
  keyHeader?: string;
  /** Narrows the model list. */
  listQuery?: Record<string, string>;
  /** Reports token use only when `stream_options` asks, which some others refuse. */
  asksForUsage?: boolean;
  /** Refuses a call in the history that has no thought signature. */
  signsCalls?: boolean;
  /** Refuses a call in the history that has no `reasoning_content`, even an empty one. */
  needsReasoning?: boolean;
  /** Refuses a call in the history when no tools are listed. */
  needsTools?: boolean;
  /** Its `insufficient_quota` is a rate limit, and not an empty account. */
  quotaIsRate?: boolean;
  /** The header for a key that belongs to no one workspace. */
  workspaceHeader?: string;
}

export const BUILTIN = "builtin";
export const NO_ENDPOINT = {
  provider: BUILTIN,
  baseURL: "",
  model: "",
  protocol: "auto",
  maxTurns: 5,
} as const;

export const BROWSER = "browser";
export const BROWSER_SETUP = {
  ...NO_ENDPOINT,
  provider: BROWSER,
  model: "Prompt API",
  quickFirst: true,
} as const;

/** Ollama passes its cloud models on to its own servers, though its address is a loopback one. */
const isCloudModel = (model: string) => /[:-]cloud$/i.test(model);
export const runsHere = ({
  provider,
  baseURL,
  model,
}: {
  provider?: string;
  baseURL: string;
  model: string;
}) => provider === BUILTIN || provider === BROWSER || (isLoopback(baseURL) && !isCloudModel(model));

/** Where a chat's words end up. */
export const destinationOf = ({ baseURL, model }: { baseURL: string; model: string }) =>
  isLoopback(baseURL) && isCloudModel(model) ? "ollama.com" : hostOf(baseURL);

const HOSTED = 32_000;
/** Ollama's default, beyond which it silently drops the oldest messages. */
const LOCAL = 4096;

export const CUSTOM: Preset = { name: t`Custom`, baseURL: "", context: HOSTED };

export const PRESETS: Record<string, Preset> = {
  openai: {
    name: "OpenAI",
    baseURL: "https://api.openai.com/v1",
    context: HOSTED,
    asksForUsage: true,
  },
  anthropic: {
    name: "Anthropic",
    baseURL: "https://api.anthropic.com/v1",
    context: HOSTED,
    headers: {
      "anthropic-dangerous-direct-browser-access": "true",
      "anthropic-version": "2023-06-01",
    },
    keyHeader: "x-api-key",
    workspaceHeader: "anthropic-workspace-id",
    asksForUsage: true,
  },
  gemini: {
    name: "Gemini",
    baseURL: "https://generativelanguage.googleapis.com/v1beta/openai",
    context: HOSTED,
    signsCalls: true,
  },
  deepseek: {
    name: "DeepSeek",
    baseURL: "https://api.deepseek.com",
    context: HOSTED,
    asksForUsage: true,
    needsReasoning: true,
  },
  qwen: {
    name: "Qwen",
    baseURL: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
    context: HOSTED,
    quotaIsRate: true,
    asksForUsage: true,
  },
  openrouter: {
    name: "OpenRouter",
    baseURL: "https://openrouter.ai/api/v1",
    context: HOSTED,
    listQuery: { supported_parameters: "tools" },
  },
  // Its lowest tier refuses a larger request.
  groq: {
    name: "Groq",
    baseURL: "https://api.groq.com/openai/v1",
    context: 6000,
    needsTools: true,
  },
  mistral: { name: "Mistral", baseURL: "https://api.mistral.ai/v1", context: HOSTED },
  ollama: {
    name: "Ollama",
    baseURL: "http://localhost:11434/v1",
    context: LOCAL,
    asksForUsage: true,
  },
  lmstudio: { name: "LM Studio", baseURL: "http://localhost:1234/v1", context: LOCAL },
  llamacpp: {
    name: "llama.cpp",
    baseURL: "http://localhost:8080/v1",
    context: LOCAL,
    asksForUsage: true,
  },
  custom: CUSTOM,
};

const serverOf = (address: string) => URL.parse(address)?.host.replace("127.0.0.1", "localhost");

/** A custom address that points at a known provider gets that provider's ways. */
export const presetOf = ({
  provider = "custom",
  baseURL,
}: {
  provider?: string;
  baseURL: string;
}) =>
  (provider === "custom"
    ? Object.values(PRESETS).find((known) => serverOf(known.baseURL) === serverOf(baseURL))
    : PRESETS[provider]) ?? CUSTOM;
