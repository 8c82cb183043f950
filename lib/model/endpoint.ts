import { Problem } from "../problem";
import { chatCompletions } from "./chat-completions";
import { type Endpoint, explain, refusesTools } from "./errors";
import type { Model, ModelRequest, Reply } from "./model";
import { nativeProtocol } from "./native-protocol";
import type { Setup } from "./setup";
import { textProtocol } from "./text-protocol";

/** Endpoints and models that refused tools while this worker has been alive. */
const textOnly = new Set<string>();

const isEmpty = ({ text, calls }: Reply) => !text && !calls.length;

export function endpointModel(
  endpoint: Endpoint & Pick<Setup, "protocol">,
  fetch: typeof globalThis.fetch,
): Model {
  const complete = chatCompletions(endpoint, fetch);
  const id = `${endpoint.baseURL} ${endpoint.model}`;

  async function ask(request: ModelRequest): Promise<Reply> {
    if (endpoint.protocol === "text" || textOnly.has(id))
      return textProtocol(complete).reply(request);
    try {
      return await nativeProtocol(complete).reply(request);
    } catch (error) {
      if (!refusesTools(error)) throw error;
      textOnly.add(id);
      return ask(request);
    }
  }

  return {
    async reply(request) {
      try {
        let reply = await ask(request);
        // Small models fall silent when they have tools and none fits.
        if (isEmpty(reply)) reply = await ask({ ...request, tools: [] });
        if (isEmpty(reply))
          throw new Problem("The model replied with nothing. Try again, or choose another model.");
        return reply;
      } catch (error) {
        throw explain(error, endpoint);
      }
    },
  };
}
