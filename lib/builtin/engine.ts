import type { Desk } from "../calendar/desk";
import type { Call, Message, Model, UserMessage } from "../model/model";
import { localIso } from "../time/format";
import { readBooking } from "./booking";
import { chinese } from "./chinese";
import { english } from "./english";
import { followUp } from "./follow-up";
import { intentOf } from "./intent";
import { type Plan, planFor } from "./plan";
import { wordsFor } from "./wording";

/** A typed request is a sentence or two. Beyond this it is pasted text, and read as a selection is. */
const MAX_REQUEST = 600;
const WHEN_QUESTIONS = [english, chinese].flatMap(({ sayings }) => [
  sayings.askWhen,
  sayings.noDate,
]);

const lastCall = (messages: Message[]) =>
  messages.flatMap((message) => (message.role === "assistant" ? message.calls : [])).at(-1);

function firstStep(request: UserMessage, before: Message[], desk: Desk): Plan {
  if (request.selection) return planFor(request, desk);
  if (request.text.length > MAX_REQUEST)
    return planFor({ ...request, selection: { text: request.text, title: "", url: "" } }, desk);
  const askedAt = before.findLastIndex(({ role }) => role === "user");
  const asked = before[askedAt];
  if (asked?.role === "user" && WHEN_QUESTIONS.includes(before.at(-1)?.text ?? "")) {
    const subject = (asked.selection?.text ?? asked.text).slice(0, MAX_REQUEST);
    const booking = readBooking(`${subject.replace(/[\s.?!。]+$/, "")} ${request.text}`, desk);
    if (booking.start && ["book", "other"].includes(intentOf(request.text, desk)))
      return { name: "make_appointment", input: booking };
  }
  return followUp(request.text, lastCall(before.slice(askedAt)), desk) ?? planFor(request, desk);
}

/** "Find a slot and book it" books the first slot found. */
function secondStep(request: UserMessage, { result }: Call, desk: Desk): Plan | undefined {
  const view = result?.view;
  const slot = view?.kind === "slots" && view.slots[0];
  if (!slot || intentOf(request.text, desk) !== "book") return undefined;
  const input = {
    ...readBooking(request.text, desk),
    start: localIso(slot.start, desk.zone),
    minutes: view.minutes,
  };
  return { name: "make_appointment", input };
}

/** The model that needs no LLM. It reads the chat by rules and calls the same tools. */
export const builtinEngine: Model = {
  async reply({ messages, desk }) {
    const at = messages.findLastIndex(({ role }) => role === "user");
    const request = messages[at] as UserMessage;
    const language = /\p{Script=Han}/u.test(request.selection?.text ?? request.text)
      ? chinese
      : english;
    const call = lastCall(messages.slice(at));
    const plan = call
      ? secondStep(request, call, desk)
      : firstStep(request, messages.slice(0, at), desk);
    if (plan && "name" in plan)
      return {
        text: "",
        calls: [{ id: "", name: plan.name, arguments: JSON.stringify(plan.input) }],
      };
    const view = call?.result?.view;
    if (plan || !view) return { text: language.sayings[plan?.say ?? "unchanged"], calls: [] };
    const locale =
      desk.locale.slice(0, 2) === language.locale.slice(0, 2) ? desk.locale : language.locale;
    return {
      text: wordsFor(view, call.name === "convert_time", language, { ...desk, locale }),
      calls: [],
    };
  },
};
