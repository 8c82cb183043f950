import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { TimeContext } from "../time/here";
import { readWhen } from "../time/when";
import type { Reading } from "./markup/reading";
import { fitted, readMessage } from "./messages/read";
import type { PageEvent } from "./page-event";
import type { Selection } from "./selection";

export const MAX_TEXT = 50_000;

function checkLength(text: string) {
  if (text.length > MAX_TEXT)
    throw new Problem(
      t`That is longer than ${MAX_TEXT.toLocaleString("en")} characters. Use a shorter part of it.`,
    );
}

/** The selection with what it says, unless markup has already told that. */
export function understood(selection: Selection, here: TimeContext): Selection {
  if (selection.events || selection.image) return selection;
  checkLength(selection.text);
  return { ...selection, ...readMessage(selection.text, selection.title, here) };
}

/** Code reads a whole page, so that no model is sent what the user did not select. */
export const needsNoModel = ({ text, image }: Selection) => !text && !image;

/** Whatever markup holds that has a real date. Those to come go first. */
export function markedEvents(marked: PageEvent[], title: string, here: TimeContext) {
  const read = (words = "") => {
    const when = readWhen(words, here);
    return when?.hasDay && !when.impossible ? when : undefined;
  };
  const seen = new Set<string>();
  const dated = marked.flatMap((event) => {
    const [start, end] = [read(event.start), read(event.end)];
    const name = `${event.title} ${start?.start}`;
    if (!start || seen.has(name)) return [];
    seen.add(name);
    // An end that is before the start, or of another kind, is a slip in the markup.
    const ends = end && end.hasTime === start.hasTime && end.start.since(start.start).sign >= 0;
    const past = (end ?? start).start.toPlainDate().since(here.now.toPlainDate()).sign < 0;
    return [
      { past, event: { ...event, title: event.title || title, end: ends ? event.end : undefined } },
    ];
  });
  const events = dated.sort((a, b) => Number(a.past) - Number(b.past)).map(({ event }) => event);
  return events.length ? fitted(events, []) : undefined;
}

/** What a page's markup holds; failing that, what its main text does. */
export function onPage({ marked, text, title }: Omit<Reading, "selected">, here: TimeContext) {
  const found = markedEvents(marked, title, here);
  if (found) return found;
  checkLength(text);
  return { ...readMessage(text, title, here), sections: undefined };
}

/** The text by its sections. A forwarded mail has two of some. */
export const sectionsOf = ({ text, sections = [] }: Selection) =>
  sections.map(({ section, from }, at) => ({
    section,
    text: text.slice(from, sections[at + 1]?.from).trim(),
  }));
