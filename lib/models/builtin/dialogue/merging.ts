import type { CalendarContext } from "../../../calendar/context";
import { anchorIn } from "../../../scheduling/finding/anchors";
import { findEvents } from "../../../scheduling/finding/find-event";
import { withAntecedent } from "../../../time/anaphora";
import { readArgument } from "../../../time/arguments";
import { WEEKDAY } from "../../../time/phrases/en-days";
import { HAN_WEEK, HAN_WEEKDAY } from "../../../time/phrases/zh-days";
import { readRepeat } from "../../../time/repeats";
import { zoned } from "../../../time/zones";
import { kindOf } from "../../../understand/requests/labels";
import {
  eventOf,
  subjectIn,
  type Wish,
  withWhen,
  wordsFor,
} from "../../../understand/requests/wish";
import { attempt } from "../plan";
import { laterLimit, laterTime } from "../times";
import { beside, FORMER } from "./antecedents";

// Two wishes as one.

export const goesOn = (wish: Wish) => /more|change/.test(wish.intent) && !eventOf(wish);

export const timeIn = (wish: Wish) => wordsFor(wish, "when", "anchor", "repeat", "slot");

const A_WEEKDAY = new RegExp(`\\b(?:${WEEKDAY})s?\\b|${HAN_WEEK}${HAN_WEEKDAY}`, "i");

/** "Every Monday" and then "Tuesday" make "every Tuesday". */
function laterRule(old: Wish, wish: Wish, context: CalendarContext) {
  const said = wordsFor(wish, "when") ?? "";
  const when = readArgument(said, context);
  const days = readRepeat(wordsFor(old, "repeat") ?? "", context)?.weekdays;
  const [day] = (when?.anyWeek && !when.limit && days?.length === 1 && A_WEEKDAY.exec(said)) || [];
  return day ? old.words.repeat?.map((words) => words.replace(A_WEEKDAY, day)) : old.words.repeat;
}

/** "The day before the flight" still holds beside a later clock time. */
function dayAnchorOf(old: Wish, when: string | undefined, context: CalendarContext) {
  const { start = "" } = attempt(() => anchorIn(wordsFor(old, "anchor") ?? "", context)) ?? {};
  const [anchored, said] = [start, when ?? ""].map((words) => readArgument(words, context));
  return anchored && !anchored.hasTime && !said?.hasDay ? old.words.anchor : undefined;
}

/** The earlier wish, with whatever the later one says in place of what it said. */
export function merged(old: Wish, wish: Wish, context: CalendarContext): Wish {
  const subject =
    subjectIn(wish) ?? (kindOf(old.intent) === "agenda" ? wordsFor(wish, "who") : undefined);
  const repeat = laterRule(old, wish, context);
  const words = { ...old.words, ...(repeat && { repeat }), ...wish.words };
  let targets = eventOf(wish) ? wish.targets : old.targets;
  if (old.intent === "book" || old.intent === "plan")
    Object.assign(words, subject && !wish.words.name && { title: [subject] });
  else if (subject && (!eventOf(old) || kindOf(old.intent) === "agenda") && !wish.words.name) {
    targets = [{ event: subject, old: eventOf(wish)?.old }];
    Object.assign(words, { title: undefined, who: old.words.who });
  }
  // These have no new time, so a fragment's time says which events.
  const which = old.intent === "cancel" || (old.intent === "replan" && !eventOf(old));
  if (which && wish.words.when)
    return {
      ...old,
      targets: [
        {
          event: targets[0]?.event ?? (old.intent === "cancel" && !old.all ? "event" : undefined),
          old: wordsFor(wish, "when"),
        },
      ],
    };
  if (old.intent === "replan.late")
    words.later = wish.words.later ?? wish.words.length ?? old.words.later;
  // "And in Tokyo?" names another place to convert to.
  if (old.intent === "convert" && wish.words.zone && !wish.words.when)
    Object.assign(words, { zone: old.words.zone, to: wish.words.zone });
  if (old.intent === "time" && wish.words.to) words.zone = undefined;
  const later = old.intent === "remember.avoid" ? laterLimit : laterTime;
  const when = wish.words.when && later(wordsFor(old, "when"), wordsFor(wish, "when"), context);
  const anchor = wish.words.anchor ?? dayAnchorOf(old, when, context);
  if (when) Object.assign(words, { anchor, slot: wish.words.slot });
  return withWhen({ ...old, words, targets, chinese: old.chinese || wish.chinese }, when);
}

/** The one event in the calendar that a wish surely names. */
function storedFor(wish: Wish, context: CalendarContext) {
  const { event = "", old = "" } = eventOf(wish) ?? {};
  const day = kindOf(wish.intent) === "agenda" ? (wordsFor(wish, "when") ?? "") : "";
  const { matches = [], unsure } = eventOf(wish)
    ? findEvents(`${event} ${old} ${day}`, context)
    : { unsure: true };
  return unsure || matches.length > 1 ? undefined : matches[0];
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
  // As "and who is coming?" does.
  const asksOn = /^agenda\.(?:when|end|where|who|length|until)/.test(wish.intent) && !timeIn(wish);
  if (asksOn && !eventOf(wish) && kindOf(before.intent) === "agenda" && !wish.words.who)
    return [before, { ...before, intent: wish.intent }];
  if ((asksOn || /change|cancel/.test(wish.intent)) && !eventOf(wish) && eventOf(before))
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
  // "Move it to Friday at 4, and book a taxi that day at 3", or "cancel it, and book a walk at that time".
  const said = wordsFor(wish, "when") ?? "";
  const moved = before.intent === "change" && !FORMER.test(said);
  const stored = moved ? undefined : storedFor(before, context);
  const antecedent = stored
    ? zoned(stored.start, context.zone).toPlainDateTime()
    : then?.hasDay && (then.hasTime ? then.start : then.start.toPlainDate());
  const pointed = antecedent && withAntecedent(said, antecedent, context);
  if (pointed) return [before, withWhen(wish, pointed)];
  const near = stored && beside(wish, stored, true, context);
  if (near) return [before, near];
  const day = then?.hasDay && now && !now.hasDay && then.start.toPlainDate();
  return [before, withWhen(wish, day ? `${day} ${wordsFor(wish, "when")}` : undefined)];
}
