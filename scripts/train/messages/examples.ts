import { readdirSync, readFileSync } from "node:fs";
import type { TextSpan } from "../../../lib/time/phrases/piece";
import { KINDS, type Kind, LABELS, ROLES, SECTIONS } from "../../../lib/understand/messages/labels";
import { oneOf, type Sentence, typed } from "../requests/sentences";

export interface Mark extends TextSpan {
  label: string;
  /** The events that it is about. Left out, it is about all of them. */
  events?: number[];
}

export interface Example {
  file: string;
  kind: Kind;
  text: string;
  marks: Mark[];
  sections: { from: number; section: (typeof SECTIONS)[number] }[];
}

const FOLDER = new URL("../../../training/messages/", import.meta.url);
const MARKUP = /^@@(\w+)\n|⟦([^⟦⟧]+)\|([a-z]+)(?: ([\d,-]+))?⟧/gm;

const numbersIn = (list: string) =>
  list.split(",").flatMap((range) => {
    const [first = 1, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });

function exampleOf(file: string, written: string): Example {
  const [, kind, source = ""] = /^(\w+)\n(.*)$/s.exec(written) ?? [];
  const { marks, sections }: Pick<Example, "marks" | "sections"> = { marks: [], sections: [] };
  let removed = 0;
  const text = source.replace(MARKUP, (whole, section, words = "", label, events, at) => {
    const from = at - removed;
    removed += whole.length - words.length;
    if (section) sections.push({ from, section: oneOf(SECTIONS, section, file) });
    else
      marks.push({
        label: oneOf([...LABELS, ...ROLES], label, file),
        from,
        to: from + words.length,
        events: events && numbersIn(events),
      });
    return words;
  });
  return { file, kind: oneOf(KINDS, kind, file), text: text.trimEnd(), marks, sections };
}

export const readExamples = () =>
  readdirSync(FOLDER)
    .sort()
    .flatMap((file) =>
      readFileSync(new URL(file, FOLDER), "utf8")
        .replaceAll("\r", "")
        .split(/^=== /m)
        .slice(1)
        .map((written) => exampleOf(file, written)),
    );

const SHARED = /^(?:title|name|when|place|who|length|repeat)$/;

/** A typed booking is also a short selection, and these know many more titles. One from later in a chat does not stand alone. */
export const bookingsIn = (sentences: Sentence[]) =>
  sentences.flatMap((sentence): Example | [] => {
    const { text, wishes } = typed(sentence);
    const [{ intent = "", spans = [] } = {}, another] = wishes;
    if (
      sentence.follows ||
      another ||
      intent !== "book" ||
      !spans.every(({ label }) => SHARED.test(label))
    )
      return [];
    const marks = spans.map((span) => ({ ...span, label: span.label.replace("name", "title") }));
    return { file: sentence.file, kind: "event", text, marks, sections: [] };
  });
