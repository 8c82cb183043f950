// One step of gradient ascent on the likelihood of one example.
import type { TextSpan } from "../../lib/time/phrases/piece";
import { softmax } from "../../lib/understand/learning/features";
import { afterTag } from "../../lib/understand/learning/tagger";
import type { Learner } from "./learner";

/** When every example is read. */
export const HERE = {
  now: Temporal.ZonedDateTime.from("2027-01-14T10:00[UTC]"),
  locale: "en-US",
  weekStart: 1,
};

export function tagsOf(
  tokens: TextSpan[],
  spans: (TextSpan & { label: string })[],
  labels: readonly string[],
): number[] {
  const within = tokens.map(({ from, to }) =>
    spans.find((span) => span.from < to && from < span.to),
  );
  return within.map((span, at) =>
    span ? 2 * labels.indexOf(span.label) + (span === within[at - 1] ? 2 : 1) : 0,
  );
}

/** @returns the class that it would have chosen. */
export function learnClass(learner: Learner, features: number[], truth: number) {
  const chances = softmax(learner.scores(features));
  learner.learn(
    features,
    chances.map((chance, at) => +(at === truth) - chance),
  );
  return chances.indexOf(Math.max(...chances));
}

/** Tags less likely than this, so far, are not followed, unless they are the true ones. */
const NEGLIGIBLE = 5e-4;

/** The chance of each tag at each token, given the tokens up to it. */
function forwards(scores: number[][], odds: Float64Array[], truth: number[]) {
  let before = new Float64Array(odds.length);
  before[0] = 1;
  return scores.map((each, at) => {
    const here = Float64Array.from(softmax(each));
    const live: number[] = [];
    const forward = new Float64Array(odds.length);
    let sum = 0;
    for (let from = 0; from < odds.length; from++) {
      const chance = before[from] ?? 0;
      if (chance < NEGLIGIBLE && from !== (truth[at - 1] ?? 0)) continue;
      const onward = odds[from] ?? here;
      live.push(from);
      for (let tag = 0; tag < forward.length; tag++) {
        const reached = chance * (onward[tag] ?? 0) * (here[tag] ?? 0);
        forward[tag] = (forward[tag] ?? 0) + reached;
        sum += reached;
      }
    }
    for (let tag = 0; tag < forward.length; tag++) forward[tag] = (forward[tag] ?? 0) / sum;
    const step = { here, before, live, sum, forward };
    before = forward;
    return step;
  });
}

/** By the forward-backward algorithm. @param odds the exponentials of the transition weights. */
export function learnTags(
  learner: Learner,
  features: number[][],
  shared: number[],
  truth: number[],
  odds: Float64Array[],
) {
  const start = learner.scores(shared);
  const summed = new Float64Array(odds.length);
  const steps = forwards(
    features.map((each) => learner.scores(each, start)),
    odds,
    truth,
  );
  const errors = new Float64Array(odds.length);
  let later = new Float64Array(odds.length).fill(1);
  for (const [at, { here, before, live, sum, forward }] of [...steps.entries()].reverse()) {
    for (let tag = 0; tag < errors.length; tag++)
      errors[tag] = +(tag === truth[at]) - (forward[tag] ?? 0) * (later[tag] ?? 0);
    learner.learn(features[at] ?? [], errors);
    for (let tag = 0; tag < errors.length; tag++)
      summed[tag] = (summed[tag] ?? 0) + (errors[tag] ?? 0);
    const backward = new Float64Array(odds.length);
    const trulyBefore = truth[at - 1] ?? 0;
    for (const from of live) {
      const onward = odds[from] ?? later;
      for (let tag = 0; tag < errors.length; tag++) {
        const pair = ((later[tag] ?? 0) * (onward[tag] ?? 0) * (here[tag] ?? 0)) / sum;
        backward[from] = (backward[from] ?? 0) + pair;
        errors[tag] = +(from === trulyBefore && tag === truth[at]) - pair * (before[from] ?? 0);
      }
      learner.learn([afterTag(from)], errors);
    }
    later = backward;
  }
  learner.learn(shared, summed);
}
