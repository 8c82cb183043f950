import { both, hash, softmax, type Weights } from "./features";

// A linear-chain CRF. Tag 0 is outside any span, 2n+1 begins one with label n, and 2n+2 continues it.

export const tagCount = (labels: readonly string[]) => 2 * labels.length + 1;
export const labelOf = (tag: number) => (tag - 1) >> 1;
export const continues = (tag: number) => tag > 0 && tag % 2 === 0;

/** The weights for what follows a tag are kept as those of one more feature. */
export const afterTag = (tag: number) => both(hash("after"), tag);

/** By the tag before, and then by the tag. */
export function transitionsOf(weights: Weights): number[][] {
  return Array.from({ length: weights.classes }, (_, before) =>
    weights
      .scores([afterTag(before)])
      .map((score, tag) =>
        continues(tag) && labelOf(tag) !== labelOf(before) ? Number.NEGATIVE_INFINITY : score,
      ),
  );
}

interface Path {
  tag: number;
  score: number;
  before?: Path;
}

/** Paths that are this far behind the best, as a log probability, are given up. */
const MARGIN = 7;
const MAX_PATHS = 8;

/** No transition makes up for a tag that is this far behind a token's best. */
const REACH = 14;

/** The likeliest ways to tag the tokens, best first, by beam search. */
export function taggings(scores: number[][], transitions: number[][]) {
  let paths: Path[] = [{ tag: 0, score: 0 }];
  for (const here of scores) {
    const least = Math.max(...here) - REACH;
    const longer: Path[] = [];
    let floor = Number.NEGATIVE_INFINITY;
    for (let tag = 0; tag < here.length; tag++) {
      const own = here[tag] ?? 0;
      if (own < least && tag) continue;
      for (const before of paths) {
        const score = before.score + (transitions[before.tag]?.[tag] ?? 0) + own;
        if (score <= floor) continue;
        // Kept in order, which is quicker than a sort for so few.
        let place = longer.length;
        for (; place && (longer[place - 1]?.score ?? 0) < score; place--)
          longer[place] = longer[place - 1] as Path;
        longer[place] = { tag, score, before };
        floor = Math.max(
          floor,
          score - MARGIN,
          longer.length > MAX_PATHS ? (longer.pop()?.score ?? floor) : floor,
        );
      }
    }
    paths = longer.filter(({ score }) => score >= floor);
  }
  const chances = softmax(paths.map(({ score }) => score));
  return paths.map((last, at) => {
    const tags: number[] = [];
    for (let path = last; path.before; path = path.before) tags.push(path.tag);
    return { tags: tags.reverse(), chance: chances[at] ?? 0 };
  });
}
