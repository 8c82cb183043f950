import type { PageEvent } from "../page-event";
import { isoOf, squeezed } from "./schema-org";

// Read from the page's own DOM. A microformats package would bring a second HTML parser.

const ROOTS = ".h-event, .vevent";
const ANY_ROOT = `${ROOTS}, .h-card, .vcard, .h-adr, .h-entry`;

/** The first property that is the event's own, and not that of a card inside it. */
const own = (event: Element, names: string) =>
  [...event.querySelectorAll(names)].find(
    (element) => element.parentElement?.closest(ANY_ROOT) === event,
  );

const textOf = (element?: Element) =>
  squeezed(
    element?.getAttribute("datetime") ??
      (element?.matches("abbr, .value-title") ? element.getAttribute("title") : null) ??
      element?.getAttribute("value") ??
      element?.textContent ??
      "",
  );

/** A date and its time may stand in separate `value` elements, and an end may leave out its date. */
function timeOf(element: Element | undefined, day = ""): string {
  const parts = [...(element?.querySelectorAll(".value, .value-title") ?? [])].map(textOf);
  const values = parts.length ? parts : [textOf(element)];
  const date = values.find((value) => /^\d{4}-/.test(value));
  const time = values.find((value) => /^\d\d?(?::| ?[ap])/i.test(value));
  const offset = values.find((value) => /^(?:Z$|[+-]\d)/.test(value)) ?? "";
  return isoOf(time ? `${date?.slice(0, 10) ?? day} ${time}${offset}` : (date ?? values[0] ?? ""));
}

export function hEvents(document: Document): PageEvent[] {
  return [...document.querySelectorAll(ROOTS)].map((event) => {
    const start = timeOf(own(event, ".dt-start, .dtstart"));
    return {
      title: textOf(own(event, ".p-name") ?? own(event, ".p-summary, .summary")),
      start,
      end: timeOf(own(event, ".dt-end, .dtend"), start.slice(0, 10)) || undefined,
      place: textOf(own(event, ".p-location, .location")) || undefined,
      notes: textOf(own(event, ".p-description, .e-content, .description")) || undefined,
    };
  });
}
