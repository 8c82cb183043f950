import { isChinese } from "../../base/chinese";
import { printAttendees } from "../../calendar/people/attendees";
import { withoutWhens } from "../../time/when";
import type { Label } from "./labels";
import type { Line } from "./lines";
import type { Parts } from "./parts";
import type { Span } from "./reader";

const EDGES = /^(?:[\s\p{P}\p{S}](?<![(（《“"#$]))+|(?:[\s\p{P}\p{S}](?<![)）》”"+]))+$/gu;
const MAX_TITLE = 80;
const MAX_PEOPLE = 6;
/** Below this, a span is not worth taking even for want of a better. */
const LEAST = { place: 0.15, stop: 0.08 };

function tidy(words: string): string {
  const text = words.replace(/\s+/g, " ").replace(EDGES, "");
  const closed = text.replace(/^[“"]([^“”"]*)[”"]?$|^([^“”"]*)[”"]$/, "$1$2");
  return /[(（][^)）]*$/.test(closed) ? closed + (isChinese(closed) ? "）" : ")") : closed;
}

export const bestOf = (parts: Parts, label: Label, least = LEAST.stop) =>
  parts.ranked(label).find(({ score, words }) => score > least && tidy(words));

const holds = (text: string, words: string) => text.toLowerCase().includes(words.toLowerCase());

/** Each once, by its fullest form: "Ines" is "Ines Roth". */
const distinct = (texts: string[]) =>
  texts.filter(
    (text, at) =>
      !texts.some(
        (other, place) => holds(other, text) && (other.length > text.length || place < at),
      ),
  );

/** A venue and the lines of its address are one place. */
function placeOf(parts: Parts, title?: Span): string | undefined {
  // Words that may be either are the title.
  const isOther = ({ at, chance }: Span) => at !== title?.at || chance > 2 * title.chance;
  const best = parts
    .ranked("place")
    .find((span) => span.score > LEAST.place && isOther(span) && /[^a-z]/.test(span.words));
  const likely = parts
    .spans("place")
    .filter((span) => span.line.section !== "quoted" && isOther(span));
  const spans = likely.length ? likely.slice(0, 4) : best ? [best] : [];
  return distinct(spans.map(({ words }) => tidy(words))).join(", ") || undefined;
}

function peopleOf(parts: Parts, title?: Span) {
  // In a line that holds only "Topic: Budget", the first word names a field.
  const isField = ({ line, words }: Span) =>
    line.text.trim().replace(/\s*[:：]\s*/, ":") === `${words}:${title?.words}`;
  const spans = parts
    .spans("who")
    .filter((span) => span.words !== title?.words && !isField(span))
    .slice(0, 4 * MAX_PEOPLE);
  const addressAfter = ({ line, at, words }: Span) =>
    /^"? ?[<(（[]?(?:mailto:)?([\w.+-]+@[\w.-]*\w)/.exec(
      line.text.slice(at - line.offset + words.length),
    )?.[1];
  return distinct(spans.map(({ words }) => tidy(words)))
    .filter(Boolean)
    .slice(0, MAX_PEOPLE)
    .map((name) => ({
      name,
      address: spans
        .filter(({ words }) => holds(name, tidy(words)))
        .map(addressAfter)
        .find(Boolean),
    }));
}

/** What a line says besides its times and some spans, if that will do for a title. */
export function restOf(line: Line, spans: Span[] = []): string | undefined {
  const { text, mentions, offset } = line;
  const own = spans
    .filter((span) => span.line === line)
    .map(({ at, words }) => ({ from: at - offset, to: at - offset + words.length }));
  const rest = withoutWhens(text, [...mentions.map(({ phrase }) => phrase), { spans: own }]);
  const words = tidy(rest.replace(/\b(?:on|at|from|by|in|with)(?=\W{2}| $)/gi, ""));
  // Before a colon and a time it is only a label: "Starts: 9am".
  const isLabel = /^\w+[:：]\W*$/.test(rest);
  return /\p{L}{3}|\p{sc=Han}{2}/u.test(words) && words.length <= MAX_TITLE && !isLabel
    ? words
    : undefined;
}

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** "Lunch" alone says too little, so it gets the person or the place. */
function fuller(title: string, person?: string, place = "") {
  const [venue] = place.split(/[,，]/);
  if (isChinese(title)) return person && title.length < 5 ? `和${person}${title}` : title;
  if (title.includes(" ")) return title;
  return person
    ? `${title} with ${person}`
    : venue && /^(?:the )?\p{Lu}\D+$/u.test(venue) && venue.includes(" ")
      ? `${title} at ${venue}`
      : title;
}

/** @param otherwise the title, if the text gives none. */
export function detailsOf(
  parts: Parts,
  named: Span | undefined,
  travels: boolean,
  otherwise: string,
) {
  const [from, to, number, stay] = (["from", "to", "number", "stay"] as const)
    .map((label) => bestOf(parts, label))
    .map((span) => span && { score: span.score, words: tidy(span.words) });
  const title =
    named && tidy(named.words) ? { score: named.chance, words: tidy(named.words) } : undefined;
  const place = placeOf(parts, named);
  const moving = Math.max(...[from, to, number].map((span) => span?.score ?? 0));
  const staying = stay?.score ?? 0;
  const isTravel = Math.max(moving, staying) > (travels ? (title?.score ?? 0) / 2 : 0.6);
  if (isTravel && stay && staying > moving) {
    const address = distinct([stay.words, ...(place ? [place] : [])]).join(", ");
    return { title: stay.words, place: address, free: true as const };
  }
  if (isTravel) {
    const route = [from?.words, to?.words].filter(Boolean).join(" → ");
    const flies =
      number &&
      parts
        .ranked("number")[0]
        ?.line.text.toLowerCase()
        .includes(`flight ${number.words.toLowerCase()}`);
    const name = [number && (flies ? `Flight ${number.words}` : capital(number.words)), route]
      .filter(Boolean)
      .join(": ");
    return { title: name, place: from?.words ?? place, travels: true };
  }
  const people = peopleOf(parts, named);
  // A booking's only name is often the user's own.
  const met = parts
    .spans("who")
    .some(
      ({ line, at }) =>
        line.section !== "body" ||
        /(?:with |[和与跟]|^)$/.test(line.text.slice(0, at - line.offset)),
    );
  const person = people.length === 1 && met ? people[0]?.name : undefined;
  return {
    title: fuller(capital(title?.words.replace(/^an? /, "") ?? otherwise), person, place),
    place,
    with: printAttendees(people) || undefined,
  };
}
