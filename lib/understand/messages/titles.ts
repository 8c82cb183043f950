import { restOf } from "./details";
import type { Occasion } from "./occasions";
import type { Parts } from "./parts";
import type { Span } from "./reader";

/** Each row of a list has some title, so where words stand counts for more than what they are. */
const WORDS = 0.35;
const OWN_LINE = 2;
/** What is left of the score of words that another row has taken. */
const TAKEN = 0.3;
const LEAST = 0.1;

/** For each event of a list, its title. The surest rows choose first. */
export function titlesOf(rows: { occasion: Occasion; parts: Parts }[]): (Span | undefined)[] {
  const timed = new Set(rows.map(({ occasion }) => occasion.line.row));
  const options = rows.map(({ occasion, parts }) =>
    parts.ranked("title").map((span) => {
      const own = span.line.row === occasion.line.row;
      const place = own ? OWN_LINE : timed.has(span.line.row) ? TAKEN : 1;
      return { span, score: span.chance ** WORDS * span.link * place };
    }),
  );
  const best = (at: number, taken: Set<number>) =>
    (options[at] ?? [])
      .map(({ span, score }) => ({ span, score: taken.has(span.at) ? score * TAKEN : score }))
      .sort((a, b) => b.score - a.score)[0];
  const [taken, titles]: [Set<number>, (Span | undefined)[]] = [new Set(), []];
  const sureness = rows.map((_, at) => ({ at, score: best(at, taken)?.score ?? 0 }));
  for (const { at } of sureness.sort((a, b) => b.score - a.score)) {
    const chosen = best(at, taken);
    if (!chosen || chosen.score < LEAST) continue;
    titles[at] = chosen.span;
    taken.add(chosen.span.at);
  }
  // A row with words of its own is not named for the list's heading.
  const top = Math.min(...timed) - 1;
  return rows.map(({ occasion: { line }, parts }, at) => {
    const title = titles[at];
    const taken = (["place", "who", "repeat", "length"] as const).flatMap((label) =>
      parts.spans(label),
    );
    const words = (!title || title.line.row < top) && restOf(line, taken);
    return words ? { line, at: line.offset, label: "title", words, chance: 0 } : title;
  });
}
