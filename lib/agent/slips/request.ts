import { holdsWords, wordsIn } from "../../calendar/search";
import type { Here } from "../../time/here";
import { isMoment, readWhens, wordsOf } from "../../time/when";

// What the user's own message holds, for comparing a model's call with it.

/** An id or an ISO time comes from a result or from the model's own reckoning, and cannot be compared word by word. */
export const isWords = (value: string) =>
  !/\d{4}-\d\d-\d\d|^(?:id )?e[a-z\d]{5,7}$/.test(value.trim());

/** The part of a message that an argument is about: the clause that shares the most words with it, and the latest of those. */
export function clauseFor(value: string, asked: string): string {
  const clauses = asked.split(
    /(?<!\b(?:dr|mrs?|ms))[.?!;,]\s+(?!\d{4}|\w+ \d)|[。？！；，]| and (?:then |also )?/i,
  );
  const shared = (clause: string) =>
    wordsIn(value).filter((word) => holdsWords(clause, [word])).length;
  return clauses.reduce((best, clause) => (shared(clause) >= shared(best) ? clause : best));
}

export const momentsIn = (text: string, here: Here) =>
  readWhens(text, here)
    .filter(isMoment)
    .map((when) => ({ when, words: wordsOf(text, when) }));

export const lengthsIn = (text: string, here: Here) =>
  readWhens(text, here).flatMap(({ minutes }) => minutes ?? []);

const NOBODY =
  /^(?:the|an?|my|our|your|his|their|them|him|her|me|us|you|it|that|this|no|some\w*|every\w*|any\w*|zoom|teams)$/i;

/** Whoever follows "with": a capitalised name, or any name that the calendar knows. */
export function personIn(text: string, isKnown: (name: string) => boolean): string | undefined {
  const names = [
    ...text.matchAll(
      /\b(?:[Ww]ith|met(?! with)|seen) ((?:Dr\.? )?\p{L}+(?: \p{Lu}\p{Ll}+(?<!day))?)/gu,
    ),
  ];
  return names
    .map(([, name = ""]) => name)
    .find((name) => !NOBODY.test(name) && (/^\p{Lu}/u.test(name) || isKnown(name)));
}

/** The phrase reader takes "on Friday by an hour" for one phrase, and the hour is no part of an event's name. */
export const withoutLengths = (text: string, here: Here) =>
  text.replace(
    /\b(?:by|for) .{1,30}?(?:hours?|hrs?|h|min\w*|days?|weeks?)\b(?: and (?:a half|\d+ min\w*))?/gi,
    (words) => (momentsIn(words, here).length ? words : ""),
  );

const INTRICACIES = [
  /\b(?:except|but|keep|leave|apart from|other than|instead of|rather than|not (?:the|on|at))\b/i,
  /\b(?:can['’]?t|cannot) do\b|\bdoesn['’]?t (?:work|suit)\b/i,
  /\b(?:(?:day|week|hour|minutes|right|just|straight) (?:after|before)(?! tomorrow| yesterday)|afterwards?|same (?:time|day))\b/i,
  /除了|保留|不是|不行|之后|之前|前一天|后一天/,
];

/** With an exception, or one time counted from another, a right call can differ from the words. */
export const isPlain = (asked: string) => !INTRICACIES.some((pattern) => pattern.test(asked));
