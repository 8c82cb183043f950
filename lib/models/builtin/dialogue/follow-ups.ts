import type { CalendarContext } from "../../../calendar/context";
import { among, findEvents, subjectOf } from "../../../scheduling/finding/find-event";
import { readArgument } from "../../../time/arguments";
import { placeInList } from "../../../time/phrases/numbers";
import {
  eventOf,
  subjectIn,
  type Wish,
  withWhen,
  wordsFor,
} from "../../../understand/requests/wish";
import { planOf } from "../planning";
import { copying, rebooking, withdrawing } from "./after-receipts";
import { withAntecedents } from "./antecedents";
import { goesOn, merged, timeIn } from "./merging";
import { picked, repicking } from "./picking";
import { retargeted } from "./retargeting";
import {
  asNewDay,
  lengthened,
  reshifted,
  restarted,
  restoring,
  withOtherDays,
} from "./second-thoughts";
import { type FollowUp, questionIn, type Situation } from "./situation";

// A wish as it is meant, given what was said and shown before it.

export const ASKS = /^(?:wh|how|show|list|tell|find|am i|do i|is )|什么|几点|哪|查/i;

/** It gives what the last wish lacked. */
const supplying: FollowUp = (wish, { last, open }, context) => {
  if (!last || !open) return undefined;
  const supplies = !subjectIn(wish) || (!subjectIn(last) && !(timeIn(wish) && timeIn(last)));
  const akin = wish.intent === last.intent || /book|change/.test(wish.intent);
  if (wish.intent === "change" && last.intent === "cancel" && supplies)
    return { ...wish, targets: eventOf(wish) ? wish.targets : last.targets };
  if (wish.intent === "more" || (supplies && akin)) return merged(last, wish, context);
  // After "I may have to move the dentist", "where is it?" and "drop Friday's" are about the dentist.
  const { event, old } = eventOf(last) ?? {};
  const points = !subjectOf(subjectIn(wish) ?? "").length && !wish.words.when;
  // A bare "cancel" is about the request.
  const about =
    wish.intent.startsWith("agenda.") || (wish.intent === "cancel" && eventOf(wish)?.old);
  return points && (event ?? old) && about
    ? { ...wish, targets: [{ event, old: eventOf(wish)?.old ?? old }] }
    : undefined;
};

/** "Only mornings" or "make it 8 hours" is about the whole plan, and not one of its rows. */
const replanning: FollowUp = (wish, { last, card }, context) => {
  const planned = last && card && /^(?:plan|replan|replan.late|hold|remember.*)$/.test(last.intent);
  return planned && goesOn(wish) && !wordsFor(wish, "choice", "place")
    ? merged(last, wish, context)
    : undefined;
};

/** After "book a haircut" and a look at Saturday, "2pm then" is the haircut's time. */
const resuming: FollowUp = (wish, situation, context) => {
  const { interrupted, card } = situation;
  if (!interrupted || card || wish.question || subjectIn(wish) || eventOf(wish)) return undefined;
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  const names = wish.words.choice ?? (when?.hasTime && !when.limit);
  if (!(wish.intent === "book" || (goesOn(wish) && names))) return undefined;
  const timed = { ...wish, words: { ...wish.words, choice: undefined } };
  return merged(interrupted, withWhen(timed, picked(wish, situation, context)), context);
};

/** "And on Friday?" asks the last question again. */
const reasking: FollowUp = (wish, situation, context) => {
  const asked = questionIn(situation);
  if (!asked || wish.intent !== "more") return undefined;
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  const exact =
    when?.hasTime && !when.limit && !(wish.question && situation.shown?.kind === "agenda");
  const edits = wordsFor(
    wish,
    "later",
    "earlier",
    "longer",
    "shorter",
    "length",
    "end",
    "place",
    "name",
    "remind",
  );
  // "OK, Tuesday" after a question about Tuesday settles on it.
  const then = readArgument(wordsFor(asked, "when") ?? "", context);
  const same = then && when?.start.equals(then.start);
  const settles = situation.card && same && !wish.question && !when?.part && !when?.limit;
  const acts =
    asked.intent === "free"
      ? wordsFor(wish, "choice", "title") || exact || settles
      : (situation.card && !wish.question && !eventOf(wish)) ||
        (asked.intent.startsWith("agenda") && edits);
  return acts ? undefined : merged(asked, wish, context);
};

/** The first that applies decides. */
const FOLLOW_UPS = [
  restoring,
  lengthened,
  withOtherDays,
  supplying,
  replanning,
  retargeted,
  reshifted,
  restarted,
  repicking,
  rebooking,
  withdrawing,
  copying,
  resuming,
  reasking,
];

/** Anything else takes a time that is shown, corrects the card, or stands alone. */
function otherwise(wish: Wish, situation: Situation, context: CalendarContext): Wish {
  const { card, shown } = situation;
  const asked = questionIn(situation);
  const slots = asked?.intent === "free" ? asked : undefined;
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  const fragment = wish.intent === "more";
  // After "when can I fit the dentist in?", "move it to 3" is about the dentist that is booked.
  const sought = slots && subjectIn(slots);
  const found =
    sought &&
    (wish.intent === "change" || (fragment && eventOf(slots))) &&
    !eventOf(wish) &&
    !card &&
    findEvents(sought, context);
  const moved = found && found.matches.length > 0 && !found.unsure;
  // After free times, "2pm works" changes no event.
  const loose = fragment || (wish.intent === "change" && !wish.targets.length && !moved);
  const books = wish.intent === "book" || (loose && slots && !card);
  // A card keeps its clock time when it is only given a day.
  const moves =
    slots &&
    /change|more/.test(wish.intent) &&
    (wish.words.choice ?? (wish.words.when && !(card && when && !when.hasTime)));
  const time =
    (asked || wish.words.choice) && (books || moves) ? picked(wish, situation, context) : undefined;
  const timed = time
    ? withWhen({ ...wish, words: { ...wish.words, choice: undefined } }, time)
    : wish;
  if (moved) return { ...timed, intent: "change", targets: [{ event: sought }] };
  const subject = subjectIn(wish);
  if (books && slots) {
    const { title = [""], who, length } = slots.words;
    const own = subject && !wish.words.name ? { length } : { title, who, length };
    const words = { ...own, ...timed.words };
    return { ...timed, intent: "book", words, chinese: wish.chinese || slots.chinese };
  }
  const restates =
    subject &&
    !when?.hasDay &&
    among(card?.map(({ event }) => event) ?? [], subject, context).length === 1;
  if (books && restates) {
    const words = { ...timed.words, title: undefined };
    return { ...timed, intent: "change", targets: [{ event: subject }], words };
  }
  // With no subject of its own, "book it for 5" is about the card.
  const corrects =
    fragment ||
    (books && card && !subject && !(wish.words.who && timeIn(wish)) && shown?.kind !== "slots");
  return corrects ? { ...timed, intent: "change" } : timed;
}

function inContext(said: Wish, situation: Situation, context: CalendarContext): Wish {
  const wish = withAntecedents(asNewDay(said, situation, context), situation, context);
  for (const followUp of FOLLOW_UPS) {
    const meant = followUp(wish, situation, context);
    if (meant) return meant;
  }
  return otherwise(wish, situation, context);
}

/** What a message's first wish comes to. An answer also sets going the wishes that its question held up. */
export function wishesMeant(
  said: Wish,
  text: string,
  situation: Situation,
  context: CalendarContext,
): Wish[] {
  const { choices, last, card, open } = situation;
  const agrees = said.intent === "yes";
  const place =
    agrees && choices.length === 1
      ? 0
      : placeInList(wordsFor(said, "choice") ?? "", choices.length);
  const chosen = choices[place ?? -1];
  if (chosen) return chosen.wishes;
  if (agrees && last?.intent === "free" && !card && /book|[订约定]/i.test(text))
    return [inContext({ ...said, intent: "book" }, situation, context)];
  const asked = last && open && planOf(last, situation, context).say;
  if (!last || !asked) return [inContext(said, situation, context)];
  // An answer to "What is it?" or "Which event?" may be any words at all.
  const isName =
    (asked === "askTitle" || asked === "askEvent") &&
    (/other|help|agenda|free|time/.test(said.intent) || (asked === "askTitle" && eventOf(said))) &&
    !(said.question || said.words.when || ASKS.test(text));
  const name: Wish = { ...said, words: { title: [text.replace(/[.!。！]$/, "")] }, targets: [] };
  const wish = isName ? merged(last, name, context) : inContext(said, situation, context);
  return [...(wish.intent === last.intent ? situation.wishes.slice(0, -1) : []), wish];
}
