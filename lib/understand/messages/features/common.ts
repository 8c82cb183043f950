import { both } from "../../learning/features";
import type { Token } from "../../requests/tokens";
import { SECTIONS } from "../labels";
import type { Line, Mention } from "../lines";
import { classOf } from "./word-classes";

// What the features of this folder share. Each starts with the number of its template.
// After any change here, run `npm run train`.

export const all = (template: number, ...values: (number | boolean | undefined)[]) =>
  values.reduce<number>((feature, value) => both(feature, Number(value ?? -1)), template);

/** 0, 1, 2, 3 to 4, 5 to 8 and so on, with its sign. */
export const roughly = (count: number, most = 5) =>
  Math.sign(count) * Math.min(most, Math.ceil(Math.log2(Math.abs(count) || 1)) + 1);

export const general = (token?: Token) => (token ? token.time || token.stem : 0);
const MAX_BAG = 40;

/** The words of some tokens. A Chinese word is about two of them. */
export const bag = (template: number, tokens: Token[] = []) =>
  tokens
    .slice(0, MAX_BAG)
    .flatMap(({ time, stem, han }, at) =>
      time ? [] : both(template, han ? both(general(tokens[at - 1]), stem) : stem),
    );

export const classesIn = (template: number, tokens: Token[] = []) => [
  ...new Set(tokens.slice(0, MAX_BAG).map((token) => both(template, classOf(token)))),
];

export const isWord = ({ time, shape, han }: Token) => !time && (han || shape > 7);

/** The nearest words on one side of a place, also in the next lines, and past times and marks. */
export function wordsBeside(
  lines: Line[],
  at: number,
  own: Token[],
  step: 1 | -1,
  count: number,
): Token[] {
  const words = own.filter(isWord).slice(0, count);
  for (let away = 1; away < 4 && words.length < count; away++) {
    const more = lines[at + step * away]?.tokens.filter(isWord) ?? [];
    words.push(...(step < 0 ? more.reverse() : more).slice(0, count - words.length));
  }
  return words;
}

export const sectionOf = (line?: Line) => (line ? SECTIONS.indexOf(line.section) : -1);
/** "Where:" and 地点 lead a line. */
export const leadOf = (line?: Line) => all(0, general(line?.tokens[0]), general(line?.tokens[1]));
export const timesOf = (line?: Line) =>
  line
    ? +line.mentions.some(({ when }) => when.hasDay) +
      2 * +line.mentions.some(({ when, bare }) => when.hasTime && !bare)
    : -1;

/** A line's length, capitals, last mark and times. */
export function lookOf(line?: Line): number {
  if (!line) return 0;
  const words = line.tokens.filter(({ shape, time }) => shape > 7 && !time);
  const capitals = words.filter(({ shape }) => shape > 9).length / (words.length || 1);
  const last = line.tokens.at(-1);
  const size = roughly(line.tokens.length);
  return all(0, size, Math.floor(capitals * 2), last?.stop ? last.word : 0, timesOf(line));
}

/** 0 within a written line, 1 after a line break, and 2 after a blank line. */
export const breakBetween = (before?: Line, after?: Line) =>
  before && after ? after.row - before.row + after.block - before.block : 3;

/** What is known of the whole message, which every line's features draw on. */
export function overviewOf(lines: Line[]) {
  const counts = new Map<number, number>();
  const dates = new Map<string, number>();
  const looks = new Map<number, number>();
  let [days, clocks] = [0, 0];
  for (const line of lines) {
    const { tokens, mentions, section } = line;
    if (mentions.length) looks.set(leadOf(line), (looks.get(leadOf(line)) ?? 0) + 1);
    for (const word of new Set(bagOf(tokens))) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const { when, bare } of mentions) {
      if (bare) continue;
      if (when.hasDay) dates.set(dateOf(when), (dates.get(dateOf(when)) ?? 0) + 1);
      if (section !== "body") continue;
      days += +when.hasDay;
      clocks += +when.hasTime;
    }
  }
  const body = lines.filter(({ section }) => section === "body").flatMap(({ tokens }) => tokens);
  return {
    counts,
    dates,
    looks,
    days,
    clocks,
    opening: body.slice(0, MAX_BAG),
    size: lines.length,
  };
}
export type Overview = ReturnType<typeof overviewOf>;

export const dateOf = ({ start }: Mention["when"]) => `${start.month} ${start.day}`;
export const wordAt = (tokens: Token[], at: number) =>
  tokens[at]?.han ? both(general(tokens[at - 1]), general(tokens[at])) : general(tokens[at]);
const bagOf = (tokens: Token[]) => tokens.map((_, at) => wordAt(tokens, at));

/** Below 0 for a day that is past. One with no year is read as the next to come, so nearly a year ahead. */
export function distanceOf({ when, words }: Mention, now: Temporal.ZonedDateTime): number {
  const { hasDay, start } = when;
  const ahead = hasDay ? (start.year - now.year) * 365 + start.dayOfYear - now.dayOfYear : 1;
  return ahead < 0
    ? -1
    : ahead > 270 && !words.includes(String(start.year))
      ? -2
      : Math.min(ahead, 2);
}

/** Kinds of message in which times have the same roles. */
export const GROUPS = {
  event: 0,
  list: 0,
  trip: 1,
  offer: 2,
  availability: 2,
  change: 3,
  cancel: 4,
  none: 5,
};

/** Training hides the layout or the words now and then, so that each learns to answer alone. */
export interface Views {
  own: number[];
  layout: number[];
  words: number[];
}

export const whole = ({ own, layout, words }: Views) => own.concat(layout, words);
