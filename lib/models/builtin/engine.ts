import type { Call, Model, Reply, UserMessage } from "../../agent/model";
import { isChinese } from "../../base/chinese";
import type { CalendarContext } from "../../calendar/context";
import { withDaysRespelt } from "../../time/spelling";
import { understood } from "../../understand/events";
import { isRequest } from "../../understand/requests/trained";
import { eventOf, type Wish } from "../../understand/requests/wish";
import type { Selection } from "../../understand/selection";
import { chinese } from "./chinese";
import { type Situation, situationOf } from "./dialogue/situation";
import { english } from "./english";
import { interpret } from "./interpret";
import type { Language } from "./language";
import type { Step } from "./plan";
import { changes, planOf } from "./planning";
import { forSelection } from "./selections";
import { labelOf, literal, wordsFor } from "./wording";

const BESIDES =
  /^(?:and|plus)\b|\b(?:also|too|as well)\b(?! (?:late|early|long|short))|^(?:再|还有|另外|顺便)/i;

const callsOf = (steps: Step[]): Call[] =>
  steps.map(({ name, input }) => ({ id: "", name, arguments: JSON.stringify(input) }));

/** After "I might move the dentist", a bare time is about the dentist. */
const mentioned = (wish: Wish): Wish[] | undefined =>
  eventOf(wish)
    ? [{ ...wish, intent: "change", words: {} }]
    : wish.intent === "keep"
      ? undefined
      : [];

function forText(selection: Selection, language: Language, context: CalendarContext): Reply {
  const { say, steps = [], wishes, choices } = forSelection(selection, language, context);
  return {
    text: say ? language.sayings[say] : "",
    calls: callsOf(steps),
    wishes,
    choices: choices?.map(({ label, steps }) => ({ label, wishes: [], calls: callsOf(steps) })),
  };
}

function forRequest(
  text: string,
  situation: Situation,
  language: Language,
  context: CalendarContext,
): Reply {
  const { wishes, options, unused } = interpret(withDaysRespelt(text), situation, context);
  const choicesOf = (lists?: Wish[][]) =>
    lists?.map((each) => ({
      label: each.map((wish) => labelOf(wish, language)).join("; "),
      wishes: each,
    }));
  const leftOut = unused.length ? language.leftOut(unused.map(literal)) : "";
  if (options)
    return {
      text: `${leftOut} ${language.sayings.unsure}`.trim(),
      calls: [],
      choices: choicesOf(options),
    };

  const planned = wishes.map((wish) => ({ wish, ...planOf(wish, situation, context) }));
  const steps = planned.flatMap((plan) => plan.steps);
  const asking =
    planned.find(({ wish, say }) => say && changes(wish)) ??
    (steps.length ? undefined : planned[0]);
  if (!asking) {
    const unmet = planned.some(({ say }) => say === "needsModel")
      ? language.sayings.needsModel
      : "";
    return {
      text: `${leftOut} ${unmet}`.trim() || (steps.length ? "" : language.sayings.needsModel),
      calls: callsOf(steps),
      keepsCard: (situation.card && BESIDES.test(text)) || undefined,
      wishes,
      needsModel: Boolean(unmet) || !steps.length || undefined,
    };
  }
  // A question holds up the whole message, so that one card has all of it.
  const others = wishes.filter((wish) => wish !== asking.wish);
  return {
    text: language.sayings[asking.say ?? "needsModel"].replace("{}", () =>
      literal(asking.about ?? ""),
    ),
    calls: [],
    wishes: changes(asking.wish)
      ? [...others, asking.wish]
      : asking.say === "unchanged"
        ? mentioned(asking.wish)
        : undefined,
    needsModel: (asking.say ?? "needsModel") === "needsModel" || undefined,
    choices: choicesOf(asking.offers?.map((offer) => [...others, offer])),
  };
}

/** The model that needs no LLM. A trained reader takes the wish from each message, and it calls the same tools. */
export const builtinEngine: Model = {
  async reply({ messages, context }) {
    const at = messages.findLastIndex(({ role }) => role === "user");
    const request = messages[at] as UserMessage;
    const situation = situationOf(messages.slice(0, at));
    const said = request.selection?.text ?? request.text;
    // A bare "3" is in the language of the question that it answers.
    const inChinese = isChinese(said) || (!/[a-z]/i.test(said) && situation.last?.chinese);
    const language = inChinese ? chinese : english;
    const last = messages.at(-1);
    if (last?.role !== "assistant") {
      const { text, selection = isRequest(text) ? undefined : { text, title: "", url: "" } } =
        request;
      const { calls } = situation.choices.find(({ label }) => label === text) ?? {};
      if (calls) return { text: "", calls };
      return selection
        ? forText(understood(selection, context), language, context)
        : forRequest(text, situation, language, context);
    }

    const locale =
      context.locale.slice(0, 2) === language.locale.slice(0, 2) ? context.locale : language.locale;
    const view = last.calls[0]?.result?.view;
    if (request.selection?.asks && view?.kind === "slots" && view.slots.length)
      return { text: language.sayings.availability, calls: [] };
    const done = last.calls.flatMap(({ result }) =>
      result?.view?.kind === "outcome" && result.view.state === "confirmed"
        ? result.view.changes
        : [],
    );
    if (
      done.length &&
      done.every(({ op, event }) => op === "create" && event.planned?.kind === "hold")
    )
      return { text: language.sayings.held, calls: [] };
    // The holds that a booking frees are on its receipt.
    const [booked] =
      last.calls[0]?.name === "settle_offer" ? done.filter(({ op }) => op === "create") : [];
    if (booked && view?.kind === "outcome")
      return {
        text: wordsFor({ ...view, changes: [booked] }, false, language, { ...context, locale }),
        calls: [],
      };
    // Several changes are listed on their receipt.
    const told = last.calls.map(({ name, result }) =>
      done.length > 1 && result?.view?.kind === "outcome"
        ? language.doneMany(done.length)
        : result?.view
          ? wordsFor(result.view, name === "convert_time", language, { ...context, locale })
          : language.sayings.unchanged,
    );
    const sentences = [...new Set(told)].filter((text) => text !== language.sayings.unchanged);
    if (last.calls.some(({ result }) => result?.gaps)) sentences.push(language.sayings.partial);
    return { text: sentences.join(" ") || language.sayings.unchanged, calls: [] };
  },
};

/** It needs two turns, and cannot loop. */
export const BUILTIN_MODEL = { model: builtinEngine, maxTurns: 5 };
