import { holdsWords, wordsIn } from "../../calendar/search";
import { rangeArgument, whenArgument } from "../../time/arguments";
import type { Here } from "../../time/here";
import { findPlace } from "../../time/places";
import { isWords, momentsIn } from "./request";

/** A time argument with the one day that the user named, which small models swap for today. */
export function onDayAsked(value: string | undefined, asked: string, here: Here) {
  const [said, ...others] = momentsIn(asked, here);
  if (!value || !isWords(value) || !said?.when.hasDay || others.length) return value;
  const written = momentsIn(value, here)[0]?.when;
  const agrees =
    written?.hasDay && written.start.toPlainDate().equals(said.when.start.toPlainDate());
  // Any day of a week that was named can be the one meant.
  const { start, end = start } = said.when;
  return agrees || (start.until(end).days > 1 && written?.hasDay) ? value : said.words;
}

/** A range on the user's day, if the model's own has an end that cannot be one. */
export function rangeAsked(
  { when, until }: { when?: string; until?: string },
  asked: string,
  here: Here,
) {
  if (!until) return { when: onDayAsked(when, asked, here) };
  const [said, ...others] = momentsIn(asked, here);
  if (!said?.when.hasDay || others.length) return {};
  try {
    rangeArgument(whenArgument(when ?? "today", here), until, here);
    return {};
  } catch {
    return { when: said.words, until: undefined };
  }
}

/** A small model converts backwards, towards the place whose time the user gave. */
export function directionAsked(
  { from, to }: { from?: string; to?: string },
  asked: string,
  here: Here,
) {
  const [said, ...others] = momentsIn(asked, here);
  if (!from || !to || !said?.when.place || others.length) return {};
  const after = asked.slice(asked.indexOf(said.words) + said.words.length);
  const backwards =
    findPlace(to, here.now.timeZoneId)?.zone === said.when.place.zone &&
    holdsWords(after, wordsIn(from)) &&
    // "My 3pm in Lima" starts from wherever the user is.
    !/\b(?:from|my|our|I|we)\b|我/i.test(asked);
  return backwards ? { from: to, to: from } : {};
}

const HAN_PLACE = /(\p{Script=Han}{2,8}?)的?(?:现在|那边|此刻|当地|时间|是?几点)/u;

const LAST_PLACE = /\bin ([\p{L} .'-]{2,40}?)(?: right now| now| please)?[\s?.!]*$/iu;

/** A small model asks for the user's own zone or a third one, whichever place the message names. */
export function placeAsked(value: string | undefined, asked: string, home: string) {
  const [, name] =
    HAN_PLACE.exec(asked.replace(/^(?:请问|你知道|告诉我)?(?:现在)?/, "")) ??
    LAST_PLACE.exec(asked) ??
    [];
  const said = name ? findPlace(name, home) : undefined;
  const written = value ? findPlace(value, home)?.zone : home;
  // A model may know better which of two namesakes is meant.
  return said && ![said.zone, ...said.others].includes(written ?? "") ? name : value;
}
