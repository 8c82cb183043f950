import type { Call, Message, Model, UserMessage } from "../../agent/model";
import type { CalendarContext } from "../../calendar/context";
import { localIso } from "../../time/format";
import { eventsIn } from "../../understand/events";
import { isChinese } from "../../understand/requests/words";
import { readBooking } from "./booking";
import { chinese } from "./chinese";
import { english } from "./english";
import { followUp, inContext } from "./follow-up";
import { intentOf } from "./intent";
import { calling, type Plan, planFor } from "./plan";
import { wordsFor } from "./wording";

/** A typed request is a sentence or two. Beyond this it is pasted text, and read as a selection is. */
const MAX_REQUEST = 600;
const WHEN_QUESTIONS = [english, chinese].flatMap(({ sayings }) => [
  sayings.askWhen,
  sayings.noDate,
]);

const callsIn = (messages: Message[]) =>
  messages.flatMap((message) => (message.role === "assistant" ? message.calls : []));

function firstStep(
  { text, selection }: UserMessage,
  earlier: Message[],
  context: CalendarContext,
): Plan {
  if (selection || text.length > MAX_REQUEST || text.split("\n").length > 2) {
    const found = eventsIn(selection ?? { text, title: "", url: "" }, context);
    return found.length ? calling("make_appointment", ...found) : { say: "noDate" };
  }
  const askedAt = earlier.findLastIndex(({ role }) => role === "user");
  const asked = earlier[askedAt];
  if (asked?.role !== "user") return planFor(text, context);
  if (WHEN_QUESTIONS.includes(earlier.at(-1)?.text ?? "")) {
    const subject = (
      asked.selection ? asked.selection.text || asked.selection.title : asked.text
    ).slice(0, MAX_REQUEST);
    const booking = readBooking(`${subject.replace(/[\s.?!。]+$/, "")} ${text}`, context);
    if (booking.start && ["book", "other"].includes(intentOf(text, context)))
      return calling("make_appointment", booking);
  }
  const call = callsIn(earlier.slice(askedAt)).at(-1);
  if (!call) return planFor(text, context);
  const before = { text: asked.text, call };
  const followed = followUp(text, before, context);
  const plan = followed ?? planFor(text, context);
  return followed || "say" in plan
    ? plan
    : { steps: plan.steps.map((step) => inContext(step, text, before, context)) };
}

/** "Find a slot and book it" books the first slot found. */
function secondStep(
  request: UserMessage,
  { result }: Call,
  context: CalendarContext,
): Plan | undefined {
  const view = result?.view;
  const slot = view?.kind === "slots" && view.slots[0];
  if (!slot || intentOf(request.text, context) !== "book") return undefined;
  return calling("make_appointment", {
    ...readBooking(request.text, context),
    start: localIso(slot.start, context.zone),
    minutes: view.minutes,
  });
}

/** The model that needs no LLM. It reads the chat by rules and calls the same tools. */
export const builtinEngine: Model = {
  async reply({ messages, context }) {
    const at = messages.findLastIndex(({ role }) => role === "user");
    const request = messages[at] as UserMessage;
    const language = isChinese(request.selection?.text ?? request.text) ? chinese : english;
    const calls = callsIn(messages.slice(at).slice(-1));
    const plan = calls[0]
      ? secondStep(request, calls[0], context)
      : firstStep(request, messages.slice(0, at), context);
    if (plan && "say" in plan) return { text: language.sayings[plan.say], calls: [] };
    if (plan)
      return {
        text: "",
        calls: plan.steps.map(({ name, input }) => ({
          id: "",
          name,
          arguments: JSON.stringify(input),
        })),
      };
    const locale =
      context.locale.slice(0, 2) === language.locale.slice(0, 2) ? context.locale : language.locale;
    const told = calls.map(({ name, result }) =>
      result?.view
        ? wordsFor(result.view, name === "convert_time", language, { ...context, locale })
        : language.sayings.unchanged,
    );
    const sentences = [...new Set(told)].filter((text) => text !== language.sayings.unchanged);
    if (calls.some(({ result }) => result?.gaps)) sentences.push(language.sayings.partial);
    return { text: sentences.join(" ") || language.sayings.unchanged, calls: [] };
  },
};

/** It needs three turns at most, and cannot loop. */
export const BUILTIN_MODEL = { model: builtinEngine, maxTurns: 5 };
