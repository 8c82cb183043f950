import { onTestFinished } from "vitest";
import { endpointModel } from "../../../lib/models/openai/endpoint";
import { startEndpoint } from "../../fakes/endpoint";
import { world } from "../../fakes/world";

/** A chat with a scripted endpoint. `use` switches its set-up. */
export async function connect(script, { refusesTools = false, ...setup } = {}) {
  const endpoint = await startEndpoint({ refusesTools });
  onTestFinished(endpoint.close);
  endpoint.script.push(...script);
  const first = {
    baseURL: endpoint.baseURL,
    model: crypto.randomUUID(),
    key: "sk-secret",
    ...setup,
  };
  let current = endpointModel(first, fetch);
  const use = (change) => {
    current = change.reply ? change : endpointModel({ ...first, ...change }, fetch);
  };
  const app = world({ model: { reply: (request) => current.reply(request) } });
  return { ...app, endpoint, use, setup: first, sent: () => endpoint.requests.at(-1) };
}

export const failing = (status, error) => ({
  status,
  body: { error: typeof error === "string" ? { message: error } : error },
});
