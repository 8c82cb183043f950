import type { ModelRequest } from "../../agent/model";
import type { Fetch } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import type { CalendarContext } from "../../calendar/context";
import type { Endpoint } from "../settings";
import { endpointModel } from "./endpoint";

const QUESTION = "What time is it in Lisbon?";

/**
 * Finds the way in which a model makes a real tool call. Listing models proves nothing: that can pass while chat fails.
 * It sends the prompt and one fixed question, and nothing of the user's.
 */
export async function checkEndpoint(
  endpoint: Endpoint,
  prompt: Pick<ModelRequest, "instructions" | "tools"> & { context: CalendarContext },
  fetch: Fetch,
) {
  const { protocol = "auto" } = endpoint;
  // Some servers take the tools without complaint and then ignore them.
  for (const tried of protocol === "auto" ? (["auto", "text"] as const) : [protocol]) {
    const model = endpointModel({ ...endpoint, protocol: tried }, fetch);
    const started = performance.now();
    const { calls } = await model.reply({
      ...prompt,
      setting: "",
      messages: [{ role: "user", text: QUESTION }],
      signal: new AbortController().signal,
      onText() {},
    });
    if (calls.some(({ name }) => prompt.tools.some((tool) => tool.name === name)))
      return { protocol: model.protocol(), seconds: (performance.now() - started) / 1000 };
    if (model.protocol() === "text") break;
  }
  throw new Problem(
    t`The model answered but made no tool call, so it cannot use your calendar; choose another model.`,
  );
}
