import { readdirSync, readFileSync } from "node:fs";
import { INTENTS, type Intent, LABELS, type Label } from "../../../lib/understand/requests/labels";

export interface Stretch {
  text: string;
  label?: Label;
}

export interface Wish {
  intent: Intent;
  stretches: Stretch[];
}

export interface Sentence {
  file: string;
  chinese: boolean;
  /** It is not the first message of its chat. */
  follows: boolean;
  wishes: Wish[];
}

const FOLDER = new URL("../../../training/requests/", import.meta.url);

export function oneOf<Name extends string>(
  names: readonly Name[],
  name: string | undefined,
  line: string,
) {
  const found = names.find((each) => each === name);
  if (!found) throw new Error(`There is no “${name}”, in: ${line}`);
  return found;
}

function wishOf(line: string): Wish {
  const [, intent, text = ""] = /^(.*?)\|(.*)$/.exec(line) ?? [];
  const stretches = text.split(/(\[[^[\]]+\]\(\w+\))/).map((part): Stretch => {
    const [, words, label] = /^\[(.+)\]\((\w+)\)$/.exec(part) ?? [];
    return words ? { text: words, label: oneOf(LABELS, label, line) } : { text: part };
  });
  return { intent: oneOf(INTENTS, intent, line), stretches };
}

export function readSentences(): Sentence[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), "utf8")
        .split(/\r?\n/)
        .filter((line) => line && !line.startsWith("#"))
        .map((line) => ({
          file,
          chinese: file.startsWith("zh"),
          follows: line.startsWith("> "),
          wishes: line.replace(/^> /, "").split(" ++ ").map(wishOf),
        })),
    );
}

/** The sentence as it would be typed, with where each wish and span stands. */
export function typed({ wishes, chinese }: Sentence) {
  let text = "";
  const placed = wishes.map(({ intent, stretches }) => {
    if (text && !(chinese && /\p{P}$/u.test(text))) text += " ";
    const from = text.length;
    const spans = stretches.flatMap(({ text: words, label }) => {
      text += words;
      return label ? { label, from: text.length - words.length, to: text.length } : [];
    });
    return { intent, spans, from, to: text.length };
  });
  return { text, wishes: placed };
}
