import { both, hash, softmax, type Weights } from "./features";

// A linear-chain CRF. Tag 0 is outside any span, 2n+1 begins one with label n, and 2n+2 continues it.

export const tagCount = (labels: readonly string[]) => 2 * labels.length + 1;
export const labelOf = (tag: number) => (tag - 1) >> 1;
export const continues = (tag: number) => tag > 0 && tag % 2 === 0;

/** The weights for what follows a tag are kept as those of one more feature. */
export const afterTag = (tag: number) => both(hash("after"), tag);

/** By the tag before, and then by the tag. */
export function transitionsOf(weights: Weights): Float32Array[] {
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
const MARGIN = 8;
const MAX_PATHS = 12;

/** The likeliest ways to tag the tokens, best first, by beam search. */
export function taggings(scores: Float32Array[], transitions: Float32Array[]) {
  let paths: Path[] = [{ tag: 0, score: 0 }];
  for (const here of scores) {
    const longer: Path[] = [];
    let best = Number.NEGATIVE_INFINITY;
    for (const before of paths) {
      const onward = transitions[before.tag] ?? here;
      for (let tag = 0; tag < here.length; tag++) {
        const score = before.score + (onward[tag] ?? 0) + (here[tag] ?? 0);
        if (score <= best - MARGIN) continue;
        best = Math.max(best, score);
        longer.push({ tag, score, before });
      }
    }
    paths = longer
      .filter(({ score }) => score > best - MARGIN)
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_PATHS);
  }
  const chances = softmax(paths.map(({ score }) => score));
  return paths.map((last, at) => {
    const tags: number[] = [];
    for (let path = last; path.before; path = path.before) tags.push(path.tag);
    return { tags: tags.reverse(), chance: chances[at] ?? 0 };
  });
}
