import type { CalendarContext } from "../../calendar/context";
import { among } from "../../scheduling/finding/find-event";
import { readArgument } from "../../time/arguments";
import { kindOf } from "../../understand/requests/labels";
import { eventOf, subjectIn, type Wish, withWhen, wordsFor } from "../../understand/requests/wish";
import { picked } from "./picking";
import { retargeted } from "./retargeting";
import { withShownTime } from "./shown-times";
import type { Situation } from "./situation";
import { laterLimit, laterTime } from "./times";

// A wish as it is meant, given what was said and shown before it.

const timeIn = (wish: Wish) => wordsFor(wish, "when", "anchor", "repeat", "slot");

/** The earlier wish, with whatever the later one says in place of what it said. */
export function merged(old: Wish, wish: Wish, context: CalendarContext): Wish {
  const subject =
    subjectIn(wish) ?? (kindOf(old.intent) === "agenda" ? wordsFor(wish, "who") : undefined);
  const words = { ...old.words, ...wish.words };
  let targets = eventOf(wish) ? wish.targets : old.targets;
  if (old.intent === "book" || old.intent === "plan")
    Object.assign(words, subject && !wish.words.name && { title: [subject] });
  else if (subject && (!eventOf(old) || kindOf(old.intent) === "agenda") && !wish.words.name) {
    targets = [{ event: subject, old: eventOf(wish)?.old }];
    Object.assign(words, { title: undefined, who: old.words.who });
  }
  // A fragment's time answers the question that a replan asked.
  if (old.intent === "replan" && !eventOf(old) && wish.words.when)
    return { ...old, targets: [{ old: wordsFor(wish, "when") }] };
  if (old.intent === "replan.late")
    words.later = wish.words.later ?? wish.words.length ?? old.words.later;
  // "And in Tokyo?" names another place to convert to.
  if (old.intent === "convert" && wish.words.zone && !wish.words.when)
    Object.assign(words, { zone: old.words.zone, to: wish.words.zone });
  if (old.intent === "time" && wish.words.to) words.zone = undefined;
  const later = old.intent === "remember.avoid" ? laterLimit : laterTime;
  const when = wish.words.when && later(wordsFor(old, "when"), wordsFor(wish, "when"), context);
  if (when) Object.assign(words, { anchor: wish.words.anchor, slot: wish.words.slot });
  return withWhen({ ...old, words, targets, chinese: old.chinese || wish.chinese }, when);
}

/** A wish that goes on from the one before it in the same message: "…, and make it an hour". */
export function joined(before: Wish, wish: Wish, context: CalendarContext): Wish[] {
  const adds =
    wish.intent === "book" &&
    before.intent === "book" &&
    !subjectIn(wish) &&
    !wish.words.who &&
    !timeIn(wish);
  const pointsBack =
    adds ||
    (/change|more/.test(wish.intent) && !eventOf(wish)?.event && (!eventOf(wish) || wish.instead));
  // "Push the review and the demo back an hour" says its change once.
  if (
    before.intent === "change" &&
    wish.intent === "change" &&
    !Object.keys(before.words).length &&
    eventOf(wish)
  )
    return [{ ...wish, targets: [...before.targets, ...wish.targets] }];
  if (pointsBack && /book|change/.test(before.intent))
    return [merged(before, { ...wish, targets: [] }, context)];
  if (/change|cancel/.test(wish.intent) && !eventOf(wish) && eventOf(before))
    return [before, { ...wish, targets: before.targets }];
  if (wish.intent !== "book") return [before, wish];
  // "A week tomorrow, lunch at 1" is one booking.
  if (before.intent === "book" && !subjectIn(before) && !before.words.who && !before.words.length)
    return [merged(before, wish, context)];
  // "I need to catch up with Jo. Book an event called Roadmap" is one booking.
  if (
    before.intent === "book" &&
    !timeIn(before) &&
    (wish.words.name || !wish.words.title || !subjectIn(before))
  )
    return [merged(before, wish, context)];
  const earlier = wordsFor(before, "when") ?? eventOf(before)?.old;
  const [then, now] = [earlier, wordsFor(wish, "when")].map((words) =>
    readArgument(words ?? "", context),
  );
  // "Am I free on Thursday? Book Alice" is one wish, for a time that is free.
  if (before.intent === "free" && !now?.hasDay) {
    const exact = now?.hasTime || (then?.hasTime && !then.limit);
    const booking = merged({ ...before, intent: "book" }, wish, context);
    return [
      {
        ...booking,
        words: { ...booking.words, zone: wish.words.zone, [exact ? "iffree" : "slot"]: [""] },
      },
    ];
  }
  const day = then?.hasDay && now && !now.hasDay && then.start.toPlainDate();
  return [before, withWhen(wish, day ? `${day} ${wordsFor(wish, "when")}` : undefined)];
}

export function inContext(said: Wish, situation: Situation, context: CalendarContext): Wish {
  const { card, shown, open } = situation;
  const last = situation.wishes.at(-1);
  const wish = withShownTime(said, situation, context);
  const fragment = wish.intent === "more";
  if (last && open) {
    const supplies = !subjectIn(wish) || (!subjectIn(last) && !(timeIn(wish) && timeIn(last)));
    if (fragment || (supplies && (wish.intent === last.intent || /book|change/.test(wish.intent))))
      return merged(last, wish, context);
  }
  // "Only mornings" or "make it 8 hours" is about the whole plan, and not one of its rows.
  const aboutPlan =
    /more|change/.test(wish.intent) && !eventOf(wish) && !wish.words.choice && !wish.words.place;
  if (
    last &&
    card &&
    aboutPlan &&
    /^(?:plan|replan|replan.late|hold|remember.*)$/.test(last.intent)
  )
    return merged(last, wish, context);
  const same = last && retargeted(last, wish, situation, context);
  if (same) return same;
  // A new event that was undone or declined is gone, so "put it on the 5th instead" books it again.
  const dropped = shown?.kind === "outcome" && /undone|declined/.test(shown.state) && !card;
  if (
    dropped &&
    last?.intent === "book" &&
    /more|change/.test(wish.intent) &&
    !eventOf(wish) &&
    timeIn(wish)
  )
    return merged(last, wish, context);
  const another = wish.again && wish.intent === "book" && !wish.words.who && wish.words.when;
  if (another && last?.intent === "book" && !open && !card && !subjectIn(wish))
    return merged(last, wish, context);
  const asked = last && /agenda|free|time|convert/.test(last.intent) ? last : undefined;
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  const exact = when?.hasTime && !when.limit;
  const takes =
    asked?.intent === "free"
      ? wish.words.choice ||
        wish.words.title ||
        (exact && !(wish.question && shown?.kind === "agenda"))
      : card && !wish.question && !eventOf(wish);
  if (fragment && asked && !takes) return merged(asked, wish, context);

  // After free times, "2pm works" changes no event.
  const loose = fragment || (wish.intent === "change" && !wish.targets.length);
  const books = wish.intent === "book" || (loose && asked?.intent === "free" && !card);
  const moves =
    asked?.intent === "free" &&
    !books &&
    /change|more/.test(wish.intent) &&
    (wish.words.choice || when);
  const time =
    (asked || wish.words.choice) && (books || moves) ? picked(wish, situation, context) : undefined;
  const timed = time
    ? withWhen({ ...wish, words: { ...wish.words, choice: undefined } }, time)
    : wish;
  if (books && asked?.intent === "free") {
    const { title = [""], who, length } = asked.words;
    const own = subjectIn(wish) && !wish.words.name ? { length } : { title, who, length };
    return {
      ...timed,
      intent: "book",
      words: { ...own, ...timed.words },
      chinese: wish.chinese || asked.chinese,
    };
  }
  // With no subject of its own, "book it for 5" is about the card.
  const subject = subjectIn(wish);
  const restates =
    subject &&
    !when?.hasDay &&
    among(card?.map(({ event }) => event) ?? [], subject, context).length === 1;
  if (books && restates)
    return {
      ...timed,
      intent: "change",
      targets: [{ event: subject }],
      words: { ...timed.words, title: undefined },
    };
  const corrects =
    fragment ||
    (books && card && !subject && !(wish.words.who && timeIn(wish)) && shown?.kind !== "slots");
  return corrects ? { ...timed, intent: "change" } : timed;
}
