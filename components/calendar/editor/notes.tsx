import { linkSpans, webAddress } from "../../../lib/calendar/links";

// Google keeps an event's notes as HTML. They are shown as text with their links.

interface Run {
  text: string;
  href?: string;
}

const TAG =
  /<\/?(?:a|b|i|u|p|br|div|span|strong|em|[ou]l|li|table|font|html(?:-blob)?)(?:\s[^<>]*)?\/?>/i;
const BLOCKS = "p, div, li, tr, ul, ol, h1, h2, h3, h4, blockquote";
const BREAK = "\u2029";

function runsIn(node: Node): Run[] {
  if (node instanceof Text) return linkSpans(node.data);
  if (!(node instanceof Element) || node.matches("script, style")) return [];
  if (node.matches("br")) return [{ text: "\n" }];
  const href = node.matches("a") && webAddress(node.getAttribute("href") ?? "");
  if (href) return [{ text: node.textContent || href, href }];
  const inner = [
    ...(node.matches("li") ? [{ text: "• " }] : []),
    ...[...node.childNodes].flatMap(runsIn),
  ];
  return node.matches(BLOCKS) ? [{ text: BREAK }, ...inner, { text: BREAK }] : inner;
}

/** A parsed document runs no script and loads nothing. */
function runsOf(notes: string): Run[] {
  if (!TAG.test(notes)) return linkSpans(notes);
  const runs = runsIn(new DOMParser().parseFromString(notes, "text/html").body);
  return runs.flatMap((run, at) => {
    if (run.text !== BREAK) return run;
    const before = runs[at - 1]?.text;
    return before && before !== BREAK && !before.endsWith("\n") ? { text: "\n" } : [];
  });
}

export const notesAsText = (notes: string) =>
  TAG.test(notes)
    ? runsOf(notes)
        .map(({ text, href }) => (href && !webAddress(text) ? `${text} (${href})` : text))
        .join("")
        .trim()
    : notes;

export const Notes = ({ notes }: { notes: string }) =>
  runsOf(notes).map(({ text, href }, at) =>
    href ? (
      <a key={at} href={href} title={href} target="_blank" rel="noreferrer">
        {text}
      </a>
    ) : (
      text
    ),
  );
