import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { peopleOf } from "../../../calendar/people/attendees";
import { idOf } from "../../../scheduling/finding/event-ids";
import { among } from "../../../scheduling/finding/find-event";
import { specificWords } from "../../../scheduling/finding/matching";
import { dayPointedAt, pointerIn, withAntecedent } from "../../../time/anaphora";
import { minutesIn, readArgument } from "../../../time/arguments";
import { localIso, spansDays } from "../../../time/format";
import { PART_HOURS } from "../../../time/phrases/resolve-clock";
import { hide, scan } from "../../../time/phrases/scan";
import { readWhen } from "../../../time/when";
import { dayOf, MINUTE, zoned } from "../../../time/zones";
import {
  eventOf,
  subjectIn,
  type Wish,
  withWhen,
  wordsFor,
} from "../../../understand/requests/wish";
import { laterTime } from "../times";
import { eventsOnScreen, type Situation } from "./situation";

// Words that mean something only beside what is on the screen, put as words that stand alone.

const SAME = /\b(?:same|usual|there|as (?:long|before|last))\b|[一同]样|[老原]地方|^那[儿里]$/i;
const RELATION =
  /\b(?:before\w*|after\w*|ahead|once|when|ends|finishes|starts|done|over|right|just|straight|directly|immediately)\b|[紧接着在它那这个之以前后面头完了结束开始]+/gi;
/** As in 吃完. */
const VERB = /^.(?=完)/;
const FREED = /\bfreed\b|[空腾]出/i;
export const FORMER = /\b(?:original|old|was|freed|its)\b|原来|[空腾]出/i;
/** These point at the screen even in a change, where "the next day" counts from the event that moves. */
const DEMONSTRATIVE = /\b(?:that|there|then)\b|(?<!面)那|这|过去/i;

/** "With her", "same place" and "same length" are those of the event. */
function borrowing(wish: Wish, event: Occurrence): Wish {
  const { who, place, length } = wish.words;
  const people = peopleOf(event);
  const points = (name: string) =>
    /^them$|们$/i.test(name) || (people.length === 1 && /^(?:him|her|[他她])$/i.test(name));
  const words = { ...wish.words };
  if (who?.length === 1 && people.length && !wish.prefaced)
    words.who = who.flatMap((name) => (points(name) ? people : name));
  if (event.location && SAME.test(place?.[0] ?? "")) words.place = [event.location];
  if (SAME.test(length?.[0] ?? ""))
    words.length = [`${(event.end - event.start) / MINUTE} minutes`];
  return { ...wish, words };
}

/** "Right after" and "half an hour before it" name no event, so they count from this one. */
export function beside(wish: Wish, event: Occurrence, stored: boolean, context: CalendarContext) {
  const label = wish.words.anchor ? "anchor" : "when";
  const words = wordsFor(wish, label) ?? "";
  const pieces = scan(words, context);
  const bare = hide(words, pieces, () => " ");
  const amounts = pieces.every(({ minutes, offset }) => minutes ?? (label === "anchor" && offset));
  if (
    !amounts ||
    !bare.match(RELATION) ||
    specificWords(bare.replace(VERB, " ").replace(RELATION, " ")).length
  )
    return undefined;
  const before = /before|ahead|前/i.test(words);
  const gap = Math.abs(pieces[0]?.minutes ?? pieces[0]?.offset?.minutes ?? 0);
  const rest = { ...wish, words: { ...wish.words, [label]: undefined } };
  // "Afterwards, at 4:30" is on its day.
  const clock = label === "anchor" ? wordsFor(wish, "when") : undefined;
  if (clock)
    return withWhen(rest, laterTime(dayOf(event.start, context.zone).toString(), clock, context));
  if (stored) {
    const anchor = `${gap ? `${gap} minutes ` : ""}${before ? "before" : "after"} ${idOf(event)}`;
    return { ...rest, words: { ...rest.words, anchor: [anchor] } };
  }
  const length = minutesIn(wordsFor(wish, "length") ?? "", context) ?? context.preferences.minutes;
  const start = before ? event.start - (gap || length) * MINUTE : event.end + gap * MINUTE;
  return withWhen(rest, localIso(start, context.zone));
}

/** After "Saturday at 8", "in the morning" or "pm" says which 8. */
function halfMeant(words: string, last: Wish, context: CalendarContext) {
  const old = readArgument(wordsFor(last, "when") ?? "", context);
  const said = readArgument(words, context);
  if (!old?.doubts.some(({ about }) => about === "half") || said?.hasTime || said?.hasDay)
    return undefined;
  const halves: Partial<Record<string, number[]>> = { am: [0, 12], pm: [12, 24] };
  const [from = 0, to = 0] =
    (said?.part ? PART_HOURS[said.part] : halves[words.toLowerCase()]) ?? [];
  return [old.start, ...old.doubts.map(({ other }) => other)]
    .find(({ hour }) => hour >= from && hour < to)
    ?.toString();
}

/** The words with a bare weekday put in the week of a day, unless that is past. */
function inWeekOf(day: Temporal.PlainDate, words: string, context: CalendarContext) {
  const when = readWhen(words, context);
  const weekday = scan(words, context).find((piece) => piece.weekday);
  if (!when?.anyWeek || !weekday || pointerIn(words)?.from === 0) return words;
  const date = day.add({ days: when.start.dayOfWeek - day.dayOfWeek });
  return date.since(when.start).days > 0 ? hide(words, [weekday], () => ` ${date} `).trim() : words;
}

export function withAntecedents(said: Wish, situation: Situation, context: CalendarContext): Wish {
  const { card, focus, shown } = situation;
  if (!focus) return said;
  // A conversion with no time is of the one that was just shown.
  if (said.intent === "convert" && !said.words.when && focus.timed)
    return withWhen(said, localIso(focus.start, context.zone));
  const { zone } = context;
  const last = situation.last;
  const [event] = eventsOnScreen(situation);
  const day = dayOf(focus.start, zone);
  const targets = said.targets.map((target) => {
    const pointed = DEMONSTRATIVE.test(target.old ?? "") && dayPointedAt(target.old ?? "", day);
    if (pointed) return { ...target, old: `${pointed.day} ${pointed.rest}` };
    // Under a day's agenda, "the afternoon ones" are that day's.
    const words = [target.event, target.old]
      .join(" ")
      .replace(/\bones\b/i, "")
      .trim();
    const when = readArgument(words, context);
    const listsDay = shown?.kind === "agenda" && !spansDays(shown.range, zone);
    return listsDay && when?.part && !when.hasDay
      ? { old: `${dayOf(shown.range.start, zone)} ${words}` }
      : target;
  });
  const wish = { ...(event ? borrowing(said, event) : said), targets };
  const asked = /agenda|free|time|convert/.test(last?.intent ?? "");
  // Under a day that is shown, "and Friday?" is in its week, as is "same again on Friday".
  const words =
    (asked && wish.intent === "more") || (wish.again && wish.intent === "book" && !card)
      ? inWeekOf(day, wordsFor(wish, "anchor", "when") ?? "", context)
      : (wordsFor(wish, "anchor", "when") ?? "");
  const at = (when: string) =>
    withWhen({ ...wish, words: { ...wish.words, anchor: undefined } }, when);

  const edits = wish.intent === "change" || (wish.intent === "more" && !asked);
  // Of another event that is named, "its old time" and "Friday at that time" are its own.
  const other =
    eventOf(wish)?.event && !among(event ? [event] : [], subjectIn(wish) ?? "", context).length;
  const former = (other && edits ? FREED : FORMER).test(words) ? focus.was : undefined;
  const dated =
    readWhen(words, context)?.hasDay || (!asked && dayPointedAt(words, day)?.day.equals(day));
  const shows = DEMONSTRATIVE.test(words) && !(other && (dated || FORMER.test(words)));
  const start = zoned(former ?? focus.start, zone);
  // With "again", 一周后 and 再过一天 do not count from today.
  const counted = words.replace(
    wish.again && !wish.words.title ? /(\S个?[天周])[之以]?后/ : /^再过(\S天)$/,
    "隔$1",
  );
  const pointed =
    (!edits || former || shows) &&
    withAntecedent(counted, focus.timed ? start.toPlainDateTime() : start.toPlainDate(), context);
  if (pointed) return at(pointed);
  const near =
    event && beside(wish, event, !card && Boolean(context.calendar.get(event.uid)), context);
  if (near) return near;
  const half = card && last && halfMeant(words, last, context);
  if (half) return at(half);

  const when = readArgument(words, context);
  if (!when || wish.words.anchor) return wish;
  if (words !== wordsFor(wish, "when")) return at(words);
  // "And then dinner at 7" stays on that day, as does "where is the evening one?".
  const subject = subjectIn(wish) ?? wordsFor(wish, "who");
  const stays =
    wish.intent === "book"
      ? (wish.onward ?? (wish.again && !(wish.chinese && wish.words.title))) &&
        subject &&
        event &&
        !among([event], subject, context).length
      : wish.intent.startsWith("agenda.") && asked && !card;
  return stays && !when.hasDay ? at(`${day} ${words}`) : wish;
}
