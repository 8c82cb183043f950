import type { TimeContext } from "../../time/here";
import { placeNamedIn } from "../../time/phrases/zones-in-text";
import { type When, wordsOf } from "../../time/when";
import { gapped, type Line } from "./lines";

const MAX_FOUND = 100;
/** How many lines apart a day and its time may stand. */
export const NEAR = 4;
const ARRIVES = /\barriv|\blands?\b|到达|抵达|\d到/i;
/** "New York (JFK) to Frankfurt (FRA)". */
const AIRPORTS = /([\p{L} ]{3,24}) \([A-Z]{3}\) (?:to|[→➔–-]|->) ([\p{L} ]{3,24}) \([A-Z]{3}\)/u;
const TRAVELS = /起飞|抵达|站\d|\bdeparts?\b|\barrives\b/i;

/** A time that was found, with the line that it stands in. */
export interface Mention {
  at: number;
  line: Line;
  when: When;
  start: string;
  end?: string;
  repeat?: string;
}

export const dayOf = (when?: When) => when?.start.toPlainDate().toString();

/** The clause of a line that holds a time. */
function clauseOf({ text }: Line, { spans }: When): string {
  const { from = 0, to = 0 } = spans.at(-1) ?? {};
  return (
    (text
      .slice(0, from)
      .split(/[，;；]|, | and /)
      .at(-1) ?? "") + (text.slice(to).split(/[，;；]|, | and /)[0] ?? "")
  );
}

/** A ticket gives each time on the clock of its own city. */
function zoneOfStop(
  line: Line,
  when: When,
  route: string[],
  here: TimeContext,
): string | undefined {
  if (when.place || !when.hasTime) return undefined;
  if (line.label === "start" || line.label === "end")
    return [gapped(line), route[line.label === "start" ? 0 : 1] ?? ""]
      .map((text) => placeNamedIn(text, here.now.timeZoneId))
      .find(Boolean);
  const words = clauseOf(line, when).replace(
    /^.*(?:航班|列车)|预计|[从由于将]|起飞|[抵到]达/g,
    " ",
  );
  return TRAVELS.test(line.text) ? placeNamedIn(words, here.now.timeZoneId) : undefined;
}

/** Each clock time with its day, which may head it or follow it on another line. Failing any, each day. */
function mentionsIn(lines: Line[], here: TimeContext): Mention[] {
  const timed = lines.some(({ whens }) => whens.some(({ hasTime }) => hasTime));
  const route =
    lines
      .map(({ text }) => AIRPORTS.exec(text))
      .find(Boolean)
      ?.slice(1) ?? [];
  const mentions: Mention[] = [];
  let day: When | undefined;
  let repeat: string | undefined;
  for (const [at, line] of lines.entries()) {
    if (line.repeat && !line.whens.some(({ hasTime }) => hasTime)) repeat = line.repeat;
    for (const when of line.whens) {
      if (when.hasDay) day = when;
      if (mentions.length >= MAX_FOUND || when.hasTime !== timed) continue;
      const later = lines
        .slice(at, at + NEAR)
        .flatMap(({ whens }) => whens)
        .find(({ hasDay, hasTime }) => hasDay && !hasTime);
      const words = wordsOf(line.text, when).replace(/[(（](?![^)）]*[)）])/, " ");
      const start = [
        !when.hasDay && !line.repeat && dayOf(day ?? later),
        words,
        zoneOfStop(line, when, route, here),
      ]
        .filter(Boolean)
        .join(" ");
      const last = mentions.at(-1);
      const arrives =
        line.label === "end" || (last?.line === line && ARRIVES.test(clauseOf(line, when)));
      if (arrives && last && !last.end) last.end = start;
      else mentions.push({ at, line, when, start, repeat: line.repeat ?? repeat });
    }
  }
  return mentions;
}

/** The times that are events. Where a message has labelled its time, or has dated one, other times in it are asides. */
export function chiefMentions(lines: Line[], here: TimeContext): Mention[] {
  const mentions = mentionsIn(lines, here);
  const labelled = mentions.filter(({ line }) => line.label === "when" || line.label === "start");
  if (labelled.length) return labelled;
  const isProse = ({ line }: Mention) => line.text.length > 60 || /[.!。！]$/.test(line.text);
  const dated = mentions.some(({ when }) => when.hasDay) && lines.length > 1;
  return mentions.filter(
    (mention, at) =>
      !(at > 0 && dated && isProse(mention) && !mention.when.hasDay && !mention.repeat),
  );
}
