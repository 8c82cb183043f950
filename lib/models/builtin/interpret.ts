import type { CalendarContext } from "../../calendar/context";
import { placeInList } from "../../time/phrases/numbers";
import { isMoment, readWhens, wordsOf } from "../../time/when";
import { kindOf } from "../../understand/requests/labels";
import type { Clause, Reading } from "../../understand/requests/reader";
import { reader } from "../../understand/requests/trained";
import { isChinese, type Wish, wishOf, wordsFor } from "../../understand/requests/wish";
import { booking } from "./bookings";
import { inContext, joined, merged } from "./conversation";
import { editing } from "./edits";
import { FIT, type Plan, saying } from "./plan";
import { question } from "./questions";
import type { Situation } from "./situation";
import { unreadLength } from "./times";

const SAYINGS = {
  thanks: "welcome",
  help: "abilities",
  keep: "unchanged",
  no: "unchanged",
  undo: "pressUndo",
} as const;
const MAX_READINGS = 8;
/** The share of the readings that must agree before a change is proposed without a question. */
const SURE = { cancel: 0.75, other: 0.55 };
const WORTH_OFFERING = 0.12;
const ASKS = /^(?:wh|how|show|list|tell|find|am i|do i|is )|什么|几点|哪|查/i;
const EXCEPTS = /\b(?:except|unless|apart from|other than)\b.*|除[了非].*/i;

export const changes = ({ intent }: Wish) => /book|change|cancel|swap/.test(intent);

export function planOf(wish: Wish, situation: Situation, context: CalendarContext): Plan {
  const kind = kindOf(wish.intent);
  const [condition, length] = [wordsFor(wish, "condition"), unreadLength(wish, context)];
  if (changes(wish) && condition)
    return saying("condition", 1, {
      about: condition,
      offers: [{ ...wish, words: { ...wish.words, condition: undefined } }],
    });
  if (length && (changes(wish) || kind === "free"))
    return saying("unreadLength", FIT.unreadable, { about: length });
  if (kind === "book") return booking(wish, context);
  if (changes(wish)) return editing(wish, situation, context);
  if (/agenda|free|time|convert/.test(kind)) return question(wish, situation, context);
  if (kind === "yes") return saying(situation.card ? "pressConfirm" : "nothingWaits");
  return saying(kind in SAYINGS ? SAYINGS[kind as keyof typeof SAYINGS] : "needsModel");
}

/** A message's wishes. If it is not sure of them, the lists of wishes to choose from instead. */
export interface Interpretation {
  wishes: Wish[];
  rivals?: Wish[][];
  /** Words about time that no wish holds. */
  unused: string[];
}

function unusedIn(
  text: string,
  { from, to }: Clause,
  { spans }: Reading,
  context: CalendarContext,
) {
  const clause = text.slice(from, to);
  const isUsed = (start: number, end: number) =>
    spans.some((span) => span.from < from + end && from + start < span.to);
  const times = readWhens(clause, context)
    .filter(isMoment)
    .flatMap((when) =>
      when.spans
        .filter((span) => !isUsed(span.from, span.to))
        .map((span) => wordsOf(clause, { ...when, spans: [span] })),
    );
  const exception = EXCEPTS.exec(clause);
  const heeded = spans.some(({ label }) => /except|unless|condition|iffree|repeat/.test(label));
  return { times, exception: exception && !heeded ? exception[0] : undefined };
}

/** An answer to "What is it?" or "Which event?" may be any words at all. */
function asAnswer(text: string, situation: Situation, context: CalendarContext): Wish | undefined {
  const last = situation.wishes.at(-1);
  const say = last && situation.open && planOf(last, situation, context).say;
  if (!last || (say !== "askTitle" && say !== "askEvent")) return undefined;
  const title = [text.replace(/[.!。！]$/, "")];
  return merged(
    last,
    { intent: "more", words: { title }, targets: [], chinese: isChinese(text) },
    context,
  );
}

export function interpret(
  text: string,
  situation: Situation,
  context: CalendarContext,
): Interpretation {
  const { choices } = situation;
  const clicked = choices.find(({ label }) => label === text);
  if (clicked) return { wishes: clicked.wishes, unused: [] };
  const result: Interpretation = { wishes: [], unused: [] };
  for (const clause of reader().read(text, context)) {
    const [earlier, before] = [result.wishes.slice(0, -1), result.wishes.at(-1)];
    const groups = new Map<
      string,
      { weight: number; best: number; reading: Reading; wishes: Wish[]; plan: Plan }
    >();
    for (const reading of clause.readings.slice(0, MAX_READINGS)) {
      const said = wishOf(reading, text, clause);
      const place =
        said.intent === "yes" && choices.length === 1
          ? 0
          : placeInList(wordsFor(said, "choice") ?? "", choices.length);
      const answer =
        /other|help|agenda|free|time/.test(said.intent) &&
        !said.question &&
        !said.words.when &&
        !ASKS.test(text) &&
        asAnswer(text, situation, context);
      const wishes = before
        ? [...earlier, ...joined(before, said, context)]
        : (choices[place ?? -1]?.wishes ?? [answer || inContext(said, situation, context)]);
      const plan = planOf(wishes.at(-1) ?? said, situation, context);
      // A title in two pieces is more often two wishes, or a misreading.
      const pieces = said.chinese
        ? 1
        : reading.spans.filter(({ label }) => label === "title").length;
      const weight = reading.chance * plan.fit * (pieces > 1 ? FIT.unsure : 1);
      const group = groups.get(plan.gist);
      const kept = group && group.best >= weight ? group : { best: weight, reading, wishes, plan };
      groups.set(plan.gist, { ...kept, weight: weight + (group?.weight ?? 0) });
    }
    const ranked = [...groups.values()].sort((a, b) => b.weight - a.weight);
    const total = ranked.reduce((sum, { weight }) => sum + weight, 0);
    const [best] = ranked;
    const wish = best?.wishes.at(-1);
    if (!best || !wish) continue;
    const { times, exception } = unusedIn(text, clause, best.reading, context);
    const likely = ranked.filter(
      ({ weight, plan }) =>
        weight >= WORTH_OFFERING * total && plan.steps.length && plan.fit > FIT.unfound,
    );
    const acts = changes(wish) && best.plan.steps.length > 0;
    const unsure = acts
      ? exception || best.weight < total * SURE[wish.intent === "cancel" ? "cancel" : "other"]
      : best.plan.say === "needsModel" &&
        likely.some(({ weight }) => weight > 2 * WORTH_OFFERING * total);
    const tail = (wishes: Wish[]) => [...wishes, ...best.wishes.slice(result.wishes.length)];
    result.rivals =
      result.rivals?.map(tail) ??
      (unsure && likely.length ? likely.slice(0, 2).map(({ wishes }) => wishes) : undefined);
    result.wishes = best.wishes;
    if (acts) result.unused.push(...times, ...(exception ? [exception] : []));
  }
  // The rest of a message that a question held up goes ahead with the answer.
  const [first] = result.wishes;
  const held = situation.wishes.at(-1);
  if (
    situation.open &&
    !choices.length &&
    first?.intent === held?.intent &&
    !result.rivals &&
    first &&
    held &&
    planOf(held, situation, context).say
  )
    result.wishes.unshift(...situation.wishes.slice(0, -1));
  return result;
}
