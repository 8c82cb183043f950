import type { Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { CalendarEvent, Occurrence } from "../../calendar/event";
import { upcoming } from "../../calendar/recurrence/series";
import { holdsWords, mayHold, namesOf } from "../../calendar/search";
import { looseWhen } from "../../time/arguments";
import { readWhens, type When, withoutWhens, wordsOf } from "../../time/when";
import { dayOf } from "../../time/zones";
import { beside, boundIn } from "./bounds";
import { candidates } from "./candidates";
import { byId } from "./event-ids";
import { bestFits, specificWords } from "./matching";

export interface EventMatches {
  matches: Occurrence[];
  /** The words ask for every match, not one of them. */
  all: boolean;
  /** How much of a series the words ask for, if they say. */
  scope?: Scope;
  /** The words fit only in part, so the user must say whether these are meant. */
  unsure?: boolean;
}

const SAYS = {
  first: /\b(?:first|1st|earliest)\b|第一[个场节]|最早的?/i,
  nth: /\b(?:second|2nd|third|3rd|fourth|4th|fifth|5th)\b(?![- ](?:to[- ])?last)|第[二三四五][个场节]/i,
  next: /\b(?:next|upcoming|coming up|(?:still )?to come|still ahead)\b|下一?[个次场节]|最近的|接下来/i,
  last: /\b(?:last|latest|final)\b|最后[一那]?[个场节]?|最晚的?/i,
  following:
    /\b(?:(?:this )?and (?:all )?(?:the )?following|future|from now on|onwards?|going forward|remaining|rest)\b|今后|以后|往后|未来|剩下/i,
  all: /\b(?:all|both|every(?:thing)?|each|(?:the )?(?:whole|entire) series|series|recurring)\b|所有|全部|整个系列|都/i,
  one: /\b(?:only|just|this one|occurrence)\b|只|仅|这一?次/i,
};
const ORDINALS = [/^se|[2二]/i, /^th|[3三]/i, /^fo|[4四]/i, /^fi|[5五]/i];
const PLURAL =
  /\b(?:meetings|mtgs|events|appointments|calls|plans|ones|classes|lessons|sessions)\b/i;
const EXCEPT =
  /,? (?:except(?: for)?|apart from|but(?: not)?|other than|besides) (.+)|[，,]?除了(.+?)(?:[以之]外[，,的]?|[，,]|$)|[，,]([^，,]+)除外/i;
export const REST = /\b(?:rest|remaining|others)\b|剩下|其[他它余]|别的/i;
const NONE = { matches: [], all: false };

export const asksForAll = (text: string) =>
  SAYS.all.test(text) || SAYS.following.test(text) || PLURAL.test(text);

/** The words that name a title or a person. */
export const subjectOf = (text: string) =>
  specificWords(
    Object.values(SAYS).reduce((left, cue) => left.replace(new RegExp(cue, "gi"), " "), text),
  );

interface Query {
  when?: When;
  words: string[];
  /** The text in which to look for "first", "all" and the like. */
  cues: string;
}

/** Ways to read the words, strictest first: "First aid course" is a title before it is "the first". */
function queriesOf(text: string, context: CalendarContext): Query[] {
  const readings = (rest: string, when?: When) => {
    const [loose, literal] = [subjectOf(rest), specificWords(rest)];
    const cued = { when, words: loose, cues: rest };
    return loose.length && literal.length > loose.length
      ? [{ when, words: literal, cues: "" }, cued]
      : [cued];
  };
  const when = looseWhen(text, context);
  if (!when) return readings(text);
  const rest = withoutWhens(text, [when]);
  // A title can hold a time word, as "Friday drinks" does. But "yoga on the 2nd" is not the second yoga.
  return [
    ...readings(rest, when),
    ...readings(text).filter(({ words }) => !holdsWords(rest, words)),
  ];
}

function choose(
  found: Occurrence[],
  { words, cues, when }: Query,
  context: CalendarContext,
): EventMatches {
  const now = context.now.epochMilliseconds;
  const titled = found.filter(({ title }) => specificWords(title).join("") === words.join(""));
  let matches = words.length && titled.length && !/\bwith\b|[和与跟]/i.test(cues) ? titled : found;
  const timed = matches.filter(({ allDay }) => !allDay);
  const ordered = timed.length ? timed : matches;
  const all = asksForAll(cues);
  // "My upcoming call" is one, and "all my upcoming calls" is every one to come.
  const ahead = all && SAYS.next.test(cues.replace(/\bnext\b|下一?[个次场]/i, ""));
  const next = !ahead && SAYS.next.test(cues);
  const onward =
    (!when && (ahead || SAYS.following.test(cues))) ||
    (when && !when.hasTime && (when.limit === "after" || /following|onward|from/i.test(cues)));
  const [nth = ""] = SAYS.nth.exec(cues) ?? [];
  const place = ORDINALS.findIndex((ordinal) => ordinal.test(nth)) + 1;
  const picksOne = SAYS.first.test(cues) || next || SAYS.last.test(cues) || place > 0;
  if (place) matches = ordered.slice(place, place + 1);
  else if (SAYS.last.test(cues)) matches = ordered.slice(-1);
  else if (SAYS.first.test(cues)) matches = ordered.slice(0, 1);
  else if (next) matches = ordered.filter(({ start }) => start >= now).slice(0, 1);
  else {
    // What is over is not meant, beside what is to come. A birthday is no meeting.
    if (matches.some(({ end }) => end > now)) matches = matches.filter(({ end }) => end > now);
    if (!words.length && /meeting|call|会/i.test(cues))
      matches = matches.filter(({ allDay }) => !allDay);
  }
  const single = SAYS.one.test(cues) || picksOne || when !== undefined;
  const scope = onward ? "following" : single ? "this" : SAYS.all.test(cues) ? "all" : undefined;
  // "Standup next week" is each of its dates.
  const dates = when && matches.length > 1 && matches.every(({ uid }) => uid === matches[0]?.uid);
  // "The rest" does not say of what.
  const unsure = (!words.length && !when && REST.test(cues)) || undefined;
  return { matches, all: all || Boolean(dates), scope, unsure };
}

/** "Everything after the dentist tomorrow". Nothing, if no one event is the bound. */
function bounded(text: string, context: CalendarContext): EventMatches | undefined {
  const { set = "", side = "", edge = "" } = boundIn(text) ?? {};
  const when = looseWhen(set, context);
  if (!asksForAll(set) || subjectOf(when ? withoutWhens(set, [when]) : set).length)
    return undefined;
  const day = when ? wordsOf(set, when) : "";
  const named = queriesOf(edge, context)[0]?.words.length;
  const { matches = [], unsure = false } = named
    ? findEvents(`${edge} ${day}`.trim(), context)
    : {};
  const [event, other] = matches;
  // Of a series, 以后 means its later dates.
  if (!event || unsure || (event.rules && /后/.test(side))) return undefined;
  return { matches: beside(event, side, context), all: true, scope: "this", unsure: other && true };
}

function search(text: string, context: CalendarContext): EventMatches {
  const within = bounded(text, context);
  if (within) return within;
  const queries = queriesOf(text, context);
  for (const query of queries) {
    const { when, words } = query;
    const wanted = (event: CalendarEvent) => !words.length || mayHold(event, words);
    for (const group of candidates(when, words.length > 0, context, wanted)) {
      const found = group.filter((event) => holdsWords(namesOf(event), words));
      if (found.length) return choose(found, query, context);
    }
  }
  const query = queries.findLast(({ when }) => when === queries[0]?.when);
  if (!query?.words.length) return NONE;
  // A loose fit by its words comes before one by its clock time alone.
  let [loose, timely]: Occurrence[][] = [];
  for (const group of candidates(query.when, true, context)) {
    const { events, sure } = bestFits(group, text, query.words, context.calendar);
    if (sure) return choose(events, query, context);
    if (events.length) loose ??= events;
    if (group.length && query.when?.hasTime) timely ??= group;
  }
  const guess = loose ?? timely;
  return guess ? { ...choose(guess, query, context), unsure: true } : NONE;
}

/** Those of some events that the words name: "the dentist", "the one at 3". */
export function among(events: Occurrence[], text: string, context: CalendarContext): Occurrence[] {
  const { when, words } = queriesOf(text, context).findLast(
    (query, _, all) => query.when === all[0]?.when,
  ) ?? { words: [] };
  const timely = events.filter((event) => {
    if (!when) return true;
    // "The evening one" is in the evening of its own day.
    const days =
      when.hasDay || when.hasTime
        ? 0
        : when.start.toPlainDate().until(dayOf(event.start, context.zone)).days;
    const own = { ...when, start: when.start.add({ days }), end: when.end?.add({ days }) };
    return [...candidates(own, false, context, ({ uid }) => uid === event.uid)]
      .flat()
      .some(({ key }) => key === event.key);
  });
  if (!words.length) return when ? timely : [];
  const fits = bestFits(timely, text, words, context.calendar);
  return fits.sure ? fits.events : [];
}

/** Finds what an id or the user's own words refer to: "my first meeting with Sam on Friday". */
export function findEvents(written: string, context: CalendarContext): EventMatches {
  const identified = byId(written, context);
  if (identified.length)
    return { matches: identified, all: false, scope: written.includes("@") ? "this" : undefined };
  // "My first Dec 4 meeting" is not on the first of December.
  const text = written.replace(
    /\bfirst(?= [a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?\b(?! ?[ap]m|:))/i,
    "earliest",
  );
  const [clause, ...kept] = EXCEPT.exec(text) ?? [];
  // One search takes one time.
  if (!clause)
    return readWhens(text, context).filter(({ hasDay }) => hasDay).length > 1
      ? { ...search(text, context), unsure: true }
      : search(text, context);
  const found = search(`all ${text.replace(clause, " ")}`, context);
  const [series, other] = found.matches;
  // A series is found by its next date. To spare that one is to take those after it.
  if (series?.rules && !other && found.scope !== "this") {
    const stored = context.calendar.get(series.uid);
    const sparesNext = stored && among([series], kept.join(""), context).length;
    return sparesNext
      ? { ...found, matches: upcoming(stored, series.end, 1, context.zone), scope: "following" }
      : { ...found, unsure: true };
  }
  const spared = kept
    .join("")
    .split(/ and |, ?|[和、]/i)
    .map((words) => among(found.matches, words, context));
  return {
    ...found,
    matches: found.matches.filter((event) => !spared.flat().includes(event)),
    // If what is to be spared cannot be found, it may be among the rest.
    unsure: found.unsure || spared.some((events) => !events.length),
  };
}
