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
const MARGIN = 6;
const MAX_PATHS = 12;

/** Transitions seldom make up for a tag that is this far behind a token's best. */
const REACH = 6;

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

/**
 * For each token the chance of each tag, by the forward-backward algorithm.
 * @param odds the exponentials of the transitions.
 */
export function tagChances(scores: number[][], odds: number[][]): number[][] {
  const own = scores.map(softmax);
  const scaled = (values: number[]) => {
    const sum = values.reduce((total, value) => total + value, 0);
    return values.map((value) => value / sum);
  };
  const sumOver = (value: (tag: number) => number) => {
    let sum = 0;
    for (let tag = 0; tag < odds.length; tag++) sum += value(tag);
    return sum;
  };
  const odd = (from: number, to: number) => (odds[from] as number[])[to] as number;
  let before = odds.map((_, tag) => Number(!tag));
  const forwards = own.map((here) => {
    before = scaled(
      here.map(
        (chance, to) => chance * sumOver((from) => (before[from] as number) * odd(from, to)),
      ),
    );
    return before;
  });
  let later = odds.map(() => 1);
  for (let at = own.length - 1; at >= 0; at--) {
    const next = (own[at] as number[]).map((chance, tag) => chance * (later[tag] as number));
    forwards[at] = scaled(
      (forwards[at] as number[]).map((chance, tag) => chance * (later[tag] as number)),
    );
    later = scaled(odds.map((_, from) => sumOver((to) => odd(from, to) * (next[to] as number))));
  }
  return forwards;
}

/** A token belongs to a span while its chance is this share of the span's best. */
const EDGE = 0.45;

/** The stretches of tokens that may have a label, each grown from its likeliest token. */
export function likelySpans(chances: number[][], label: number, least: number) {
  const opens = chances.map((tags) => tags[2 * label + 1] ?? 0);
  const within = chances.map((tags, at) => (opens[at] ?? 0) + (tags[2 * label + 2] ?? 0));
  const peaks = within.flatMap((chance, at) => (chance > least ? { chance, at } : []));
  const taken = new Set<number>();
  return peaks
    .sort((a, b) => b.chance - a.chance)
    .flatMap(({ chance, at }) => {
      // The slope of a likelier span is no span of its own.
      const beside = taken.has(at) || taken.has(at - 1) || taken.has(at + 1);
      taken.add(at);
      if (beside) return [];
      const joins = (other: number) => !taken.has(other) && (within[other] ?? 0) > EDGE * chance;
      let [first, last] = [at, at];
      while (joins(first - 1)) taken.add(--first);
      while (joins(last + 1)) taken.add(++last);
      return { first, last, chance };
    });
}
