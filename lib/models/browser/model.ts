import type { Model, ToolSpec, Transport } from "../../agent/model";
import { messageOf, Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { cannotSee, tooLong } from "../openai/errors";
import { historyFor } from "../openai/history";
import { textProtocol } from "../openai/text-protocol";
import { BROWSER_SETUP } from "../presets";
import { nameOf } from "../settings";
import { LANGUAGES, type PromptApi, type Session, type Turn } from "./prompt-api";

const REPLY_TOKENS = 400;
const TEXT = String.raw`"(?:[^"\\\n]|\\.)*"`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const WORDS = String.raw`(?:[^F]|F[^U])[\s\S]*`;

function patternOf({ type, enum: values }: { type: string; enum?: string[] }) {
  if (values) return `"(?:${values.join("|")})"`;
  // A length may be given in words.
  return type === "array"
    ? String.raw`\[[^\]\n]*\]`
    : type === "number"
      ? `(?:${NUMBER}|${TEXT})`
      : TEXT;
}

/** Either words, or one line of the text protocol that names a tool and only its arguments. */
function constraintFor(tools: ToolSpec[]): RegExp {
  const calls = tools.map(({ name, parameters: { properties } }) => {
    const fields = Object.entries(properties).map(([key, schema]) => `${key}=${patternOf(schema)}`);
    return String.raw`FUNCTION: ${name}\((?:(?:${fields.join("|")})(?:, )?)*\)`;
  });
  return new RegExp(`^(?:${[...calls, WORDS].join("|")})$`);
}

/** Without its oldest exchanges, if need be. The session would drop them too, but also the newest message. */
async function fitted(turns: Turn[], session: Session): Promise<Turn[]> {
  const room = session.contextWindow - session.contextUsage - REPLY_TOKENS;
  const asked = turns.findLastIndex(
    ({ role, content }) => role === "user" && !content.startsWith("RESULT of"),
  );
  for (let from = 0; from <= asked; from += 2)
    if ((await session.measureContextUsage(turns.slice(from))) <= room) return turns.slice(from);
  throw tooLong();
}

const transport =
  (api: PromptApi, constraint: RegExp): Transport =>
  async ({ system, messages, signal, onText }) => {
    const session = await api.create({
      ...LANGUAGES,
      initialPrompts: [{ role: "system", content: system }],
      signal,
    });
    try {
      const turns = await fitted(
        messages.map(({ role, text }) => ({ role, content: text })),
        session,
      );
      let text = "";
      for await (const piece of session.promptStreaming(turns, {
        responseConstraint: constraint,
        omitResponseConstraintInput: true,
        signal,
      })) {
        text += piece;
        onText(text);
      }
      return { text: text.trim(), calls: [] };
    } finally {
      session.destroy();
    }
  };

/** The browser's own model, which runs on this device. */
export const browserModel = (api: PromptApi | undefined): Model => ({
  async reply(request) {
    // The browser removes it when the disk fills, so this is asked each time.
    if (!api || (await api.availability(LANGUAGES)) !== "available")
      throw new Problem(
        t`The browser's model is not on this device; download it in Settings, or choose another.`,
      );
    if (request.messages.some((each) => each.role === "user" && each.selection?.image))
      throw cannotSee();
    const by = nameOf(BROWSER_SETUP);
    const last = request.messages.at(-1);
    // A change that is settled must not be asked for again.
    const wordsOnly =
      last?.role === "assistant" &&
      last.calls.every(({ result }) => result?.view?.kind === "outcome");
    const send = transport(api, constraintFor(wordsOnly ? [] : request.tools));
    try {
      return {
        ...(await textProtocol(send).reply({
          ...request,
          wordsOnly,
          messages: historyFor(request.messages, by),
        })),
        by,
      };
    } catch (error) {
      if (error instanceof Problem) throw error;
      if (error instanceof Error && error.name === "QuotaExceededError") throw tooLong();
      throw new Problem(
        t`The browser's model failed (${messageOf(error)}); retry, or switch to another model.`,
      );
    }
  },
});
