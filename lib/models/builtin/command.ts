import type { CalendarContext } from "../../calendar/context";
import { findEvents, subjectOf } from "../../scheduling/find-event";
import { knownIn } from "../../scheduling/known-names";
import { isMoment, readWhens, wordsOf } from "../../time/when";
import { peopleIn } from "../../understand/requests/naming";
import { bare } from "./manners";

const BREAK = /(?<=[a-z]{2}[.?!])\s+|。|[,;:] | [-–—] |,? so /g;
/** Stand for an event that was named before. */
const STAND_IN = /\b(?:it(?: off| out of)?|ones?|any)\b(?! (?:meeting|event|call|appointment))/i;
const SHARED = /\b(?:our|we|together)\b/i;
const SPEAKS_OF_PERSON = /^(\S+(?: \S+)?) (?:is|has|can['’]t|cannot|won['’]t)\b/i;

/** Cuts before the clause that opens with the verb, or else before the sentence that holds it. */
function split(written: string, verb: RegExp): [before: string, order: string] {
  const starts = [
    0,
    ...[...written.matchAll(BREAK)].map(({ 0: gap, index }) => index + gap.length),
  ];
  const at =
    starts.find((start) => bare(written.slice(start)).search(verb) === 0) ??
    starts.findLast(
      (start) => start <= written.search(verb) && /[.?!。]\s*$/.test(written.slice(0, start)),
    ) ??
    0;
  const [order = ""] = written.slice(at).split(/(?<=[a-z]{2}[.?!])\s+|。/);
  return [bare(written.slice(0, at).replace(/(?:[\s,;:–—-]|\bso\b)+$/, "")), bare(order)];
}

/** With a known title, the rest of the sentence counts only for which of its events is meant. */
function named(before: string, title: string | undefined, context: CalendarContext): string {
  if (!title || findEvents(before, context).matches.length) return before;
  const rest = before.toLowerCase().replace(title.toLowerCase(), "");
  const days = readWhens(rest, context)
    .filter(isMoment)
    .map((when) => wordsOf(rest, when));
  return [rest.match(/\b(?:first|next|last)\b(?= *$| {2})/)?.[0], title, ...days]
    .filter(Boolean)
    .join(" ");
}

/** The clause that gives the order, with the event, person and day that the words before it named. */
export function command(written: string, verb: RegExp, context: CalendarContext): string {
  const [before, order] = split(written, verb);
  if (!before) return order;
  const known = knownIn(before, context);
  const person = known.people[0] ?? peopleIn(before) ?? SPEAKS_OF_PERSON.exec(before)?.[1];
  const kind = /\b(?:any ?more|no more|need the|need) (?!any\b)([^,]+)/i.exec(before)?.[1];
  let text = order.replace(
    /\b(?:them|him|her)\b/i,
    (word) => person ?? kind ?? known.title ?? word,
  );
  text = text.replace(/\bits (title|name|place|location|room)\b/i, "the $1 of it");
  if (
    STAND_IN.test(text) &&
    !subjectOf(
      text
        .replace(verb, "")
        .replace(/the \w+ of it|it (?:off|out of).*/, "")
        .split(/ (?:to|by|as) (?!come)/i)[0] ?? "",
    ).length
  )
    return text.replace(
      STAND_IN,
      (word) =>
        `${/^any|s$/i.test(word) ? "all " : ""}${kind ?? named(before, known.title, context)}`,
    );
  if (person && SHARED.test(text) && !/\bwith\b/i.test(text))
    text = text.replace(SHARED, `with ${person}`);
  const day = readWhens(before, context).find(isMoment);
  // Only a heading: "Friday: cancel my calls", and not "I'm away on Friday, so move my call".
  const heads = day && !subjectOf(before.replace(wordsOf(before, day), "")).length;
  return heads ? text.replace(verb, (word) => `${word} ${before}`) : text;
}
