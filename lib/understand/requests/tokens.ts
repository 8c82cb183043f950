import { stemmer } from "stemmer";
import { termOf } from "../../calendar/vocabulary";
import type { TimeContext } from "../../time/here";
import type { Piece, TextSpan } from "../../time/phrases/piece";
import { plain, scan } from "../../time/phrases/scan";
import { both, hash } from "../learning/features";

export interface ReaderContext extends TimeContext {
  calendar: { knows(term: string): boolean };
  /** The message is not the first of its chat. */
  follows?: boolean;
}

/** A word, number, mark or Chinese character, with hashes of what is known about it. */
export interface Token extends TextSpan {
  word: number;
  /** The same for "move" and "moving". */
  stem: number;
  head: number;
  tail: number;
  shape: number;
  han: boolean;
  /** It closes a clause. */
  stop: boolean;
  quoted: boolean;
  /** What the time parser makes of it, or 0. */
  time: number;
  /** It is the first token of what the time parser found. */
  opens: boolean;
  /** A title or a person in the calendar has it. */
  known: boolean;
}

const TOKEN =
  /(\p{Script=Han})|(\d+(?:[:.]\d+)*)|['’](?:s|ll|d|ve|re|m)(?!\p{L})|([\p{Script=Latin}\p{M}]+(?:['’]t(?!\p{L}))?)|\S/giu;
const STOPS = new Set(",.;:!?，。；：！？—–…");
const TITLES = /^(?:mr|mrs|ms|dr|prof|st)$/i;
const QUOTES = new Set("\"“”「」《》'‘’");
const TIME_FIELDS = [
  "date",
  "day",
  "weekday",
  "period",
  "offset",
  "clock",
  "part",
  "minutes",
  "place",
] as const;

const timeOf = (piece: Piece) =>
  both(1 + TIME_FIELDS.findIndex((field) => piece[field] !== undefined), piece.weak ? 1 : 2);

const HOURS = (["clock", "part"] as const).flatMap((field) =>
  [1, 2].map((strength) => both(1 + TIME_FIELDS.indexOf(field), strength)),
);
/** It is part of a clock time or a part of the day. */
export const namesHours = ({ time }: Token) => HOURS.includes(time);

function shapeOf([text, han, number, letters]: RegExpMatchArray, lower: string): number {
  if (!letters) return han ? 1 : number ? 2 : 3;
  if (text === lower) return 4;
  return text.length > 1 && text === text.toUpperCase() ? 5 : 6;
}

const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, Pick<Token, "word" | "stem" | "head" | "tail">>();

function hashesOf(word: string) {
  const known = remembered.get(word);
  if (known) return known;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const hashes = {
    word: hash(word),
    stem: hash(stemmer(word)),
    head: hash(word.slice(0, 4)),
    tail: hash(word.slice(-3)),
  };
  remembered.set(word, hashes);
  return hashes;
}

export function tokensOf(source: string, context: ReaderContext): Token[] {
  const text = plain(source);
  const pieces = scan(text, context);
  const { calendar } = context;
  let [next, quoted] = [0, false];
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const [from, to] = [match.index, match.index + match[0].length];
    const lower = match[0].toLowerCase().replace("’", "'");
    const word = match[2] ? lower.replace(/\d/g, "0") : lower;
    while ((pieces[next]?.to ?? to) <= from) next++;
    const piece = (pieces[next]?.from ?? to) < to ? pieces[next] : undefined;
    const [han, before] = [Boolean(match[1]), tokens.at(-1)];
    const paired = han && Boolean(before?.han) && calendar.knows(text.slice(from - 1, to));
    if (paired && before) before.known = true;
    // An apostrophe after a word closes a quotation, or is none.
    if (QUOTES.has(word)) quoted = !quoted && !(word === "'" && before?.to === from);
    const hashes = hashesOf(word);
    tokens.push({
      from,
      to,
      word: hashes.word,
      stem: hashes.stem,
      head: hashes.head,
      tail: hashes.tail,
      shape: 2 * shapeOf(match, lower) + (before?.to === from ? 0 : 1),
      han,
      stop:
        STOPS.has(word) && !piece && !(word === "." && TITLES.test(text.slice(before?.from, from))),
      quoted: quoted && !QUOTES.has(word),
      time: piece ? timeOf(piece) : 0,
      opens: piece !== undefined && (!before || before.to <= piece.from),
      known: paired || (Boolean(match[3]) && calendar.knows(termOf(lower))),
    });
  }
  return tokens;
}
