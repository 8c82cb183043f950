import OpenAI from "openai";
import type { ModelRequest } from "../../agent/model";
import type { Fetch } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { presetOf } from "../presets";
import type { Endpoint } from "../settings";
import { isHopeless } from "./errors";

/** A laptop with no GPU can read a prompt for minutes before its first byte. */
export const SILENCE_LIMIT = 5 * 60_000;

/** Runs one request through the SDK. */
export type Connection = <T>(
  request: Pick<ModelRequest, "signal" | "onSent">,
  work: (client: OpenAI, options: { signal: AbortSignal }) => Promise<T>,
) => Promise<T>;

const Failure = z.object({ error: z.unknown().refine(Boolean) });

/** The SDK reads only `{ error }`, and drops Gemini's array and Mistral's flat body. */
async function readable(failed: Response, endpoint: Endpoint): Promise<Response> {
  const text = await failed.text();
  const [body = text] = [await new Response(text).json().catch(() => undefined)].flat();
  const headers = new Headers(failed.headers);
  if (isHopeless(text, endpoint)) headers.set("x-should-retry", "false");
  const error = Failure.safeParse(body).data?.error ?? body;
  return new Response(text && JSON.stringify({ error }), { status: failed.status, headers });
}

/** Watches bytes, because the SDK hides the keep-alive comments that some endpoints send. */
function watched(response: Response, onBytes: () => void): Response {
  const watch = new TransformStream({
    transform(bytes, stream) {
      onBytes();
      stream.enqueue(bytes);
    },
  });
  return new Response(response.body?.pipeThrough(watch), response);
}

export function connect(endpoint: Endpoint, fetch: Fetch): Connection {
  const { headers, keyHeader, workspaceHeader } = presetOf(endpoint);
  return async ({ signal, onSent }, work) => {
    // The SDK's timeout stops at the headers, so a stream that stalls needs a timer of its own.
    const silence = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_LIMIT);
    };
    const client = new OpenAI({
      baseURL: endpoint.baseURL,
      // The SDK insists on a key, though local servers have none.
      apiKey: endpoint.key || "none",
      dangerouslyAllowBrowser: true,
      maxRetries: 1,
      defaultHeaders: {
        ...headers,
        ...(keyHeader && { [keyHeader]: endpoint.key }),
        ...(workspaceHeader && endpoint.workspace && { [workspaceHeader]: endpoint.workspace }),
      },
      async fetch(url, init) {
        if (typeof init?.body === "string") await onSent?.(String(url), init.body);
        // A redirect keeps a header like `x-api-key`, and would hand the key to another host.
        const redirect = keyHeader ? "error" : "follow";
        const response = await fetch(url, { ...init, credentials: "omit", redirect });
        return response.ok ? watched(response, wait) : readable(response, endpoint);
      },
    });
    wait();
    try {
      return await work(client, { signal: AbortSignal.any([signal, silence.signal]) });
    } catch (error) {
      if (!silence.signal.aborted) throw error;
      throw new Problem(
        t`The model sent nothing for five minutes; try again, or choose a smaller model.`,
      );
    } finally {
      clearTimeout(timer);
    }
  };
}

/** OpenRouter gives dollars a token, as text. */
const Pricing = z.object({
  pricing: z.object({ prompt: z.coerce.number(), completion: z.coerce.number() }),
});

/** Prices are dollars for a million tokens, where the endpoint gives them. */
export async function listOffered(endpoint: Endpoint, fetch: Fetch) {
  const query = presetOf(endpoint).listQuery;
  const { data } = await connect(endpoint, fetch)(
    { signal: AbortSignal.timeout(20_000) },
    async (client, options) => client.models.list({ ...options, query }),
  );
  // Ollama with no models sends null.
  return (data ?? [])
    .map((model) => {
      const { prompt = -1, completion = 0 } = Pricing.safeParse(model).data?.pricing ?? {};
      const price = prompt < 0 ? undefined : { input: prompt * 1e6, output: completion * 1e6 };
      return { model: model.id.replace(/^models\//, ""), price };
    })
    .sort((a, b) => a.model.localeCompare(b.model));
}

export const listModels = async (endpoint: Endpoint, fetch: Fetch) =>
  (await listOffered(endpoint, fetch)).map(({ model }) => model);
