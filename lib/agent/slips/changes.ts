import type { Desk } from "../../calendar/desk";
import { knownIn } from "../../calendar/known";
import { holdsWords, wordsIn } from "../../calendar/search";
import { BOOK, CHANGE, SURELY_CANCELS } from "../../language/words";
import { fullerEvent } from "./event-words";
import { isWords, lengthsIn, momentsIn, withoutLengths } from "./request";
import { strayOffsetIn, unsaidIn } from "./unsaid";

interface Update {
  event: string;
  title?: string;
  start?: string;
  end?: string;
  minutes?: number;
  shift_minutes?: number;
  with?: string;
  without?: string;
  place?: string;
  notes?: string;
  timezone?: string;
  repeat?: string;
  reminder_minutes?: number;
}

const NO_NEW_TIME = {
  start: undefined,
  end: undefined,
  minutes: undefined,
  shift_minutes: undefined,
};
const RESIZES =
  /\b(?:extend|shorten|long(?:er)?|shorter|length(?:en)?|lasts?(?= \d| an?)|remind\w*)\b|延长|缩短|提醒/i;
const EARLIER =
  /\b(?:earl(?:y|ier)|sooner|(?:bring|pull)\b.*\bforward|up (?:by|an?|\d))|提前|提早/i;
const LATER = /\b(?:later?|delay|postpone|back|put off|defer)\b|推迟|延后|往后/i;
/** These ask for a shift, which is later unless it says otherwise. "Forward" is earlier to some and later to others. */
const SHIFTS = /\b(?:by|forward|ahead|push|bump|shift)\b/i;
const TO = / (?:to|until|till|as)\b|[改挪移调迟][到至成为在]/gi;

/** The message cut at each "to" that a time or the new title follows. */
function turnsIn(asked: string, { title }: Update, desk: Desk) {
  return [...asked.matchAll(TO)].flatMap(({ 0: word, index }) => {
    const [before, after] = [asked.slice(0, index), asked.slice(index + word.length)];
    const opening = after.replace(/^[\s"'“‘]*(?:(?:be|on|at|the) )*/i, "");
    const isTime = momentsIn(opening, desk)[0]?.when.spans[0]?.from === 0;
    const isTitle =
      title &&
      after
        .slice(0, title.length + 3)
        .toLowerCase()
        .includes(title.toLowerCase());
    return isTime || isTitle ? [{ before, after }] : [];
  });
}
type Turn = ReturnType<typeof turnsIn>[number] | undefined;

/** The message without the words that are about what the event should become. */
function aboutTheEvent(input: Update, asked: string, turn: Turn): string {
  const values = [input.title, input.with, input.without, input.place, input.notes, input.repeat];
  const named = turn?.before ?? asked;
  return [...values, named === asked ? input.start : undefined].reduce((left: string, value) => {
    const at = value ? left.toLowerCase().lastIndexOf(value.toLowerCase()) : -1;
    return value && at >= 0 ? left.slice(0, at) + left.slice(at + value.length) : left;
  }, named);
}

/** "By an hour and a half" is 90 minutes, and is neither a new length nor a new time. */
function shiftSlip(input: Update, asked: string, turn: Turn, desk: Desk): Partial<Update> {
  const [length, ...others] = lengthsIn(asked, desk);
  const timed = momentsIn(asked, desk).some(({ when }) => when.hasTime);
  const reckoned = input.start && (!isWords(input.start) || timed || turn);
  const sign = EARLIER.test(asked) ? -1 : LATER.test(asked) ? 1 : 0;
  if (!length || others.length || RESIZES.test(asked) || reckoned) return {};
  if (!sign && !SHIFTS.test(asked)) return {};
  const direction =
    sign || (/\b(?:forward|ahead)\b/i.test(asked) ? Math.sign(input.shift_minutes || 1) : 1);
  return { ...NO_NEW_TIME, shift_minutes: direction * length };
}

/** The time after "to" is the new one. With none there, a renamed event stays where it is. */
function timeSlip(input: Update, asked: string, turn: Turn, desk: Desk): Partial<Update> {
  const after = turn?.after;
  if (after === undefined || input.repeat || RESIZES.test(asked) || !isWords(input.start ?? ""))
    return {};
  const [said] = momentsIn(after.replace(input.title ?? "", ""), desk);
  if (!said)
    return input.title && !/move|[挪移]/i.test(asked) && !lengthsIn(asked, desk).length
      ? NO_NEW_TIME
      : {};
  const written = momentsIn(input.start ?? "", desk)[0]?.when;
  const { hasDay, hasTime, start } = said.when;
  const agrees =
    written &&
    (!hasDay || (written.hasDay && written.start.toPlainDate().equals(start.toPlainDate()))) &&
    (!hasTime || written.start.toPlainTime().equals(start.toPlainTime()));
  if (!input.start) return {};
  return { start: agrees ? input.start : said.words, shift_minutes: undefined };
}

const RENAMES = [
  /\b(?:rename|retitle|relabel|(?:name|title) (?:of|on|for)) (.+?) (?:to|as) (.+)/i,
  /^(.+)\b(?:(?:name|title)(?::| to| should be| is)|renamed(?: to| as)?|retitled|be (?:called|named|titled)) (.+)/i,
];

/** A small model names the event by the title that it is to get. */
function unswapped(input: Update, asked: string, desk: Desk): Update {
  const [after, before] = RENAMES.map((pattern) => pattern.exec(asked));
  const [, old = "", wanted = ""] = after ?? before ?? [];
  const isIn = (text: string) => holdsWords(text, wordsIn(input.event));
  if (!isIn(wanted) || isIn(old)) return input;
  // Before the verb stand more words than the event's.
  const event = after ? old : (knownIn(old, desk).title ?? input.title ?? old);
  return { ...input, ...(!after && NO_NEW_TIME), event, title: input.event };
}

/** Alone, "an hour later" reads as an hour from now. */
const SO_MUCH_LATER =
  /(?:by )?((?:half an|[\w.]+)[ -]?(?:hours?|hrs?|min(?:ute)?s?)(?: and a half)?) (later|earlier)\b/i;

/** A message that cancels and names no time is not one that moves anything. */
export const onlyCancels = (asked: string, desk: Desk) =>
  SURELY_CANCELS.test(asked) &&
  ![CHANGE, BOOK, EARLIER, LATER].some((verb) => verb.test(asked)) &&
  !momentsIn(asked, desk).length &&
  !lengthsIn(asked, desk).length;

/** The arguments of an update that should be other than they are. */
export function slipsInUpdate(
  given: Update,
  message: string,
  said: string,
  desk: Desk,
): Partial<Update> {
  const asked = message.replace(SO_MUCH_LATER, "$2 by $1");
  const input = unswapped(given, asked, desk);
  const [turn, ...more] = turnsIn(asked, input, desk);
  if (!isWords(input.event) || more.length) return {};
  const shift = shiftSlip(input, asked, turn, desk);
  const mended = {
    ...input,
    ...timeSlip(input, asked, turn, desk),
    ...shift,
    ...unsaidIn(input, ["title", "place", "without"], said, desk),
    ...strayOffsetIn(input, asked, desk),
  };
  // A new time that is the model's own reckoning cannot be told from the event's old one.
  const unclear =
    mended.start && !turn && !asked.toLowerCase().includes(mended.start.toLowerCase());
  const event = unclear
    ? undefined
    : fullerEvent(input.event, withoutLengths(aboutTheEvent(mended, asked, turn), desk), desk);
  const changesSomething = Object.values(mended).filter((value) => value !== undefined).length > 1;
  return { ...(changesSomething ? mended : input), event: event ?? input.event };
}
