import { OCCASION } from "../builtin/words";
import type { Here } from "../time/here";
import { placeNamedIn } from "../time/phrases/zones-in-text";
import type { When } from "../time/when";
import { wordsOf } from "../time/when";
import { type Line, linesOf } from "./lines";
import type { PageEvent } from "./page-event";
import { gapped, headingIn, journeyIn, namedIn, ownName, placeAmong } from "./titles";

const MAX_NOTES = 2000;
const MAX_FOUND = 100;
/** How many lines apart a day and its time may stand. */
const NEAR = 4;

/** A message that asks whether a time suits. */
export const OFFERS =
  /\b(?:works?|suits?|free|available|can (?:you|we)|could (?:you|we)|shall we|how about|ok|good|or)\b[^.!\n]{0,120}\?|\b(?:i['’]m|i am) (?:free|available)|\bi (?:can|could) do\b|\b(?:any|either|which) of (?:these|those|the following)|(?:有空|方便|可以|行)[吗么不]|还是[^。\n]{1,30}[?？]|哪个时间/i;

/** A time that was found, with the line that it stands in. */
interface Mention {
  at: number;
  line: Line;
  when: When;
  start: string;
  end?: string;
  repeat?: string;
}

const dayOf = (when?: When) => when?.start.toPlainDate().toString();

/** Each clock time with its day, which may head it or follow it on another line. Failing any, each day. */
function mentionsIn(lines: Line[], here: Here): Mention[] {
  const timed = lines.some(({ whens }) => whens.some(({ hasTime }) => hasTime));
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
      const travels = line.label === "start" || line.label === "end";
      const zone =
        !when.place && travels ? placeNamedIn(gapped(line), here.now.timeZoneId) : undefined;
      const start = [
        !when.hasDay && !line.repeat && dayOf(day ?? later),
        wordsOf(line.text, when),
        when.hasTime && zone,
      ]
        .filter(Boolean)
        .join(" ");
      const last = mentions.at(-1);
      const arrives =
        line.label === "end" ||
        /\barriv|到达|抵达/i.test(
          line.text.slice(last?.line === line ? last.when.spans[0]?.to : line.text.length),
        );
      if (arrives && last && !last.end) last.end = start;
      else mentions.push({ at, line, when, start, repeat: line.repeat ?? repeat });
    }
  }
  return mentions;
}

/** Where a message has labelled its time, or has dated one, other times in it are asides. */
function chief(mentions: Mention[], lines: Line[]): Mention[] {
  const labelled = mentions.filter(({ line }) => line.label === "when" || line.label === "start");
  if (labelled.length) return labelled;
  const isProse = ({ line }: Mention) => line.text.length > 60 || /[.!。！]$/.test(line.text);
  const dated = mentions.some(({ when }) => when.hasDay) && lines.length > 1;
  return mentions.filter(
    (mention, at) =>
      !(at > 0 && dated && isProse(mention) && !mention.when.hasDay && !mention.repeat),
  );
}

function detailsOf({ line }: Mention, near: Line[], several: boolean, pageTitle: string) {
  const labelled = (label: Line["label"]) => near.find((each) => each.label === label)?.text;
  const own = line.label ? undefined : ownName(line);
  const terse =
    own?.title &&
    (several || near.length === 1 || OCCASION.test(own.title)) &&
    own.title.split(" ").length <= 8;
  const title =
    labelled("title") ??
    (((line.label === "start" ||
      /flight|航班|次列车|train/i.test(near.map(({ text }) => text).join())) &&
      journeyIn(near)) ||
      undefined) ??
    namedIn(several ? [line] : near) ??
    (terse ? own.title : undefined) ??
    headingIn(near) ??
    own?.title;
  return {
    title: title ?? pageTitle,
    place: labelled("place") ?? own?.place ?? placeAmong(several ? [] : near),
    with: title === own?.title ? own?.with : undefined,
  };
}

/** @param wholePage nobody chose this text, so only a full date with a time counts, and none of it is kept. */
export function eventsInText(
  text: string,
  pageTitle: string,
  here: Here,
  wholePage = false,
): PageEvent[] {
  const lines = linesOf(text, here);
  const found = chief(mentionsIn(lines, here), lines);
  const mentions = wholePage
    ? found.filter(
        ({ when, start, line }) =>
          when.hasTime && (when.hasDay || start !== wordsOf(line.text, when)),
      )
    : found;
  const unnamed = /\p{Script=Han}/u.test(text) ? "会议" : "Meeting";
  const [first] = mentions;
  const repeatLine = lines.find(({ repeat }) => repeat);
  if (!first) return [];
  const notes = wholePage || lines.length < 2 ? undefined : text.slice(0, MAX_NOTES);
  const minutes =
    mentions.length === 1 && !first.when.end && !first.end
      ? lines.find((line) => line.minutes)?.minutes
      : undefined;

  if (!wholePage && OFFERS.test(text) && first.when.hasTime) {
    const offered = mentions.map(({ line }) => line);
    const starts =
      offered.every((line) => line === first.line) && / or |或|还是/i.test(first.line.text)
        ? [alternativesOn(first.line)]
        : mentions.map(({ start }) => start);
    const title = namedIn(lines) ?? OCCASION.exec(text)?.[0].replace(/^meet$| with$/i, "");
    const length = lines.find((line) => line.minutes)?.minutes;
    return [
      {
        title: title ? title.charAt(0).toUpperCase() + title.slice(1) : unnamed,
        start: starts.join(" or "),
        minutes: length,
        place: placeAmong(lines),
        notes,
      },
    ];
  }
  const events = mentions.map((mention, at) => {
    const several = mentions.length > 1;
    const [from, to] = [(mentions[at - 1]?.at ?? -1) + 1, mentions[at + 1]?.at];
    const around = lines.slice(
      Math.min(from, mention.at),
      Math.max(to ?? lines.length, mention.at + 1),
    );
    const near = several
      ? around.filter(({ block }) => block === mention.line.block)
      : wholePage
        ? lines.slice(Math.max(0, mention.at - NEAR), mention.at + NEAR)
        : lines;
    const details = detailsOf(
      mention,
      near,
      several,
      pageTitle || (several && headingIn(lines)) || unnamed,
    );
    const title = wholePage && !several && pageTitle ? pageTitle : details.title;
    return {
      ...details,
      title,
      start: mention.start,
      end: mention.end,
      minutes,
      repeat: mention.repeat ?? (several ? undefined : repeatLine?.repeat),
      notes,
    };
  });
  return [...new Map(events.map((event) => [event.title + event.start, event])).values()];
}

/** From a line's first time to its last, with the "or"s between them. */
function alternativesOn({ text, whens }: Line): string {
  const spans = whens.flatMap((when) => when.spans);
  const rest = /^,? or \d\d?\b/i.exec(text.slice(spans.at(-1)?.to))?.[0] ?? "";
  return text.slice(spans[0]?.from, spans.at(-1)?.to).replace(/^(?=\d\d? or)/, "at ") + rest;
}
