import type { TextSpan } from "../../time/phrases/piece";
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
const MARGIN = 8;
const MAX_PATHS = 12;

/** Transitions seldom make up for a tag that is this far behind a token's best. */
const REACH = 9;

/** The best paths that go one token further, best first. */
function extended(
  paths: Path[],
  here: number[],
  transitions: number[][],
  joined?: boolean,
): Path[] {
  let most = here[0] as number;
  for (let tag = 1; tag < here.length; tag += 2)
    if ((here[tag] as number) > most) most = here[tag] as number;
  const openings = [0];
  for (let tag = 1; tag < here.length; tag += 2)
    if ((here[tag] as number) > most - REACH) openings.push(tag);
  const longer: Path[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  for (const before of paths) {
    const onward = transitions[before.tag] as number[];
    const count = joined && before.tag ? 0 : openings.length;
    // An open span is first carried on.
    for (let at = before.tag ? -1 : 0; at < count; at++) {
      const tag = at < 0 ? 2 * labelOf(before.tag) + 2 : (openings[at] as number);
      const score = before.score + (onward[tag] as number) + (here[tag] as number);
      if (score <= floor) continue;
      // Kept in order, which is quicker than a sort for so few.
      let place = longer.length;
      for (; place && (longer[place - 1] as Path).score < score; place--)
        longer[place] = longer[place - 1] as Path;
      longer[place] = { tag, score, before };
      if (longer.length > MAX_PATHS) floor = Math.max(floor, (longer.pop() as Path).score);
      if (score - MARGIN > floor) floor = score - MARGIN;
    }
  }
  while ((longer[longer.length - 1] as Path).score < floor) longer.pop();
  return longer;
}

/**
 * The likeliest ways to tag the tokens, best first, by beam search.
 * @param joined the tokens before which no span may end.
 * @param least after the best, less likely ways are left out.
 */
export function taggings(
  scores: number[][],
  transitions: number[][],
  joined: boolean[] = [],
  least = 0,
) {
  let paths: Path[] = [{ tag: 0, score: 0, before: undefined }];
  scores.forEach((here, at) => {
    paths = extended(paths, here, transitions, joined[at]);
  });
  return softmax(paths.map(({ score }) => score))
    .filter((chance, at) => !at || chance >= least)
    .map((chance, at) => {
      const tags: number[] = [];
      for (let path = paths[at]; path?.before; path = path.before) tags.push(path.tag);
      return { tags: tags.reverse(), chance };
    });
}

/** The stretches of text that some tags mark. */
export function spansOf<Label>(tags: number[], tokens: TextSpan[], labels: readonly Label[]) {
  const spans: (TextSpan & { label: Label })[] = [];
  tokens.forEach(({ from, to }, at) => {
    const tag = tags[at] ?? 0;
    if (!tag) return;
    if (continues(tag)) (spans[spans.length - 1] as TextSpan).to = to;
    else spans.push({ label: labels[labelOf(tag)] as Label, from, to });
  });
  return spans;
}
