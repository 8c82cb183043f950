import { both, hash } from "../learning/features";
import { at, general, three, two } from "./features";
import type { Token } from "./tokens";

// Where one wish may end and another begin. After any change here, run `npm run train`.

const isTime = ({ time }: Token) => time;

/** Of the token as the first of another wish. */
export function breakFeatures(tokens: Token[], index: number): number[] {
  const [c = 0, b = 0, a = 0, word = 0, x = 0, y = 0] = [-3, -2, -1, 0, 1, 2].map((step) =>
    general(at(tokens, index + step)),
  );
  const times = +tokens.slice(0, index).some(isTime) + 2 * +tokens.slice(index).some(isTime);
  const first = general(at(tokens, 0));
  const features = [both(1, word), both(2, a), both(3, x), both(4, y), both(5, b), two(6, a, word)];
  features.push(two(7, word, x), two(8, b, a), two(9, x, y), three(10, word, x, y));
  features.push(three(11, c, b, a), two(12, times, word), two(13, times, a));
  features.push(both(14, Math.min(index, 6)), both(15, Math.min(tokens.length - index, 8)));
  features.push(two(16, first, word), two(17, first, times));
  tokens.forEach((token, other) => {
    const pair = two(other < index ? 20 : 21, general(at(tokens, other - 1)), general(token));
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
export function possibleBreaks(tokens: Token[]): number[] {
  const places: number[] = [];
  for (let index = 1; index < tokens.length - 1; index++) {
    const { word, stop, han, shape } = at(tokens, index);
    const before = at(tokens, index - 1);
    const spaced = han && before.han && shape % 2;
    const joins = JOINS.has(word) || PAIRS.has(both(word, at(tokens, index + 1).word));
    if (!stop && (before.stop || spaced || joins)) places.push(index);
  }
  return places;
}
