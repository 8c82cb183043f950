import type { TextSpan } from "../../time/phrases/piece";
import { softmax, type Weights } from "../learning/features";
import { spansOf, taggings, transitionsOf } from "../learning/tagger";
import { breakFeatures, possibleBreaks } from "./breaks";
import { forKind, intentFeatures, sentenceFeatures, spanFeatures } from "./features";
import { INTENTS, type Intent, type Kind, kindOf, LABELS, type Label } from "./labels";
import { type ReaderContext, type Token, tokensOf } from "./tokens";

export interface Span extends TextSpan {
  label: Label;
}

export interface Reading {
  intent: Intent;
  spans: Span[];
  chance: number;
}

/** The part of a message that holds one wish, with its likely readings, best first. */
export interface Clause extends TextSpan {
  readings: Reading[];
}

export type ReaderWeights = Record<"intents" | "spans" | "breaks", Weights>;

/** Less likely readings are left out. */
const MIN_CHANCE = 0.01;
const MIN_INTENT = 0.06;
/** How likely a second wish must be, for a message to be split. */
const BREAKS = { usual: 0.4, eager: 0.05, never: 1 };
export type Splitting = keyof typeof BREAKS;
/** For each kind, the places of its intents. */
const KINDS = [...new Set(INTENTS.map(kindOf))].map((kind) =>
  INTENTS.flatMap((intent, at) => (kindOf(intent) === kind ? at : [])),
);
/** People go off topic less often than the training sentences do. */
const PRIORS = INTENTS.map((intent) => (intent === "other" ? -0.5 : 0));
const WISHES = new Set<Kind>([
  "book",
  "change",
  "cancel",
  "swap",
  "free",
  "agenda",
  "time",
  "convert",
]);

export function createReader({ intents, spans, breaks }: ReaderWeights) {
  const transitions = transitionsOf(spans);

  /** Each kind of request that it may be, with its likeliest intent, best first. */
  function intentsOf(tokens: Token[], follows = false) {
    const chances = softmax(intents.scores(intentFeatures(tokens, follows), PRIORS));
    const kinds: { intent: Intent; chance: number }[] = [];
    for (const members of KINDS) {
      let [chance, best] = [0, members[0] ?? 0];
      for (const at of members) {
        chance += chances[at] ?? 0;
        if ((chances[at] ?? 0) > (chances[best] ?? 0)) best = at;
      }
      if (chance >= MIN_INTENT) kinds.push({ intent: INTENTS[best] ?? "other", chance });
    }
    return kinds.sort((a, b) => b.chance - a.chance);
  }

  const asksSomething = (tokens: Token[]) =>
    intentsOf(tokens).reduce(
      (sum, { intent, chance }) => sum + (WISHES.has(kindOf(intent)) ? chance : 0),
      0,
    );

  /** A break stands only if there is a wish on each side of it. */
  function split(tokens: Token[], least: number): Token[][] {
    const [best] = possibleBreaks(tokens)
      .map((at) => ({ at, chance: softmax(breaks.scores(breakFeatures(tokens, at)))[1] ?? 0 }))
      .filter(({ chance }) => chance > least)
      .map(({ at, chance }) => ({ sides: [tokens.slice(0, at), tokens.slice(at)], chance }))
      .map(({ sides, chance }) => ({
        sides,
        chance: sides.reduce((all, side) => all * asksSomething(side), chance),
      }))
      .sort((a, b) => b.chance - a.chance);
    return best && best.chance > least
      ? best.sides.flatMap((side) => split(side, Math.max(least, BREAKS.usual)))
      : [tokens];
  }

  function readingsOf(tokens: Token[], follows = false): Reading[] {
    const readings: Reading[] = [];
    // "An hour and a half" is one thing.
    const joined = tokens.map(({ time, opens, han }) => Boolean(time) && !opens && !han);
    const sentence = sentenceFeatures(tokens, follows);
    const each = spanFeatures(tokens);
    for (const { intent, chance } of intentsOf(tokens, follows)) {
      const kind = kindOf(intent);
      // Nothing is done with the words of these.
      if (kind === "other") {
        readings.push({ intent, spans: [], chance });
        continue;
      }
      const overall = spans.scores(forKind(sentence, kind));
      let shared = overall;
      const scores = each.map(({ features, telling, clause }, at) => {
        if (clause && clause !== each[at - 1]?.clause) shared = spans.scores(clause, overall);
        return spans.scores(forKind(telling, kind, features), shared);
      });
      for (const tagging of taggings(scores, transitions, joined, MIN_CHANCE / chance))
        readings.push({
          intent,
          spans: spansOf(tagging.tags, tokens, LABELS),
          chance: tagging.chance * chance,
        });
    }
    return readings.sort((a, b) => b.chance - a.chance);
  }

  return {
    intentOf: (text: string, context: ReaderContext) =>
      intentsOf(tokensOf(text, context))[0]?.intent ?? "other",
    read: (text: string, context: ReaderContext, splitting: Splitting = "usual"): Clause[] =>
      split(tokensOf(text, context), BREAKS[splitting]).map((tokens) => ({
        from: tokens[0]?.from ?? 0,
        to: tokens.at(-1)?.to ?? 0,
        readings: readingsOf(tokens, context.follows),
      })),
  };
}
