import { both, hash } from "../learning/features";
import { at, EDGE, general, three, two } from "./features";
import type { Token } from "./tokens";

// Where one wish may end and another begin. After any change here, run `npm run train`.

/** Of the token as the first of another wish. */
export function breakFeatures(tokens: Token[], index: number): number[] {
  const near = (step: number) => general(at(tokens, index + step));
  const [c, b, a, word, x, y] = [near(-3), near(-2), near(-1), near(0), near(1), near(2)];
  const timed = (some: Token[]) => +some.some(({ time }) => time);
  const times = timed(tokens.slice(0, index)) + 2 * timed(tokens.slice(index));
  const features = [
    ...[both(1, word), both(2, a), both(3, x), both(4, y), both(5, b), two(6, a, word)],
    ...[two(7, word, x), two(8, b, a), two(9, x, y), three(10, word, x, y), three(11, c, b, a)],
    ...[two(12, times, word), two(13, times, a), both(14, Math.min(index, 6))],
    ...[both(15, Math.min(tokens.length - index, 8)), two(16, near(-index), word)],
    two(17, near(-index), times),
  ];
  tokens.forEach((token, other) => {
    const pair = two(other < index ? 20 : 21, general(tokens[other - 1] ?? EDGE), general(token));
    features.push(both(other < index ? 22 : 23, general(token)), pair);
  });
  return [...new Set(features)];
}

const JOINS = new Set(
  ["and", "then", "also", "but", "so", "plus", "oh", "&", "+", ..."再顺另还并"].map(hash),
);
/** These join only as a pair: 然 is also in 自然. */
const PAIRS = new Set(["然后", "完了", "同时"].map(([a = "", b = ""]) => both(hash(a), hash(b))));

/** Only these places are weighed, which keeps most sentences quick to read. */
export const possibleBreaks = (tokens: Token[]) =>
  tokens.flatMap(({ word, stop, han, shape }, at) => {
    const before = tokens[at - 1];
    const spaced = han && before?.han && shape % 2;
    const after = tokens[at + 1];
    const joins = JOINS.has(word) || PAIRS.has(both(word, after?.word ?? 0));
    return before && after && !stop && (before.stop || spaced || joins) ? at : [];
  });
