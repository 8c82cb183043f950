import { isChinese } from "../../../lib/base/chinese";
import { LABELS } from "../../../lib/understand/messages/labels";
import type { Example } from "./examples";

const SWAPPED = 0.4;
const FREE = new Set<string>(LABELS.filter((label) => label !== "repeat"));

/** Gives a message other titles, places and people, so that the reader learns their frame. */
export function createVariants(examples: Example[], random: () => number) {
  // Words stand in for others of the same label, script and case.
  const keyOf = (label: string, words: string) =>
    [label, isChinese(words), /^\p{Lu}/u.test(words), /\p{Ll}/u.test(words)].join();
  const pools = new Map<string, string[]>();
  for (const { marks, text } of examples)
    for (const { label, from, to } of marks) {
      const key = keyOf(label, text.slice(from, to));
      pools.get(key)?.push(text.slice(from, to)) ?? pools.set(key, [text.slice(from, to)]);
    }

  return (example: Example): Example => {
    const swaps = new Map<string, string>();
    let [text, reached] = ["", 0];
    const moves: [at: number, by: number][] = [];
    const marks = example.marks.map((mark) => {
      const words = example.text.slice(mark.from, mark.to);
      const pool = FREE.has(mark.label) && pools.get(keyOf(mark.label, words));
      const other = pool && random() < SWAPPED && pool[Math.floor(random() * pool.length)];
      const chosen = swaps.get(words) ?? (other || words);
      swaps.set(words, chosen);
      text += example.text.slice(reached, mark.from) + chosen;
      reached = mark.to;
      moves.push([reached, text.length - reached]);
      return { ...mark, from: text.length - chosen.length, to: text.length };
    });
    const sections = example.sections.map(({ from, section }) => ({
      section,
      from: from + (moves.findLast(([at]) => at <= from)?.[1] ?? 0),
    }));
    return { ...example, text: text + example.text.slice(reached), marks, sections };
  };
}
