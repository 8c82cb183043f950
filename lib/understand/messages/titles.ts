import { restOf } from "./details";
import type { Line } from "./lines";
import type { Occasion } from "./occasions";
import type { Parts } from "./parts";
import type { Span } from "./reader";

interface Row {
  occasion: Occasion;
  parts: Parts;
}

/** Each row of a list has some title, so where words stand counts for more than what they are. */
const WORDS = 0.35;
const OWN_LINE = 2;
/** What is left of the score of words that another row has taken, or that close the message. */
const TAKEN = 0.3;
const LEAST = 0.1;
/** The chance of words that stand where the other rows have their titles, and were not marked. */
const UNMARKED = 0.05;
/** What a title gains if all the other rows have theirs in the same place. */
const AGREEMENT = 3;
/** A row's lines are this near to its time. */
const REACH = 2;

/** What a line says before any remark, besides its times, places and people. */
function unmarked(line: Line | undefined, { parts }: Row): Span[] {
  const taken = (["place", "who", "repeat", "length"] as const).flatMap(parts.spans);
  const words =
    line?.section === "body" && restOf(line, taken)?.replace(/(?<=.{4})(?: \(|, | @).*/, "");
  return line && words ? [{ line, at: line.offset, label: "title", words, chance: UNMARKED }] : [];
}

/** For each event of a list, its title. The surest rows choose first. */
export function titlesOf(rows: Row[], lines: Line[]): (Span | undefined)[] {
  const timed = new Set(rows.map(({ occasion }) => occasion.line.row));
  const [top, bottom] = [Math.min(...timed), Math.max(...timed)];
  const byRow = new Map(lines.toReversed().map((line) => [line.row, line]));
  const marked = rows.map(({ occasion: { line }, parts }) =>
    parts
      .ranked("title")
      .filter(({ words }) => /\p{L}\W?[\p{L}\d]/u.test(words))
      .map((span) => {
        const step = span.line.row - line.row;
        const astray = timed.has(span.line.row) || span.line.row > bottom + 1;
        const place = step ? (astray ? TAKEN : 1) : OWN_LINE;
        return { span: span as Span, step, score: span.chance ** WORDS * span.link * place };
      }),
  );

  // Lists are regular, so the rows vote on how far from its time a title stands.
  const votes = marked.map((options) => options.toSorted((a, b) => b.score - a.score)[0]);
  const weights = new Map<number, number>();
  for (const vote of votes)
    if (vote && Math.abs(vote.step) <= REACH)
      weights.set(vote.step, (weights.get(vote.step) ?? 0) + vote.span.chance);
  const options = rows.map((row, at) => {
    const agreement = (step: number) =>
      ((weights.get(step) ?? 0) - (votes[at]?.step === step ? votes[at].span.chance : 0)) /
      Math.max(1, rows.length - 1);
    const { line } = row.occasion;
    const spare = [0, ...weights.keys()]
      .filter((step) => !step || (agreement(step) > 0.4 && !timed.has(line.row + step)))
      .flatMap((step) =>
        unmarked(step ? byRow.get(line.row + step) : line, row).map((span) => ({
          span,
          step,
          score: UNMARKED ** WORDS,
        })),
      );
    return [...(marked[at] ?? []), ...spare].map(({ span, step, score }) => ({
      span,
      score: score * (1 + AGREEMENT * Math.max(0, agreement(step))),
    }));
  });

  const taken = new Set<number>();
  // A heading may name every row.
  const isTaken = ({ at, line }: Span) =>
    taken.has(at) && line.row >= top - Number(weights.has(-1) && (weights.get(-1) ?? 0) > 1);
  const best = (at: number) =>
    (options[at] ?? [])
      .map(({ span, score }) => ({ span, score: isTaken(span) ? score * TAKEN : score }))
      .sort((a, b) => b.score - a.score)[0];
  const titles: (Span | undefined)[] = [];
  const sureness = rows.map((_, at) => ({ at, score: best(at)?.score ?? 0 }));
  for (const { at } of sureness.sort((a, b) => b.score - a.score)) {
    const chosen = best(at);
    if (!chosen || chosen.score < LEAST) continue;
    titles[at] = chosen.span;
    taken.add(chosen.span.at);
  }
  return titles;
}
