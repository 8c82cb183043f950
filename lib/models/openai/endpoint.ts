import {
  type Call,
  isSameCall,
  type Message,
  type Model,
  type ModelRequest,
  type Reply,
} from "../../agent/model";
import type { Fetch } from "../../base/hosts";
import { Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { presetOf } from "../presets";
import { type Endpoint, nameOf } from "../settings";
import { chatCompletions } from "./chat-completions";
import { connect } from "./connection";
import { cannotSee, explain, shows, tooLong } from "./errors";
import { historyFor, sizeOfAll, trimmed, withoutTitles } from "./history";
import { LEAKED_CALL, nativeProtocol } from "./native-protocol";
import { responses } from "./responses";
import { textProtocol } from "./text-protocol";

export type Protocol = "native" | "no-reasoning" | "responses" | "text";

/** What each endpoint and model has turned out to take, while this worker has been alive. */
const learned = new Map<string, Protocol>();

/** Tokens for the system prompt with its tools, and for the reply. */
const RESERVED = 1800 + 400;

const isUnusable = ({ text, calls }: Reply) => !calls.length && (!text || LEAKED_CALL.test(text));

const callsOf = (message?: Message) => (message?.role === "assistant" ? message.calls : []);

const repeats = (calls: Call[], earlier: Call[]) =>
  calls.length > 0 && calls.every((call) => earlier.some((old) => isSameCall(old, call)));

const MAX_FAILURES = 3;

const failed = (calls: Call[]) =>
  calls.length > 0 && calls.every(({ result }) => result?.view?.kind === "problem");

/** A model that repeats itself, or fails again and again, will not get further with its tools. */
const isStuck = (messages: Message[]) =>
  repeats(callsOf(messages.at(-1)), callsOf(messages.at(-2))) ||
  messages.slice(-MAX_FAILURES).map(callsOf).every(failed);

/** A reading can be run again until the turn limit. A change that is settled, or a call that failed, cannot. */
function insists({ calls }: Reply, messages: Message[]): boolean {
  const closed = callsOf(messages.at(-1)).filter(({ result }) =>
    ["outcome", "problem"].includes(result?.view?.kind ?? ""),
  );
  return repeats(calls, closed);
}

/** What to try after an endpoint has refused this protocol. */
function protocolAfter(protocol: Protocol, error: unknown): Protocol | undefined {
  if (protocol !== "native" && protocol !== "no-reasoning") return undefined;
  if (shows(error, "needsResponses")) return protocol === "native" ? "no-reasoning" : "responses";
  return shows(error, "noTools") ? "text" : undefined;
}

export function endpointModel(endpoint: Endpoint, fetch: Fetch): Model & { protocol(): Protocol } {
  const connection = connect(endpoint, fetch);
  const by = nameOf(endpoint);
  const protocols: Record<Protocol, Model> = {
    native: nativeProtocol(chatCompletions(endpoint, connection)),
    "no-reasoning": nativeProtocol(chatCompletions(endpoint, connection, true)),
    responses: nativeProtocol(responses(endpoint, connection)),
    text: textProtocol(chatCompletions(endpoint, connection)),
  };
  const { protocol: wanted = "auto", context: contextSize = presetOf(endpoint).context } = endpoint;
  const protocol = () => (wanted === "auto" ? (learned.get(by) ?? "native") : wanted);

  async function ask(request: ModelRequest, tried: Protocol, slipped = false): Promise<Reply> {
    try {
      // In the text protocol, the history holds no calls to object to.
      const asText = request.wordsOnly && presetOf(endpoint).needsTools;
      return await protocols[asText ? "text" : tried].reply(request);
    } catch (error) {
      const pictured = request.messages.some(
        (each) => each.role === "user" && each.selection?.image,
      );
      if (pictured && shows(error, "noImages")) throw cannotSee();
      const next = protocolAfter(tried, error);
      if (next) {
        learned.set(by, next);
        return ask(request, next);
      }
      // Groq checks a call's arguments itself, and fails the request for a model's slip.
      if (shows(error, "slipped") && !slipped) return ask(request, tried, true);
      const shorter = trimmed(request.messages, sizeOfAll(request.messages) / 2);
      const tooMuch = shows(error, "overflow") || shows(error, "tooLarge");
      if (tooMuch && shorter.length < request.messages.length)
        return ask({ ...request, messages: shorter }, tried);
      throw explain(error, endpoint);
    }
  }

  return {
    protocol,
    async reply(asked) {
      const allowed = endpoint.hideTitles ? withoutTitles(asked.messages, by) : asked.messages;
      const messages = trimmed(historyFor(allowed, by), contextSize - RESERVED);
      // Ollama would drop the user's own message without a word.
      if (sizeOfAll(messages.slice(0, 1)) > contextSize - RESERVED) throw tooLong();
      const request = { ...asked, messages, wordsOnly: isStuck(messages) };
      let reply = await ask(request, protocol());
      if (!reply.calls.length && LEAKED_CALL.test(reply.text)) reply = await ask(request, "text");
      // While they have tools, small models fall silent if none fits, or cannot stop calling one.
      else if (isUnusable(reply) || insists(reply, messages))
        reply = await ask({ ...request, wordsOnly: true }, protocol());
      if (insists(reply, messages)) reply = { ...reply, text: t`See the result above.`, calls: [] };
      if (isUnusable(reply))
        throw new Problem(t`The model gave no usable reply; try again, or choose another model.`);
      return { ...reply, by };
    },
  };
}
