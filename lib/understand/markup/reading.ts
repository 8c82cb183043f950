import type { PageEvent } from "../page-event";
import { hEvents } from "./h-event";
import { schemaEvents } from "./schema-org";

// This runs inside the page, so it brings no library along.

export interface Reading {
  /** With its line breaks, which the menu's own copy has lost. */
  selected: string;
  title: string;
  text: string;
  marked: PageEvent[];
}

/** One more than a selection may have, so that a longer one is refused and not cut. */
const MAX_TEXT = 50_001;
const MAX_MARKED = 5000;
const MAX_AROUND = 50;

function selectionIn(document: Document): string {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  const field = active as HTMLInputElement | null;
  if (typeof field?.selectionStart !== "number") return document.getSelection?.()?.toString() ?? "";
  return field.type === "password"
    ? ""
    : field.value.slice(field.selectionStart, field.selectionEnd ?? 0);
}

const AROUND =
  "nav, aside, body > header, footer, [role=navigation], [role=banner], [role=contentinfo], [role=complementary], [role=listbox]";

// biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts, with its line breaks
const shownIn = (element?: HTMLElement | null) => element?.innerText ?? "";

/** The page without its menus and side columns. A mail program may keep a hidden `main` for its list. */
function mainText(document: Document): string {
  const main =
    [...document.querySelectorAll<HTMLElement>("main, [role=main]")].findLast(
      (each) => each.checkVisibility?.() ?? true,
    ) ?? document.body;
  return [...(main?.querySelectorAll<HTMLElement>(AROUND) ?? [])]
    .filter(
      (part) => !part.parentElement?.closest("article") && !part.parentElement?.closest(AROUND),
    )
    .slice(0, MAX_AROUND)
    .reduce((text, part) => text.replace(shownIn(part), ""), shownIn(main));
}

export function readDocument(document: Document): Reading {
  const selected = selectionIn(document).trim().slice(0, MAX_TEXT);
  if (selected) return { selected, title: "", text: "", marked: [] };
  return {
    selected,
    title: (document.querySelector("h1")?.textContent?.trim() || document.title).slice(0, 200),
    text: mainText(document).slice(0, MAX_TEXT),
    marked: [...schemaEvents(document), ...hEvents(document)].slice(0, MAX_MARKED),
  };
}
