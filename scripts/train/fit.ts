import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { tagCount, transitionsOf } from "../../lib/understand/learning/tagger";
import {
  breakFeatures,
  forKind,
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
const DROPOUT = 0.12;
/** The share of words that are made strange, as users' own words will be. */
const STRANGE = { intents: 0.15, spans: 0.05 };
const PRUNED_AFTER = 4;
const JOINED = 0.05;
/** Transitions change slowly, so they are worked out again only this often. */
const BATCH = 50;
const KEPT = { intents: 160_000, spans: 280_000, breaks: 15_000 };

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
  const estranged = (tokens: Token[], share: number) =>
    tokens.map((token) => {
      // A Chinese word is about two tokens.
      if (token.time || token.stop || random() >= (token.han ? share / 2 : share)) return token;
      const word = Math.floor(random() * 2 ** 31);
      return { ...token, word, stem: word, head: word, tail: word };
    });
  const variants = createVariants(sentences, random);
  const intents = new Learner(INTENTS.length, 0.2, 1);
  const spans = new Learner(tagCount(LABELS), 0.1, 0.25);
  const breaks = new Learner(2, 0.12, 1);
  const learners = { intents, spans, breaks };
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
      learnClass(
        intents,
        thinned(intentFeatures(estranged(tokens, STRANGE.intents))),
        INTENTS.indexOf(wish.intent),
      );
      // Nothing is done with the words of these.
      if (wish.intent === "other") continue;
      const kind = kindOf(wish.intent);
      const each = spanFeatures(estranged(tokens, STRANGE.spans)).map(({ features, telling }) =>
        thinned(forKind(telling, kind, features)),
      );
      learnTags(
        spans,
        each,
        thinned(forKind(sentenceFeatures(tokens), kind)),
        tagsOf(tokens, wish.spans),
        odds,
      );
    }
  }

  for (let pass = 0; pass < PASSES; pass++) {
    if (pass === PRUNED_AFTER)
      for (const name of ["intents", "spans", "breaks"] as const) learners[name].prune(KEPT[name]);
    const shuffled = sentences
      .map((sentence) => ({ sentence, place: random() }))
      .sort((a, b) => a.place - b.place);
    shuffled.forEach(({ sentence }, at) => {
      for (const learner of Object.values(learners))
        learner.pace = Math.min(1, 2 * (1 - (pass + at / shuffled.length) / PASSES));
      if (at % BATCH === 0)
        odds = transitionsOf(spans).map((row) => Float64Array.from(row, Math.exp));
      learn(variants.varied(sentence));
      if (random() < JOINED) learn(variants.varied(variants.joined(sentence)));
    });
  }
  // With every feature present, the sums would be too large by the share that was hidden.
  const packed = (learner: Learner) => {
    const weights = learner.packed();
    return { ...weights, step: weights.step * (1 - DROPOUT) };
  };
  return { intents: packed(intents), spans: packed(spans), breaks: packed(breaks) };
}
