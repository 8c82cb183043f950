import { unpackWeights } from "../../../lib/understand/learning/packed-weights";
import { kindOf } from "../../../lib/understand/requests/labels";
import { createReader, type Span } from "../../../lib/understand/requests/reader";
import { HERE } from "../lessons";
import { fit } from "./fit";
import { type Sentence, typed } from "./sentences";
import { createVariants } from "./variants";

const BANDS = [0.9, 0.7, 0.5, 0];

/** Trains without some files, and prints how well their sentences are read, by the reader's confidence. */
export function check(sentences: Sentence[], held: RegExp, showMisses: boolean) {
  const { intents, spans, breaks } = fit(sentences.filter(({ file }) => !held.test(file)));
  const reader = createReader({
    intents: unpackWeights(intents),
    spans: unpackWeights(spans),
    breaks: unpackWeights(breaks),
  });
  let draw = 0;
  const { calendarFor } = createVariants(sentences, () => (++draw * 0.618034) % 1);
  const rows = sentences
    .filter(({ file }) => held.test(file))
    .map((sentence) => {
      const { text, wishes } = typed(sentence);
      const read = reader
        .read(text, { ...HERE, calendar: calendarFor(sentence), follows: sentence.follows })
        .flatMap(({ readings }) => readings.slice(0, 1));
      // Where a span is cut in two, or keeps a small word, it means the same.
      const gist = (all: Span[]) =>
        [...new Set(all.map(({ label }) => label))].sort().map((label) => {
          const words = all
            .filter((span) => span.label === label)
            .map(({ from, to }) => text.slice(from, to));
          return `${label}=${words.join(" ").replace(/\b(?:an?|the|my|on|at|for)\b|[\s\p{P}的]/giu, "")}`;
        });
      const [got, wanted] = [read, wishes].map((list) => ({
        kinds: list.map(({ intent }) => kindOf(intent)).join(),
        whole: list
          .map(({ intent, spans }) => `${intent} ${intent === "other" ? "" : gist(spans)}`)
          .join(" ++ "),
      }));
      const chance = Math.min(...read.map((reading) => reading.chance));
      if (showMisses && got?.whole !== wanted?.whole)
        console.log(`${text}\n  ${got?.whole} (${chance.toFixed(2)})\n  ${wanted?.whole}`);
      return { chance, kind: got?.kinds === wanted?.kinds, whole: got?.whole === wanted?.whole };
    });
  for (const least of BANDS) {
    const band = rows.filter(({ chance }) => chance >= least);
    const share = (field: "kind" | "whole") =>
      `${((100 * band.filter((row) => row[field]).length) / band.length).toFixed(1)}%`;
    console.log(
      `Confidence of ${least} or more: ${band.length} sentences, ${share("kind")} of the right kind, ${share("whole")} wholly right`,
    );
  }
}
