import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { tagCount, transitionsOf } from "../../lib/understand/learning/tagger";
import {
  breakFeatures,
  intentFeatures,
  possibleBreaks,
  sentenceFeatures,
  spanFeatures,
} from "../../lib/understand/requests/features";
import { INTENTS, kindOf, LABELS } from "../../lib/understand/requests/labels";
import type { Span } from "../../lib/understand/requests/reader";
import { type Token, tokensOf } from "../../lib/understand/requests/tokens";
import { Learner } from "./learner";
import { learnClass, learnTags } from "./lessons";
import { type Sentence, typed } from "./sentences";
import { createVariants } from "./variants";

const SEED = 1;
const PASSES = 8;
/** The share of features hidden at each step, so that none is leant on alone. */
const DROPOUT = 0.25;
const JOINED = 0.05;
/** Transitions change slowly, so they are worked out again only this often. */
const BATCH = 50;
const KEPT = { intents: 150_000, spans: 250_000, breaks: 15_000 };

export const HERE = {
  now: Temporal.ZonedDateTime.from("2027-01-14T10:00[UTC]"),
  locale: "en-US",
  weekStart: 1,
};

export function tagsOf(tokens: Token[], spans: Span[]): number[] {
  const within = tokens.map(({ from, to }) =>
    spans.find((span) => span.from < to && from < span.to),
  );
  return within.map((span, at) =>
    span ? 2 * LABELS.indexOf(span.label) + (span === within[at - 1] ? 2 : 1) : 0,
  );
}

export function fit(sentences: Sentence[]) {
  const generator = xoroshiro128plus(SEED);
  const random = () => uniformFloat64(generator);
  const thinned = (features: number[]) => features.filter(() => random() > DROPOUT);
  const variants = createVariants(sentences, random);
  const intents = new Learner(INTENTS.length, 0.25);
  const spans = new Learner(tagCount(LABELS), 0.15);
  const breaks = new Learner(2, 0.15);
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
    for (const wish of wishes) {
      const tokens = all.filter(({ from }) => from >= wish.from && from < wish.to);
      learnClass(intents, thinned(intentFeatures(tokens)), INTENTS.indexOf(wish.intent));
      // Nothing is done with the words of these.
      if (wish.intent === "other") continue;
      learnTags(
        spans,
        spanFeatures(tokens, kindOf(wish.intent)).map(thinned),
        thinned(sentenceFeatures(tokens, kindOf(wish.intent))),
        tagsOf(tokens, wish.spans),
        odds,
      );
    }
  }

  for (let pass = 0; pass < PASSES; pass++) {
    const shuffled = sentences
      .map((sentence) => ({ sentence, place: random() }))
      .sort((a, b) => a.place - b.place);
    shuffled.forEach(({ sentence }, at) => {
      if (at % BATCH === 0)
        odds = transitionsOf(spans).map((row) => Float64Array.from(row, Math.exp));
      learn(variants.varied(sentence));
      if (random() < JOINED) learn(variants.varied(variants.joined(sentence)));
    });
  }
  // With every feature present, the sums would be too large by the share that was hidden.
  const packed = (learner: Learner, count: number) => {
    const weights = learner.packed(count);
    return { ...weights, step: weights.step * (1 - DROPOUT) };
  };
  return {
    intents: packed(intents, KEPT.intents),
    spans: packed(spans, KEPT.spans),
    breaks: packed(breaks, KEPT.breaks),
  };
}
