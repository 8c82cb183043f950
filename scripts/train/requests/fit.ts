import { tagCount, transitionsOf } from "../../../lib/understand/learning/tagger";
import { breakFeatures, possibleBreaks } from "../../../lib/understand/requests/breaks";
import {
  forKind,
  intentFeatures,
  sentenceFeatures,
  spanFeatures,
} from "../../../lib/understand/requests/features";
import { INTENTS, kindOf, LABELS } from "../../../lib/understand/requests/labels";
import { tokensOf } from "../../../lib/understand/requests/tokens";
import { Learner } from "../learner";
import { HERE, learnClass, learnTags, tagsOf } from "../lessons";
import { noise } from "../noise";
import { type Sentence, typed } from "./sentences";
import { createVariants } from "./variants";

const SEED = 1;
/** Weights depend on the order of the sentences, so those of several runs are averaged. */
const RUNS = 3;
/** For each run, and again for their average once it is pruned. */
const PASSES = 4;
/** The share of features hidden at each step, so that none is leant on alone. */
const DROPOUT = 0.17;
/** The share of words that are made strange, as users' own words will be. */
const STRANGE = { intents: 0.15, spans: 0.05 };
/** An event's name among unknown words must not read as one of these, so this share is also taught that way, as off topic. */
const [SWEEPING, VERBLESS] = [/^(?:cancel|replan)$/, 0.07];
/** How often a sentence is taught as a later message. Any request may come late in a chat, but little else does. */
const FOLLOWS = { marked: 0.9, request: 0.25, other: 0.08 };
const JOINED = 0.05;
/** Transitions change slowly, so they are worked out again only this often. */
const BATCH = 50;
const KEPT = { intents: 160_000, spans: 280_000, breaks: 15_000 };

const PARTS = ["intents", "spans", "breaks"] as const;

const untaught = () => ({
  intents: new Learner(INTENTS.length, 0.2, 1),
  spans: new Learner(tagCount(LABELS), 0.1, 0.25),
  breaks: new Learner(2, 0.12, 1),
});

/** @param pace how fast to learn, by the share of the passes that is done. */
function teach(
  learners: ReturnType<typeof untaught>,
  sentences: Sentence[],
  seed: number,
  pace: (done: number) => number,
) {
  const { random, thinned, estranged, shuffled } = noise(seed, DROPOUT);
  const variants = createVariants(sentences, random);
  const { intents, spans, breaks } = learners;
  let odds: Float64Array[] = [];

  function learn(sentence: Sentence) {
    const { text, wishes } = typed(sentence);
    const all = tokensOf(text, { ...HERE, calendar: variants.calendarFor(sentence) });
    for (const at of possibleBreaks(all))
      learnClass(
        breaks,
        thinned(breakFeatures(all, at)),
        +wishes.some(({ from }) => from === all[at]?.from),
      );
    const later = sentence.follows ? "marked" : wishes[0]?.intent === "other" ? "other" : "request";
    const follows = random() < FOLLOWS[later];
    for (const wish of wishes) {
      const tokens = all.filter(({ from }) => from >= wish.from && from < wish.to);
      learnClass(
        intents,
        thinned(intentFeatures(estranged(tokens, STRANGE.intents), follows)),
        INTENTS.indexOf(wish.intent),
      );
      if (SWEEPING.test(wish.intent) && random() < VERBLESS) {
        const strange = estranged(tokens, 2);
        const bare = tokens.map((token, at) =>
          wish.spans.some(({ from, to }) => from <= token.from && token.from < to)
            ? token
            : (strange[at] ?? token),
        );
        learnClass(intents, thinned(intentFeatures(bare, false)), INTENTS.indexOf("other"));
      }
      // Nothing is done with the words of these.
      if (wish.intent === "other") continue;
      const kind = kindOf(wish.intent);
      const each = spanFeatures(estranged(tokens, STRANGE.spans)).map(
        ({ features, telling, clause = [] }) =>
          thinned(forKind(telling, kind, [...features, ...clause])),
      );
      learnTags(
        spans,
        each,
        thinned(forKind(sentenceFeatures(tokens, follows), kind)),
        tagsOf(tokens, wish.spans, LABELS),
        odds,
      );
    }
  }

  for (let pass = 0; pass < PASSES; pass++)
    shuffled(sentences).forEach((sentence, at) => {
      for (const name of PARTS) learners[name].pace = pace((pass + at / sentences.length) / PASSES);
      if (at % BATCH === 0)
        odds = transitionsOf(spans).map((row) => Float64Array.from(row, Math.exp));
      learn(variants.varied(sentence));
      if (random() < JOINED) learn(variants.varied(variants.joined(sentence)));
    });
}

export function fit(sentences: Sentence[]) {
  const mean = untaught();
  for (let run = 1; run <= RUNS; run++) {
    const learners = untaught();
    teach(learners, sentences, SEED + run, () => 1);
    for (const name of PARTS) mean[name].absorb(learners[name], 1 / RUNS);
  }
  for (const name of PARTS) mean[name].prune(KEPT[name]);
  teach(mean, sentences, SEED, (done) => 1 - done);
  const packed = (learner: Learner) => learner.packed(1 - DROPOUT);
  return { intents: packed(mean.intents), spans: packed(mean.spans), breaks: packed(mean.breaks) };
}
