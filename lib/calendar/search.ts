import { isChinese } from "../base/chinese";
import type { Interval } from "../time/zones";
import type { Calendar, Listing } from "./calendar";
import type { CalendarEvent, Details } from "./event";
import { partsOf } from "./event";
import { peopleOf } from "./people/attendees";

const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Words, with runs of Chinese kept apart from Latin ones. */
export const wordsIn = (text: string): string[] =>
  fold(text)
    .replace(/['’]s\b/g, "")
    .match(/\p{Script=Han}+|[^\p{Script=Han}\s\p{P}\p{S}]+/gu) ?? [];

const singular = (word: string) => (word.length > 3 ? word.replace(/s$/, "") : word);

/** Whole words only, so "Al" does not find "Alice". "standup" finds "stand-up", and the reverse. */
export function holdsWords(text: string, wanted: string[]): boolean {
  const folded = fold(text);
  const words = wordsIn(text);
  const known = new Set(
    [...words, ...words.map((word, at) => word + (words[at + 1] ?? ""))].map(singular),
  );
  const has = (word: string) =>
    isChinese(word) ? folded.includes(word) : known.has(singular(word));
  return wanted.every(
    (word, at) =>
      has(word) || has(word + (wanted[at + 1] ?? "")) || has((wanted[at - 1] ?? "") + word),
  );
}

export const namesOf = (details: Details) => [details.title, ...peopleOf(details)].join(" , ");

/** A quick test that rules out most events before their words are split. */
export function mayHold(event: CalendarEvent, wanted: string[], textOf = namesOf): boolean {
  const text = fold(partsOf(event).map(textOf).join()).replace(/[\s\p{P}]/gu, "");
  return wanted.every((word) => text.includes(singular(word)));
}

export const allTextOf = (details: Details) =>
  [
    namesOf(details),
    ...(details.attendees ?? []).map(({ address }) => address),
    details.location,
    details.notes,
  ].join(" , ");

/** The occurrences in a range, narrowed to those that hold every word of `query`. */
export function searchBetween(
  calendar: Calendar,
  range: Interval,
  viewer: string,
  query = "",
): Listing {
  const words = wordsIn(query);
  if (!words.length) return calendar.between(range, viewer);
  const { occurrences, omitted } = calendar.between(range, viewer, (event) =>
    mayHold(event, words, allTextOf),
  );
  return {
    occurrences: occurrences.filter((found) => holdsWords(allTextOf(found), words)),
    omitted,
  };
}
