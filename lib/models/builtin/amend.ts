import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { localIso } from "../../time/format";
import { nearestTo } from "../../time/guesses";
import { isMoment, readWhens, withoutWhens, wordsOf } from "../../time/when";
import { MINUTE, zoned } from "../../time/zones";
import { peopleIn, placeIn } from "../../understand/requests/naming";
import type { Edit } from "./edits";
import { readWarning } from "./warning";

export type Amendment = Omit<Edit, "event">;
type Reader = (text: string, event: Occurrence, context: CalendarContext) => Amendment | undefined;

const asTime = (words: string) => words.replace(/^(?=\d{1,2}$)/, "at ");

/** A phrase that is all there is to the words. */
export function onlyWhen(words: string, context: CalendarContext) {
  const text = asTime(words);
  const [when] = readWhens(text, context);
  const alone =
    when && !/\p{L}/u.test(withoutWhens(text, [when]).replace(/\b(?:at|on|for|long)\b/gi, ""));
  return alone ? { when, words: wordsOf(text, when) } : undefined;
}

/** What the words leave out stays: the day, the time, and the zone that the event was given in. */
const newTime: Reader = (text, event, context) => {
  const { when, words } = onlyWhen(text, context) ?? {};
  if (!when) return undefined;
  if (!isMoment(when)) return { minutes: when.minutes };
  const zone =
    when.place?.zone ?? (event.timing.observances ? undefined : event.timing.zone) ?? context.zone;
  const [day, clock] = localIso(event.start, zone).split("T");
  const timezone = zone === context.zone || when.place ? undefined : zone;
  // "Next week" keeps the day of the week.
  if (!when.hasTime && when.end && when.start.until(when.end).days === 7) {
    const days = (zoned(event.start, zone).dayOfWeek - when.start.dayOfWeek + 7) % 7;
    return {
      start: `${when.start.toPlainDate().add({ days })} ${event.allDay ? "" : clock}`.trim(),
      timezone,
    };
  }
  if (!when.hasTime)
    return {
      start: [when.hasDay ? "" : day, words, when.part || event.allDay ? "" : clock]
        .join(" ")
        .trim(),
      timezone,
    };
  const near = nearestTo(when, zoned(event.start, zone).toPlainTime());
  if (near !== when)
    return {
      start: `${when.hasDay ? near.start.toPlainDate() : day} ${near.start.toPlainTime()}`,
      timezone,
    };
  return { start: when.hasDay ? words : `${day} ${words}`, timezone };
};

const shift: Reader = (text, event, context) => {
  const [, lead, amount, way = lead] =
    /^(?:(推迟|延后|提前|延长|缩短)|by )?(.+?)(?: (later|earlier|longer|shorter))?$/i.exec(text) ??
    [];
  const minutes = way && onlyWhen(`for ${amount}`, context)?.when.minutes;
  if (!minutes) return undefined;
  const signed = /earlier|shorter|提前|缩短/i.test(way) ? -minutes : minutes;
  if (/longer|shorter|长|短/i.test(way))
    return { minutes: (event.end - event.start) / MINUTE + signed };
  return { start: localIso(event.start + signed * MINUTE, context.zone, event.allDay) };
};

const READERS: Reader[] = [
  (text, _, context) => {
    const [, end = "", han] =
      /^(?:(?:(?:end|finish)(?:s|ing)?(?: it)?(?: at)?|until|till) (.+)|到?(.+)结束)$/i.exec(
        text,
      ) ?? [];
    return onlyWhen(han ?? end, context)?.when.hasTime ? { end: han ?? end } : undefined;
  },
  // First, or "an hour later" would count from now.
  shift,
  newTime,
  (text, _, context) => {
    const { minutes, rest } = readWarning(text, context);
    return minutes && !rest ? { reminder_minutes: minutes } : undefined;
  },
  (text) => {
    const [, title] =
      /^(?:(?:call|name|rename) it(?: to)? |(?:改名|标题改)[为成叫]|叫)["“]?(.+?)["”]?$/i.exec(
        text,
      ) ?? [];
    return title ? { title } : undefined;
  },
  (text) => {
    const found = placeIn(/^room /i.test(text) ? `in ${text}` : text);
    return found?.words.endsWith(text) ? { place: found.place } : undefined;
  },
  (text) => {
    const people = peopleIn(text.replace(/^(?:add|invite) (?=\p{Lu})/u, "with "));
    return people && text.endsWith(people) && /^(?:with|add|invite|[和与跟])/i.test(text)
      ? { with: people }
      : undefined;
  },
];

/** Reads "4pm", "until 6", "in room 3" or "an hour later" as a change to the event just spoken of. */
export function readAmendment(
  text: string,
  event: Occurrence,
  context: CalendarContext,
): Amendment | undefined {
  for (const read of READERS) {
    const amendment = read(text, event, context);
    if (amendment) return amendment;
  }
}
