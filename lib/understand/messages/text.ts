import { meetingLinkIn } from "../../calendar/links";
import type { TimeContext } from "../../time/here";
import { wordsOf } from "../../time/when";
import type { PageEvent } from "../page-event";
import { isChinese } from "../requests/wish";
import { isThread, type Line, linesOf } from "./lines";
import { chiefMentions, type Mention, NEAR } from "./mentions";
import { OCCASION } from "./occasions";
import { inTerm } from "./term";
import { headingIn, journeyIn, namedIn, ownName } from "./titles";
import { departureIn, isOnlyAService, placeAmong } from "./venues";

const MAX_NOTES = 2000;
const MAX_TITLE_WORDS = 8;
const AGREES =
  /\b(?:works|perfect|great|deal|sounds good|see you|confirmed)\b(?![^.!]*\?)|就这么定|没问题|好的/i;
const JOURNEY = /flight|航班|次列车|train/i;

/** A message that asks whether a time suits. */
export const OFFERS =
  /\b(?:works?|suits?|free|available|can (?:you|we)|could (?:you|we)|shall we|how about|ok|good|or)\b[^.!\n]{0,120}\?|\b(?:i['’]m|i am) (?:free|available)|\bi (?:can|could) do\b|\b(?:any|either|which) of (?:these|those|the following)|(?:有空|方便|可以|行)[吗么不]|还是[^。\n]{1,30}[?？]|哪个时间/i;

function detailsOf({ line }: Mention, near: Line[], several: boolean) {
  const labelled = (label: Line["label"]) => near.find((each) => each.label === label)?.text;
  // "Lunch tomorrow? 12:30, my treat" names itself where it names its day.
  const dayLine = near.find(({ whens, text }) => !several && whens.length && OCCASION.test(text));
  const own = line.label ? undefined : ownName(dayLine ?? line);
  const standsAlone = several || near[0] === line || OCCASION.test(own?.title ?? "");
  const terse = standsAlone && (own?.title ?? "").split(" ").length <= MAX_TITLE_WORDS;
  const travels = line.label === "start" || near.some(({ text }) => JOURNEY.test(text));
  const journey = travels ? journeyIn(near) : undefined;
  const title =
    labelled("title") ??
    journey ??
    namedIn(several ? [line] : near) ??
    (terse ? own?.title : undefined) ??
    headingIn(near) ??
    own?.title ??
    near
      .filter(({ label }) => !label)
      .map((each) => ownName(each).title)
      .find((name) => OCCASION.test(name ?? ""));
  const given = labelled("place");
  const place =
    (given && !(isOnlyAService(given) && near.some(({ text }) => meetingLinkIn(text)))
      ? given
      : undefined) ?? (journey ? departureIn(line) : own?.place);
  return {
    title,
    place: place ?? placeAmong(several ? [] : near, title),
    with: title === own?.title ? own?.with : undefined,
  };
}

/** From a line's first time to its last, with the "or"s between them. */
function alternativesOn({ text, whens }: Line): string {
  const spans = whens.flatMap((when) => when.spans);
  const rest = /^,? or \d\d?\b/i.exec(text.slice(spans.at(-1)?.to))?.[0] ?? "";
  return text.slice(spans[0]?.from, spans.at(-1)?.to).replace(/^(?=\d\d? or)/, "at ") + rest;
}

/** Offered times are one event with several starts. */
function offerIn(first: Mention, mentions: Mention[], lines: Line[]) {
  const oneLine =
    mentions.every(({ line }) => line === first.line) && / or |或|还是/i.test(first.line.text);
  const occasion = lines.map(({ text }) => OCCASION.exec(text)?.[0]).find(Boolean);
  const subject = lines
    .find(({ label }) => label === "title")
    ?.text.replace(/^(?:(?:re|fwd?): ?)+/i, "");
  const title = subject ?? namedIn(lines) ?? occasion?.replace(/^meet$| with$/i, "") ?? "";
  return {
    title: title.charAt(0).toUpperCase() + title.slice(1),
    start: oneLine ? alternativesOn(first.line) : mentions.map(({ start }) => start).join(" or "),
    minutes: lines.find((line) => line.minutes)?.minutes,
    place: placeAmong(lines),
  };
}

/** Of several events, each has the lines of its own block, up to its neighbours. */
function linesOfOne(at: number, mentions: Mention[], lines: Line[]): Line[] {
  const { at: own = 0, line } = mentions[at] ?? {};
  const [from, to] = [(mentions[at - 1]?.at ?? -1) + 1, mentions[at + 1]?.at ?? lines.length];
  return lines
    .slice(Math.min(from, own), Math.max(to, own + 1))
    .filter(({ block }) => block === line?.block);
}

const isDated = ({ when, start, line }: Mention) =>
  when.hasTime && (when.hasDay || start !== wordsOf(line.text, when));

/** @param wholePage nobody chose this text, so only a full date with a time counts, and none of it is kept. */
export function eventsInText(
  text: string,
  pageTitle: string,
  here: TimeContext,
  wholePage = false,
): PageEvent[] {
  const lines = linesOf(text, here);
  const found = inTerm(chiefMentions(lines, here), lines, here);
  // A chat may go through several times, and the one that was agreed on counts.
  const agreed = isThread(text) ? found.findLast(({ line }) => AGREES.test(line.text)) : undefined;
  const mentions = agreed ? [agreed] : wholePage ? found.filter(isDated) : found;
  const [first] = mentions;
  if (!first) return [];
  const unnamed = isChinese(text) ? "会议" : "Meeting";
  const notes = wholePage || lines.length < 2 ? undefined : text.slice(0, MAX_NOTES);
  if (!wholePage && !agreed && OFFERS.test(text) && first.when.hasTime) {
    const offer = offerIn(first, mentions, lines);
    return [{ ...offer, title: offer.title || unnamed, notes }];
  }
  const event = ({ start, end, repeat }: Mention) => ({ start, end, repeat, notes });
  if (mentions.length === 1) {
    const near = wholePage ? lines.slice(Math.max(0, first.at - NEAR), first.at + NEAR) : lines;
    const details = detailsOf(first, near, false);
    return [
      {
        ...details,
        ...event(first),
        title: (wholePage && pageTitle) || details.title || pageTitle || unnamed,
        minutes:
          first.when.end || first.end ? undefined : lines.find((line) => line.minutes)?.minutes,
        repeat: first.repeat ?? lines.find(({ repeat }) => repeat)?.repeat,
      },
    ];
  }
  const fallback = pageTitle || headingIn(lines) || unnamed;
  const events = mentions.map((mention, at) => {
    const details = detailsOf(mention, linesOfOne(at, mentions, lines), true);
    return { ...details, ...event(mention), title: details.title ?? fallback };
  });
  return [...new Map(events.map((each) => [each.title + each.start + each.repeat, each])).values()];
}
