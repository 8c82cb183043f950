import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { peopleOf } from "../../../calendar/people/attendees";
import { dayPointedAt } from "../../../time/anaphora";
import { readArgument } from "../../../time/arguments";
import { localIso } from "../../../time/format";
import { ORDINAL, readNumber } from "../../../time/phrases/numbers";
import { readRepeat } from "../../../time/repeats";
import { weekdaysNamed } from "../../../time/weekly";
import { dayOf, MINUTE } from "../../../time/zones";
import {
  eventOf,
  subjectIn,
  type Wish,
  withWhen,
  wordsFor,
} from "../../../understand/requests/wish";
import { eventsOnScreen, type FollowUp, type Situation } from "./situation";

// Corrections of a card that mean more than their words say.

/** The change that makes a corrected card as it was first proposed. */
export const restoring: FollowUp = (wish, { card, history }, { zone }) => {
  if (wish.intent !== "undo.correction") return undefined;
  const [{ event: now } = {}, other] = card ?? [];
  const first = history
    .flatMap((shown) =>
      shown.kind === "outcome" && shown.state === "superseded" ? shown.changes : [],
    )
    .findLast(({ event }) => event.uid === now?.uid && event.revision === now.revision)?.event;
  if (!now || !first || other) return wish;
  const lacking = (one: Occurrence, event: Occurrence) => {
    const names = peopleOf(event).filter((name) => !peopleOf(one).includes(name));
    return names.length ? names : undefined;
  };
  const words = {
    who: lacking(now, first),
    without: lacking(first, now),
    when: [localIso(first.start, zone, first.allDay)],
    length: [`${(first.end - first.start) / MINUTE} minutes`],
    name: first.title === now.title ? undefined : [first.title],
    place: first.location && first.location !== now.location ? [first.location] : undefined,
  };
  return { ...wish, intent: "change", words, targets: [] };
};

/** At a card that is pushed by 30 minutes, "make that an hour" pushes it by an hour in all. */
export const reshifted: FollowUp = (wish, { last, card }) => {
  if (!last || !card || eventOf(wish)) return undefined;
  const [way, back] = last.words.later
    ? (["later", "earlier"] as const)
    : (["earlier", "later"] as const);
  const amount = wish.words[way] ?? (wish.intent === "more" ? wish.words.length : undefined);
  // "No, I meant an hour longer" takes the push back.
  if (wish.mistaken && last.words[way] && (wish.words.longer ?? wish.words.shorter))
    return { ...wish, intent: "change", words: { ...wish.words, [back]: last.words[way] } };
  const alone = Object.values(wish.words).filter(Boolean).length === 1;
  if (
    last.intent !== "change" ||
    !last.words[way] ||
    !amount ||
    !alone ||
    wish.again ||
    !wish.instead
  )
    return undefined;
  return { ...wish, intent: "change", words: { [way]: amount, [back]: last.words[way] } };
};

const NTH = new RegExp(`^(?:the )?(\\d+(?:st|nd|rd|th)|${ORDINAL})$`, "i");

/** With no list to count in and no other event named, "the 3rd" and "that Saturday" are new days. */
export function asNewDay(
  wish: Wish,
  { card, shown, history }: Situation,
  context: CalendarContext,
): Wish {
  const { choice: [choice = ""] = [], ...words } = wish.words;
  const list = history.find(({ kind }) => kind !== "outcome");
  const listed =
    list?.kind === "agenda" ? list.events.length : list?.kind === "slots" ? list.slots.length : 0;
  const rows =
    card || shown?.kind === "agenda"
      ? Math.max(card?.length ?? 0, listed)
      : Number.POSITIVE_INFINITY;
  if (readNumber(NTH.exec(choice)?.[1]) > rows)
    return {
      ...wish,
      words: { ...words, when: [`the ${choice.replace(/^the /i, "")}`, ...(words.when ?? [])] },
    };
  const { event, old } = eventOf(wish) ?? {};
  // Under a day's agenda, "the 28th" and "the one after that" name no event.
  const named = [event, old].filter(Boolean).join(" ");
  const day = event ? readArgument(event, context) : undefined;
  const listsDay = shown?.kind === "agenda" && !shown.search && !card && !words.when;
  const points = day ?? dayPointedAt(named, context.now.toPlainDate());
  if (points && listsDay && /more|agenda$/.test(wish.intent))
    return withWhen({ ...wish, targets: [] }, named);
  const lone = card?.length === 1 && card[0]?.op === "create" && wish.intent === "more";
  return lone && old && !event && !words.when ? withWhen({ ...wish, targets: [] }, old) : wish;
}

/** At an all-day card, "the 12th too" makes it a day longer. */
export const lengthened: FollowUp = (wish, { card }, context) => {
  const [{ event } = {}, other] = card ?? [];
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  if (!event?.allDay || other || !wish.again || !when || when.hasTime || subjectIn(wish))
    return undefined;
  const [first, after] = [dayOf(event.start, context.zone), dayOf(event.end, context.zone)];
  const before = first.subtract({ days: 1 });
  const is = (day: Temporal.PlainDate) =>
    when.anyWeek ? day.dayOfWeek === when.start.dayOfWeek : day.equals(when.start.toPlainDate());
  const days = is(after)
    ? `${first} to ${after}`
    : is(before) && `${before} to ${after.subtract({ days: 1 })}`;
  return days ? { ...wish, intent: "change", words: { when: [days] }, targets: [] } : undefined;
};

/** A new series that is given other weekdays begins on the first of them, and not after its old first date. */
export const restarted: FollowUp = (wish, { card }, context) => {
  const [{ op, event } = {}, other] = card ?? [];
  const days = readRepeat(wordsFor(wish, "repeat") ?? "", context)?.weekdays;
  if (op !== "create" || !event?.rules || other || !days || wish.words.when || subjectIn(wish))
    return undefined;
  const tomorrow = context.now.toPlainDate().add({ days: 1 });
  const soon = tomorrow.until(dayOf(event.start, context.zone)).days;
  return soon > 0 && soon < 7
    ? withWhen({ ...wish, intent: "change" }, tomorrow.toString())
    : undefined;
};

/** "Not at weekends" and "Fridays too" change the rule of the series on the screen. */
export const withOtherDays: FollowUp = (wish, situation, context) => {
  const [event, other] = eventsOnScreen(situation);
  const isNew = situation.card?.[0]?.op === "create";
  if (!event?.rules || other || subjectIn(wish) || !/more|change|cancel/.test(wish.intent))
    return undefined;
  const dropped =
    wish.words.except ??
    (wish.intent === "cancel" && isNew && wish.targets.flatMap(({ old }) => old ?? []));
  const added = wish.again && (wish.words.repeat ?? wish.words.who ?? (isNew && wish.words.when));
  const days = (dropped || added || []).join(" and ");
  if (!weekdaysNamed(days, context)) return undefined;
  const repeat = [`${dropped ? "except" : "plus"} ${days}`];
  return { ...wish, intent: "change", words: { repeat }, targets: [] };
};
