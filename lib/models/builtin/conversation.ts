import type { CalendarContext } from "../../calendar/context";
import { among } from "../../scheduling/find-event";
import { readArgument } from "../../time/arguments";
import { localIso, spansDays } from "../../time/format";
import { placeInList } from "../../time/phrases/numbers";
import { HOUR } from "../../time/zones";
import { kindOf } from "../../understand/requests/labels";
import { type Wish, wordsFor } from "../../understand/requests/wish";
import type { Situation } from "./situation";
import { laterTime } from "./times";

// A wish as it is meant, given what was said and shown before it.

/** A question about a stretch this short was about one time. */
const MAX_MOMENT = 4 * HOUR;

const eventOf = ({ targets }: Wish) => targets.find(({ event, old }) => event ?? old);
const subjectIn = (wish: Wish) => wordsFor(wish, "title", "name") ?? eventOf(wish)?.event;
const timeIn = (wish: Wish) => wordsFor(wish, "when", "anchor", "repeat", "slot");
const withWhen = (wish: Wish, when?: string): Wish =>
  when ? { ...wish, words: { ...wish.words, when: [when] } } : wish;

/** The earlier wish, with whatever the later one says in place of what it said. */
export function merged(old: Wish, wish: Wish, context: CalendarContext): Wish {
  const subject =
    subjectIn(wish) ?? (kindOf(old.intent) === "agenda" ? wordsFor(wish, "who") : undefined);
  const words = { ...old.words, ...wish.words };
  let targets = eventOf(wish) ? wish.targets : old.targets;
  if (old.intent === "book")
    Object.assign(words, subject && !wish.words.name && { title: [subject] });
  else if (subject && (!eventOf(old) || kindOf(old.intent) === "agenda") && !wish.words.name) {
    targets = [{ event: subject, old: eventOf(wish)?.old }];
    Object.assign(words, { title: undefined, who: old.words.who });
  }
  // "And in Tokyo?" names another place to convert to.
  if (old.intent === "convert" && wish.words.zone && !wish.words.when)
    Object.assign(words, { zone: old.words.zone, to: wish.words.zone });
  if (old.intent === "time" && wish.words.to) words.zone = undefined;
  const when = wish.words.when && laterTime(wordsFor(old, "when"), wordsFor(wish, "when"), context);
  if (when) Object.assign(words, { anchor: wish.words.anchor, slot: wish.words.slot });
  return withWhen({ ...old, words, targets, chinese: old.chinese || wish.chinese }, when);
}

/** A wish that goes on from the one before it in the same message: "…, and make it an hour". */
export function joined(before: Wish, wish: Wish, context: CalendarContext): Wish[] {
  const pointsBack =
    /change|more/.test(wish.intent) && !eventOf(wish)?.event && (!eventOf(wish) || wish.instead);
  if (pointsBack && /book|change/.test(before.intent))
    return [merged(before, { ...wish, targets: [] }, context)];
  if (/change|cancel/.test(wish.intent) && !eventOf(wish) && eventOf(before))
    return [before, { ...wish, targets: before.targets }];
  if (wish.intent !== "book") return [before, wish];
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

/** The time that a wish picks from what the last question showed, if it does. */
function picked(wish: Wish, { shown }: Situation, context: CalendarContext): string | undefined {
  if (!shown || shown.kind === "outcome") return undefined;
  const iso = (instant: number, dateOnly = false) => localIso(instant, context.zone, dateOnly);
  const words = wordsFor(wish, "when");
  const when = words ? readArgument(words, context) : undefined;
  if (shown.kind === "agenda") {
    if (!words)
      return shown.range.end - shown.range.start <= MAX_MOMENT && !wish.words.anchor
        ? iso(shown.range.start)
        : undefined;
    return when && !when.hasDay && !spansDays(shown.range, context.zone)
      ? `${iso(shown.range.start, true)} ${words}`
      : undefined;
  }
  const day = when?.hasDay ? when.start.toPlainDate().toString() : "";
  const slots = shown.slots.map(({ start }) => iso(start)).filter((start) => start.startsWith(day));
  if (!when?.hasTime)
    return wish.words.anchor || when?.part
      ? undefined
      : slots[placeInList(wordsFor(wish, "choice") ?? "", slots.length) ?? 0];
  if (when.hasDay && !when.anyWeek) return words;
  const weekday = shown.slots.filter(
    ({ start }) =>
      !day || Temporal.PlainDate.from(iso(start, true)).dayOfWeek === when.start.dayOfWeek,
  );
  const clock = when.start.toPlainTime().toString().slice(0, 5);
  const slot = weekday.find(({ start }) => iso(start).endsWith(clock)) ?? weekday[0];
  return slot || !day
    ? laterTime(words, iso(slot?.start ?? shown.range.start, true), context)
    : words;
}

export function inContext(wish: Wish, situation: Situation, context: CalendarContext): Wish {
  const { card, shown, open } = situation;
  const last = situation.wishes.at(-1);
  const fragment = wish.intent === "more";
  if (last && open) {
    const supplies = !subjectIn(wish) || (!subjectIn(last) && !(timeIn(wish) && timeIn(last)));
    if (fragment || (supplies && (wish.intent === last.intent || /book|change/.test(wish.intent))))
      return merged(last, wish, context);
  }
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

  const books = wish.intent === "book" || (fragment && asked?.intent === "free" && !card);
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
    fragment || (books && card && !subject && !wish.words.who && shown?.kind !== "slots");
  return corrects ? { ...timed, intent: "change" } : timed;
}
