import type { TextSpan } from "../../time/phrases/piece";
import { softmax, type Weights } from "../learning/features";
import { continues, labelOf, taggings, transitionsOf } from "../learning/tagger";
import { breakFeatures, intentFeatures, possibleBreaks, spanFeatures } from "./features";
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
const MIN_INTENT = 0.04;
const MIN_BREAK = 0.2;
const KINDS = INTENTS.map(kindOf);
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

function spansOf(tags: number[], tokens: Token[]): Span[] {
  const spans: Span[] = [];
  tokens.forEach(({ from, to }, at) => {
    const [tag = 0, open] = [tags[at], spans.at(-1)];
    const label = LABELS[labelOf(tag)];
    if (open && continues(tag)) open.to = to;
    else if (label) spans.push({ label, from, to });
  });
  return spans;
}

export function createReader({ intents, spans, breaks }: ReaderWeights) {
  const transitions = transitionsOf(spans);

  /** Each kind of request that it may be, with its likeliest intent, best first. */
  function intentsOf(tokens: Token[]) {
    const kinds = new Map<Kind, { intent: Intent; chance: number; most: number }>();
    softmax(intents.scores(intentFeatures(tokens))).forEach((chance, at) => {
      const [intent = "other", kind = "other"] = [INTENTS[at], KINDS[at]];
      const seen = kinds.get(kind) ?? { intent, chance: 0, most: 0 };
      if (chance > seen.most) Object.assign(seen, { intent, most: chance });
      seen.chance += chance;
      kinds.set(kind, seen);
    });
    return [...kinds.values()]
      .filter(({ chance }) => chance >= MIN_INTENT)
      .sort((a, b) => b.chance - a.chance);
  }

  const asksSomething = (tokens: Token[]) =>
    intentsOf(tokens).reduce(
      (sum, { intent, chance }) => sum + (WISHES.has(kindOf(intent)) ? chance : 0),
      0,
    );

  /** A break stands only if there is a wish on each side of it. */
  function split(tokens: Token[]): Token[][] {
    const [best] = possibleBreaks(tokens)
      .map((at) => ({ at, chance: softmax(breaks.scores(breakFeatures(tokens, at)))[1] ?? 0 }))
      .filter(({ chance }) => chance > MIN_BREAK)
      .map(({ at, chance }) => ({ sides: [tokens.slice(0, at), tokens.slice(at)], chance }))
      .map(({ sides, chance }) => ({
        sides,
        chance: sides.reduce((all, side) => all * asksSomething(side), chance),
      }))
      .sort((a, b) => b.chance - a.chance);
    return best && best.chance > 2 * MIN_BREAK ? best.sides.flatMap(split) : [tokens];
  }

  function readingsOf(tokens: Token[]): Reading[] {
    return intentsOf(tokens)
      .flatMap(({ intent, chance }) => {
        const scores = spanFeatures(tokens, kindOf(intent)).map((each) => spans.scores(each));
        return taggings(scores, transitions)
          .filter((tagging, at) => !at || tagging.chance * chance >= MIN_CHANCE)
          .map((tagging) => ({
            intent,
            spans: spansOf(tagging.tags, tokens),
            chance: tagging.chance * chance,
          }));
      })
      .sort((a, b) => b.chance - a.chance);
  }

  return {
    intentOf: (text: string, context: ReaderContext) =>
      intentsOf(tokensOf(text, context))[0]?.intent ?? "other",
    read: (text: string, context: ReaderContext): Clause[] =>
      split(tokensOf(text, context)).map((tokens) => ({
        from: tokens[0]?.from ?? 0,
        to: tokens.at(-1)?.to ?? 0,
        readings: readingsOf(tokens),
      })),
  };
}
