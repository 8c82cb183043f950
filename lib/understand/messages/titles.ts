import { gapped, type Line } from "./lines";
import { GAP, nameParts, tidy } from "./naming";
import { OCCASION } from "./occasions";
import { VENUE } from "./venues";

const MAX_TITLE = 80;
const STOP = String.raw`(?= (?:on|at|in|this|next|is|are|has|will|from|starts|takes|for \u2063)\b|\s*[\u2063,.!?:;(—–]|$)`;
const english = (lead: string) =>
  new RegExp(String.raw`\b(?:${lead}) (?:the |our |an? |my |your )?([^\u2063]{3,70}?)${STOP}`, "i");

/** How messages name what they are about, the surest first. */
const NAMINGS = [
  english(
    "invit(?:ed|es? you|ing you|ation) (?:to (?:attend|join)|to|for)(?! (?:a scheduled|celebrate|join))|join (?:us|me) (?:for|at|to celebrate)|celebrat(?:e|ing)",
  ),
  english(
    "(?:registered|signed up|booked|tickets?|confirmed) for|reminder (?:of|about|for)|you have(?! been)",
  ),
  english("(?:we(?:['’]re| are)|i(?:['’]m| am)) (?:\\w+ )?(?:having|hosting|throwing|holding)"),
  /(?<!\([^)]{0,60})[“"《「]([^”"》」]{3,70})[”"》」]/,
  /\b(?:move|push|shift|reschedule) (?:the|our|my) ([^\u2063]{3,60}?) to\b/i,
  /\byour ((?:\w+[ -]){0,3}(?:(?<!your )appointment|appointment(?= with| at)|visit|check-?up|cleaning|consultation|interview|reservation|table|lesson|class|session|haircut)(?: (?:with|at) (?:Dr\.? )?\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){0,3})?)/iu,
  /(?:^|[,!] )(?!your appointment)(?:the |our )?([^\u2063,]{3,70}?) (?:will (?:be held|take place|be|start)|takes place|is (?:scheduled|happening|set|confirmed|on|at)|starts)\b/i,
  english(
    "free for|up for|how about|let['’]s (?:grab|get|do|have)|(?:wanna|want to|shall we) (?:grab|get|do|have)|fancy",
  ),
  /(?:参加|出席|光临|举[办行]|召开|开展)(?:我们的|本次)?([^\u2063，。！：,]{2,30})/,
  /您(?:已成功|已)?预约了?的?\u2063?的?([^\u2063，。！：,]{2,30})/,
  /([^\u2063，。！：,]{2,30}?)(?:将|定)[于在]/,
];
const FLIGHT =
  /(?:\bflight|航班)[^A-Z\d\n]{0,12}([A-Z][A-Z\d] ?\d{1,4})\b|\b((?:ICE|IC|EC|TGV|RJ|[GDCZ]) ?\d{1,4})(?:次|\b)|(?:^|\b(?=\w+ ?次?航班))([A-Z][A-Z\d] ?\d{2,4})\b/i;
const ROUTE = /([\p{L} ]{2,24}?)(?: \([A-Z]{3}\))? ?(?:→|->|➔|✈) ?([\p{L} ]{2,24})/u;
const CHATTER =
  /\b(?:book now|buy tickets|register(?: now)?|sign up|rsvp|save the date|reminder|invitation)\b[:!]?|https?:\/\/\S+|立即(?:报名|预订)|【[^】]{1,20}】|^\p{L}{2,12}[:：] /giu;
const GREETING =
  /^(?:hi|hey|hello|dear|good \w+|thanks?|best|cheers|regards|join\b|please|click|you(?:['’]re| are) invited|your \w+ (?:is|has been) confirmed|(?:booking|order) confirm\w+)\b|^(?:亲爱的|尊敬的|各位|大家好|您好|你好|点击)/i;
/** What is left of "Does Tuesday work for you?" names nothing. */
const SMALL_WORDS =
  /\b(?:hi|hey|are|is|you|free|does|do|would|could|can|we|i|me|it|work|works|for|or|either|how|about|any|of|these|those|good|ok|okay|suit|meet|available|then|and|let|know|which|best|time|times|following|at|on|from|to|see|there|the|am|pm)\b|[你您我们]|有空|方便|可以|还是|或者?|[吗呢吧行都]|时间|哪个/gi;

const saysSomething = (title: string) => /\p{L}{2}/u.test(title.replace(SMALL_WORDS, ""));

/** In running text, the title is the clause that holds the time. */
function mainClause(text: string, whole: string): string {
  const clauses = text
    .split(/[，。！]|, (?=\p{Ll})/u)
    .filter((clause) => !GREETING.test(clause) || clause.includes(GAP));
  const clause =
    clauses.find((each) => each.includes(GAP) && saysSomething(each)) ??
    clauses.find((each) => OCCASION.test(each));
  return clause ? nameParts(clause.replace(/一起|吧$/g, "")).title : whole;
}

/** A title from a line that is little more than a name and a time, such as a row of a timetable. */
export function ownName(line: Line) {
  const cells = gapped(line)
    .replace(CHATTER, "")
    .split(/\t| [|·–—-] |[|｜]/)
    .map((cell) => cell.trim())
    .filter((cell) => /\p{L}/u.test(cell));
  const [first = "", ...others] = cells;
  // In a table the place has its own cell, and "in Practice" is part of the name.
  const whole = nameParts(first);
  const { people, place } = others.length ? { ...whole, place: undefined } : whole;
  const title = others.length ? tidy(first) : mainClause(first, whole.title);
  const usable = saysSomething(first) && title.length <= MAX_TITLE;
  return {
    title: usable ? title : undefined,
    with: people,
    place:
      others.map(tidy).find((cell) => VENUE.test(cell)) ??
      place ??
      others.map(tidy).find((cell) => /\d/.test(cell)),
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
      const title = tidy(naming.exec(text)?.[1]?.replace(/^(?:their|his|her) |[“”"]/gi, "") ?? "");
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
