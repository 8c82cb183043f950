import { Problem } from "../problem";
import { chatCompletions } from "./chat-completions";
import { type Endpoint, explain, refusesTools } from "./errors";
import type { Message, Model, ModelRequest, Reply } from "./model";
import { nativeProtocol } from "./native-protocol";
import type { Setup } from "./setup";
import { textProtocol } from "./text-protocol";

/** Endpoints and models that refused tools while this worker has been alive. */
const textOnly = new Set<string>();

const isEmpty = ({ text, calls }: Reply) => !text && !calls.length;

/** Whether the reply only asks again for what the last one was just told. */
function goesInCircles({ calls }: Reply, messages: Message[]): boolean {
  const last = messages.at(-1);
  const answered = last?.role === "assistant" ? last.calls : [];
  return (
    calls.length > 0 &&
    calls.every((call) =>
      answered.some((old) => old.name === call.name && old.arguments === call.arguments),
    )
  );
}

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
        // While they have tools, small models fall silent if none fits, or cannot stop calling one.
        if (isEmpty(reply) || goesInCircles(reply, request.messages))
          reply = await ask({ ...request, tools: [] });
        if (isEmpty(reply))
          throw new Problem("The model replied with nothing. Try again, or choose another model.");
        return reply;
      } catch (error) {
        throw explain(error, endpoint);
      }
    },
  };
}
