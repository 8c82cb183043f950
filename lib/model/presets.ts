export interface Preset {
  name: string;
  baseURL: string;
  /** Runs on this computer and needs no key. */
  local?: boolean;
}

export const BUILTIN = "builtin";

export const PRESETS: Record<string, Preset> = {
  openai: { name: "OpenAI", baseURL: "https://api.openai.com/v1" },
  ollama: { name: "Ollama", baseURL: "http://localhost:11434/v1", local: true },
  lmstudio: { name: "LM Studio", baseURL: "http://localhost:1234/v1", local: true },
  llamacpp: { name: "llama.cpp", baseURL: "http://localhost:8080/v1", local: true },
  custom: { name: "Custom (OpenAI-compatible)", baseURL: "" },
};

/** The one host that an endpoint needs permission for. Match patterns cover all of its ports. */
export function hostPattern(baseURL: string): string | undefined {
  const url = URL.parse(baseURL.trim());
  const plain =
    url &&
    /^https?:$/.test(url.protocol) &&
    !url.username &&
    !url.password &&
    !/[*%]/.test(url.hostname);
  return plain ? `${url.protocol}//${url.hostname}/*` : undefined;
}
