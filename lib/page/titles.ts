import { GAP, nameParts, placeIn, tidy } from "../builtin/naming";
import { OCCASION } from "../builtin/words";
import { withoutWhens } from "../time/when";
import type { Line } from "./lines";

const MAX_TITLE = 80;
const STOP = String.raw`(?= (?:on|at|in|this|next|is|are|has|will|from|starts|takes|for \u2063)\b|\s*[\u2063,.!?:;(—–]|$)`;
const english = (lead: string) =>
  new RegExp(String.raw`\b(?:${lead}) (?:the |our |an? |my |your )?([^\u2063]{3,70}?)${STOP}`, "i");

/** How messages name what they are about, the surest first. */
const NAMINGS = [
  /[“"《「]([^”"》」]{3,70})[”"》」]/,
  english(
    "invit(?:ed|es? you|ing you|ation) (?:to (?:attend|join)|to|for)(?! (?:a scheduled|celebrate|join))|join (?:us|me) (?:for|at|to celebrate)|celebrat(?:e|ing)",
  ),
  english(
    "(?:registered|signed up|booked|tickets?|confirmed) for|reminder (?:of|about|for)|you have(?! been)",
  ),
  english("(?:we(?:['’]re| are)|i(?:['’]m| am)) (?:having|hosting|throwing|holding)"),
  /\byour ((?:\w+[ -]){0,3}(?:appointment|visit|check-?up|cleaning|consultation|interview|reservation|table|lesson|class|session|haircut)(?: (?:with|at) (?:Dr\.? )?\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){0,3})?)/iu,
  /(?:^|[,!] )(?:the |our )?([^\u2063,]{3,70}?) (?:will (?:be held|take place|be|start)|takes place|is (?:scheduled|happening|set|confirmed|on|at)|starts)\b/i,
  english(
    "free for|up for|how about|let['’]s (?:grab|get|do|have)|(?:wanna|want to|shall we) (?:grab|get|do|have)|fancy",
  ),
  /(?:参加|出席|光临|举[办行]|召开|开展)(?:我们的|本次)?([^\u2063，。！：,]{2,30})/,
  /您(?:已成功|已)?预约了?的?\u2063?的?([^\u2063，。！：,]{2,30})/,
  /([^\u2063，。！：,]{2,30}?)(?:将|定)[于在]/,
];
const FLIGHT =
  /\b(?:flight|航班)[^A-Z\d\n]{0,12}([A-Z][A-Z\d] ?\d{1,4})\b|\b((?:ICE|IC|EC|TGV|RJ|[GDCZ]) ?\d{1,4})(?:次|\b)|^([A-Z][A-Z\d] ?\d{2,4})\b/i;
const ROUTE = /([\p{L} ]{2,24}?)(?: \([A-Z]{3}\))? ?(?:→|->|➔|✈) ?([\p{L} ]{2,24})/u;
const CHATTER =
  /\b(?:book now|buy tickets|register(?: now)?|sign up|rsvp|save the date|reminder|invitation)\b[:!]?|https?:\/\/\S+|立即(?:报名|预订)|【[^】]{1,20}】|^\p{L}{2,12}[:：] /giu;
const GREETING =
  /^(?:hi|hey|hello|dear|good \w+|thanks?|best|cheers|regards|join\b|please|click)\b|^(?:亲爱的|尊敬的|各位|大家好|您好|你好|点击)/i;
/** What is left of "Does Tuesday work for you?" names nothing. */
const SMALL_WORDS =
  /\b(?:hi|hey|are|is|you|free|does|do|would|could|can|we|i|me|it|work|works|for|or|either|how|about|any|of|these|those|good|ok|okay|suit|meet|available|then|and|let|know|which|best|time|times|following|at|on|from|to|see|there|the|am|pm)\b|[你您我们]|有空|方便|可以|还是|或者?|[吗呢吧行都]|时间|哪个/gi;

export const gapped = ({ text, whens }: Line) => withoutWhens(text, whens, GAP);
const saysSomething = (title: string) => /\p{L}{2}/u.test(title.replace(SMALL_WORDS, ""));

/** A title from a line that is little more than a name and a time, such as a row of a timetable. */
export function ownName(line: Line) {
  const cells = gapped(line)
    .replace(CHATTER, "")
    .split(/\t|\s{2,}| [|·–—-] |[|｜]/)
    .map((cell) => cell.trim())
    .filter((cell) => /\p{L}/u.test(cell));
  const [first = "", ...others] = cells;
  const { title, people, place } = nameParts(first);
  const usable = saysSomething(first) && title.length <= MAX_TITLE;
  return {
    title: usable ? title : undefined,
    with: people,
    place:
      place ?? others.map(tidy).find((cell) => /\d|hall|room|lab|studio|[室楼馆厅]/i.test(cell)),
  };
}

export function journeyIn(lines: Line[]): string | undefined {
  const [, flight, train, code] = lines.map(({ text }) => FLIGHT.exec(text)).find(Boolean) ?? [];
  const [, from, to] = lines.map((line) => ROUTE.exec(gapped(line))).find(Boolean) ?? [];
  const route = from && to ? `${from.trim()} → ${to.trim()}` : "";
  return (
    [flight || code ? `Flight ${flight ?? code}` : train, route].filter(Boolean).join(" ") ||
    undefined
  );
}

export function namedIn(lines: Line[]): string | undefined {
  const texts = lines
    .filter(({ label }) => !label)
    .map((line) => gapped(line).replace(CHATTER, ""));
  for (const naming of NAMINGS)
    for (const text of texts) {
      const title = tidy(naming.exec(text)?.[1] ?? "");
      if (saysSomething(title)) return title;
    }
}

/** The first short line that is neither a greeting nor a time, preferring one that names an occasion. */
export function headingIn(lines: Line[]): string | undefined {
  const headings = lines
    .filter(
      ({ label, whens, text }) =>
        !label && !whens.length && text.length <= MAX_TITLE && !GREETING.test(text),
    )
    .map(({ text }) => tidy(text.replace(CHATTER, "")))
    .filter(saysSomething);
  return headings.slice(0, 3).find((heading) => OCCASION.test(heading)) ?? headings[0];
}

export const placeAmong = (lines: Line[]) =>
  lines.map((line) => placeIn(gapped(line))?.place).find(Boolean);
