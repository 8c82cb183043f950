import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { TimeContext } from "./here";
import { findPlace, type Place, splitPlaces } from "./places";
import { respelt } from "./spelling";
import { instantOf, isMoment, readWhens, type When, windowOf, withoutWhens } from "./when";
import { DAY, HOUR, type Interval } from "./zones";

// A tool's argument is read strictly: a word that is dropped can be the one that mattered.

const FILLER =
  /\b(?:at|on|in|the|of|for|from|to|until|till|by|before|after|between|and|around|about|start(?:ing|s)?|begin(?:ning|s)?|sharp|this|all[- ]day|local time|my|our|only|over|through|during|(?:some|day) ?time|whole|entire|all|onwards?|inclusive|o['’]?clock|(?:that )?same(?: time| day)?|that day|s)\b|[全白]天|一?整[天个]|大约|大概|左右|开始|[之以][前后内]|之间|期间|那天|当天|同一天|还是|每次|同一?时间|的?时候|[的从在于前后起内]|[\s\p{P}]/giu;
/** "Do" and "so" are also the codes of countries. */
const SMALL_WORD = /^[A-Za-z][a-z](?<!uk|us|[ecmp]t)$/;
const NOW = /^(?:(?:right )?now|current(?: time)?|现在|此刻)$/i;

export function placeArgument(name: string, here: TimeContext): Place {
  const place = findPlace(name, here.now.timeZoneId);
  if (place) return place;
  throw new Problem(
    t`Unknown place “${name}”. Use a large city nearby, a country or an IANA zone.`,
    "unknown-place",
    name,
  );
}

/** @param lengths whether a bare length such as "45 minutes" will do. */
export function whenArgument(words: string, here: TimeContext, lengths = false): When {
  const text = NOW.test(words.trim()) ? "in 0 minutes" : respelt(words.trim());
  const whens = readWhens(text, here, true);
  const [when] = whens;
  const rest = withoutWhens(text, whens).replace(FILLER, " ").trim();
  const named = rest && !when?.place && !SMALL_WORD.test(rest);
  const place = named ? findPlace(rest, here.now.timeZoneId) : undefined;
  if (!when || whens.length > 1 || (rest && !place) || !(lengths || isMoment(when)))
    throw new Problem(
      // A small model would copy an example date.
      `Cannot read “${words}” as one date or time. Use the user's own words, or YYYY-MM-DDTHH:mm.`,
      "unreadable-time",
      words,
    );
  if (when.impossible)
    throw new Problem(
      `“${words}” does not exist. Ask the user what they meant.`,
      "impossible-time",
      words,
    );
  return place ? { ...when, place } : when;
}

/** As `whenArgument`, but nothing for words that are not one time. */
export function readArgument(words: string, here: TimeContext): When | undefined {
  try {
    return whenArgument(words, here);
  } catch {
    return undefined;
  }
}

/** The time among words that also name an event, where "my 3" and "gym sat" have one. */
export function looseWhen(text: string, here: TimeContext): When | undefined {
  const marked = text.replace(/\b(?:my|our|the)(?= \d[\d.]*$)/i, (word) =>
    "at".padStart(word.length),
  );
  const when = readWhens(marked, here).find(isMoment);
  return (
    when ??
    readWhens(text, here, true).find(
      (each) =>
        isMoment(each) &&
        !each.hasTime &&
        /^(?:sat|sun|wed|mon|morning|afternoon|evening)/i.test(text.slice(each.spans[0]?.from)),
    )
  );
}

/** A length on its own, in minutes: "an hour and a half", "45", "the day before". */
export function minutesIn(words: string, here: TimeContext): number | undefined {
  const text = respelt(words.trim())
    .replace(/ (?:later|from now)$/i, "")
    .replace(
      /\b(?:extra|another|more|whole|full|good|free|spare|clear|solid|quiet|uninterrupted) /gi,
      "",
    )
    .replace(/^(?:the )?(?=hour|day|week)|^the (?=night)/i, "an ")
    .replace(/\bnight|一晚/i, "1 day")
    .replace(/^an 1/, "1")
    .replace(/quarter[ -]hour/i, "quarter of an hour");
  return [`for ${text}`, `for ${text} minutes`]
    .flatMap((each) => readWhens(each, here))
    .find(({ minutes }) => minutes !== undefined)?.minutes;
}

const MAX_PLACES = 12;

export function placesArgument(names: string, here: TimeContext): Place[] {
  const list = splitPlaces(names, here.now.timeZoneId);
  if (list.length > MAX_PLACES) throw new Problem(t`Name at most ${MAX_PLACES} places.`);
  return list.map((name) => placeArgument(name, here));
}

const MAX_RANGE_DAYS = 366;

/** From the start of `when` to the end of `until`. */
export function rangeArgument(when: When, until: string | undefined, here: TimeContext): Interval {
  const zone = here.now.timeZoneId;
  const range = windowOf(when, zone);
  if (until) {
    const last = whenArgument(until, here);
    // A bare time ends the day that the range starts on.
    const end = last.hasDay ? last.start : when.start.withPlainTime(last.start.toPlainTime());
    range.end = last.hasTime
      ? instantOf(end, last.place ? last : when, zone)
      : windowOf(last, zone).end;
  }
  if (range.end < range.start) throw new Problem(t`The range ends before it starts.`);
  if (range.end - range.start > MAX_RANGE_DAYS * DAY + HOUR)
    throw new Problem(t`Ask about at most a year at a time.`);
  return range;
}
