import { both, hash } from "../learning/features";
import type { Kind } from "./labels";
import type { Token } from "./tokens";

// Each feature starts with the number of its template. After any change here, run `npm run train`.

const EDGE: Token = {
  ...{ from: 0, to: 0, word: 0, head: 0, tail: 0, shape: 0, time: 0 },
  ...{ han: false, stop: true, quoted: false, opens: false, known: false },
};
const [TIME, KNOWN] = [hash("<time>"), hash("<known>")];
const NEARBY = 6;

const three = (template: number, a: number, b: number, c: number) =>
  both(both(both(template, a), b), c);
const two = (template: number, a: number, b: number) => both(both(template, a), b);
const general = ({ time, word }: Token) => time || word;

/** The sentence with each run of time words, and of the calendar's words, as one. */
function outlineOf(tokens: Token[]): number[] {
  const words = tokens.map(({ time, known, word }) => (time ? TIME : known ? KNOWN : word));
  return words.filter((word, at) => word !== words[at - 1]);
}

export function intentFeatures(tokens: Token[]): number[] {
  const at = (index: number) => tokens[index] ?? EDGE;
  const outline = outlineOf(tokens);
  const [first, size] = [at(0).word, Math.min(outline.length, 8)];
  const times = tokens.reduce((all, { time, opens }) => (opens ? both(all, time) : all), 0);
  const lastClause = tokens.findLastIndex(({ stop }, index) => stop && index < tokens.length - 1);
  const known = tokens.some((token) => token.known && !token.time) ? 1 : 0;
  const features = [
    1,
    two(2, size, known),
    two(3, times, known),
    two(4, first, known),
    two(5, size, times),
  ];
  tokens.forEach((token, index) => {
    const { word, head, tail, han, time } = token;
    const [before, earlier] = [at(index - 1), at(index - 2)];
    features.push(both(10, word), two(11, before.word, word));
    if (time) {
      features.push(two(12, general(before), time));
      return;
    }
    if (!han) features.push(both(13, head), both(14, tail));
    features.push(three(15, earlier.word, before.word, word), two(16, earlier.word, word));
    features.push(two(17, first, word), two(18, word, times ? 1 : 0));
    if (before.stop) features.push(both(19, word), two(20, word, at(index + 1).word));
    if (lastClause > 0 && index > lastClause)
      features.push(both(21, word), two(22, before.word, word));
    if (size < 4) features.push(both(23, word));
  });
  for (let index = 0; index <= outline.length; index++) {
    const [earlier = 0, before = 0, word = 0] = [
      outline[index - 2],
      outline[index - 1],
      outline[index],
    ];
    features.push(two(30, before, word), three(31, earlier, before, word));
  }
  return [...new Set(features)];
}

/** For each token, where the run of time words around it starts and ends. */
function runsOf(tokens: Token[]) {
  const runs: { first: number; last: number; count: number }[] = [];
  let count = 0;
  tokens.forEach(({ time }, at) => {
    const open = time && tokens[at - 1]?.time ? runs[at - 1] : undefined;
    if (open) open.last = at;
    runs.push(open ?? { first: at, last: at, count: time ? ++count : count });
  });
  return { runs, total: count };
}

export function spanFeatures(tokens: Token[], kind: Kind): number[][] {
  const at = (index: number) => tokens[index] ?? EDGE;
  const { runs, total } = runsOf(tokens);
  const intent = hash(kind);
  const firstKnown = tokens.findIndex(({ known, time }) => known && !time);
  let clause = 0;
  return tokens.map((token, index) => {
    const { word, time, shape, han } = token;
    const [earlier, before, after, later] = [
      at(index - 2),
      at(index - 1),
      at(index + 1),
      at(index + 2),
    ];
    const { first = 0, last = 0, count = 0 } = runs[index] ?? {};
    const [left, right] = [at(first - 1), at(last + 1)];
    if (before.stop) clause = index;
    const known = +before.known + 2 * +token.known + 4 * +after.known;
    const timed = time ? both(time, +token.opens) : 0;
    const side = firstKnown < 0 ? 0 : firstKnown < index ? 1 : 2;
    // These tell most, and mean something else for each kind of request.
    const telling = [
      both(1, +han),
      both(2, word),
      both(3, general(before)),
      both(4, general(after)),
      three(5, before.time, timed, after.time),
      two(6, known, +han),
      three(7, before.shape, shape, after.shape),
      three(8, time, count, total),
      two(9, time, left.word),
      two(10, time, right.word),
      three(11, time, side, +han),
      two(12, Math.min(index - clause, 3), clause ? 1 : 0),
    ];
    const features = [
      ...telling,
      ...telling.map((feature) => both(intent, feature)),
      both(20, earlier.word),
      both(21, later.word),
      two(22, before.word, word),
      two(23, word, after.word),
      two(24, general(earlier), general(before)),
      two(25, general(after), general(later)),
      three(26, general(before), word, general(after)),
      two(27, before.word, shape),
      two(28, word, after.time),
      two(29, before.time, word),
      two(30, +token.quoted, +before.quoted),
      two(31, at(clause).word, time),
      two(32, word, after.shape),
    ];
    if (han)
      features.push(
        three(33, earlier.word, before.word, word),
        three(34, word, after.word, later.word),
      );
    else features.push(both(35, token.head), both(36, token.tail));
    if (time)
      features.push(two(37, at(first - 2).word, left.word), two(38, right.word, at(last + 2).word));
    for (let step = 1; step <= NEARBY; step++) {
      if (first - step >= 0) features.push(two(time ? 40 : 41, intent, general(at(first - step))));
      if (last + step < tokens.length && (time || step < 4))
        features.push(two(time ? 42 : 43, intent, general(at(last + step))));
    }
    return features;
  });
}

/** Of the token as the first of another wish. */
export function breakFeatures(tokens: Token[], index: number): number[] {
  const at = (step: number) => tokens[index + step] ?? EDGE;
  const [c, b, a, word, x, y] = [-3, -2, -1, 0, 1, 2].map((step) => general(at(step))) as [
    number,
    number,
    number,
    number,
    number,
    number,
  ];
  const timed = (some: Token[]) => +some.some(({ time }) => time);
  const times = timed(tokens.slice(0, index)) + 2 * timed(tokens.slice(index));
  const features = [
    ...[both(1, word), both(2, a), both(3, x), both(4, y), both(5, b), two(6, a, word)],
    ...[two(7, word, x), two(8, b, a), two(9, x, y), three(10, word, x, y), three(11, c, b, a)],
    ...[two(12, times, word), two(13, times, a), both(14, Math.min(index, 6))],
    ...[both(15, Math.min(tokens.length - index, 8)), two(16, general(at(-index)), word)],
    two(17, general(at(-index)), times),
  ];
  tokens.forEach((token, other) => {
    const pair = two(other < index ? 20 : 21, general(tokens[other - 1] ?? EDGE), general(token));
    features.push(both(other < index ? 22 : 23, general(token)), pair);
  });
  return [...new Set(features)];
}

const JOINS = new Set(
  ["and", "then", "also", "but", "so", "plus", "oh", "&", "+", ..."再然顺另还并完同"].map(hash),
);

/** Only these places are weighed, which keeps most sentences quick to read. */
export const possibleBreaks = (tokens: Token[]) =>
  tokens.flatMap(({ word, stop, han, shape }, at) => {
    const before = tokens[at - 1];
    const spaced = han && before?.han && shape % 2;
    return before && !stop && at < tokens.length - 1 && (before.stop || spaced || JOINS.has(word))
      ? at
      : [];
  });
