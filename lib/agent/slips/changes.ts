import type { Desk } from "../../calendar/desk";
import { holdsWords, wordsIn } from "../../calendar/search";
import { fullerEvent } from "./event-words";
import { isWords, lengthsIn, momentsIn, withoutLengths } from "./request";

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
  repeat?: string;
}

const RESIZES =
  /\b(?:extend|shorten|long(?:er)?|shorter|length(?:en)?|lasts?(?= \d| an?)|remind\w*)\b|延长|缩短|提醒/i;
const EARLIER = /\b(?:earlier|sooner|forward|ahead|up (?:by|an?|\d))|提前|提早/i;
const NEW_TIME = /(?: to| until| till|[改挪移调迟][到至成为在])(?!.*(?: to |[到至]))/i;

/** The message without the words that are about what the event should become. */
function aboutTheEvent(input: Update, asked: string): string {
  const values = [input.title, input.with, input.without, input.place, input.notes, input.repeat];
  const named =
    input.start || input.end || input.repeat || input.title
      ? (asked.split(NEW_TIME)[0] ?? "")
      : asked;
  return [...values, named === asked ? input.start : undefined].reduce((left: string, value) => {
    const at = value ? left.toLowerCase().lastIndexOf(value.toLowerCase()) : -1;
    return value && at >= 0 ? left.slice(0, at) + left.slice(at + value.length) : left;
  }, named);
}

/** "By an hour and a half" is 90 minutes, and is neither a new length nor a new time. */
function shiftSlip(input: Update, asked: string, desk: Desk): Partial<Update> {
  const [length, ...others] = lengthsIn(asked, desk);
  const timed = momentsIn(asked, desk).some(({ when }) => when.hasTime);
  const reckoned = input.start && (!isWords(input.start) || timed || NEW_TIME.test(asked));
  if (!length || others.length || RESIZES.test(asked) || reckoned) return {};
  const shift_minutes = EARLIER.test(asked) ? -length : length;
  // "Forward" is earlier to some and later to others, so the model's sign stands.
  const agrees =
    input.shift_minutes === shift_minutes ||
    (/forward|ahead/i.test(asked) && input.shift_minutes === length);
  return {
    shift_minutes: agrees ? input.shift_minutes : shift_minutes,
    start: undefined,
    end: undefined,
    minutes: undefined,
  };
}

/** The time after "to" is the new one. With none there, a renamed event stays where it is. */
function timeSlip(input: Update, asked: string, desk: Desk): Partial<Update> {
  const [, after] = asked.split(NEW_TIME);
  if (after === undefined || input.repeat || RESIZES.test(asked) || !isWords(input.start ?? ""))
    return {};
  const [said] = momentsIn(after.replace(input.title ?? "", ""), desk);
  if (!said)
    return input.title && !/move|[挪移]/i.test(asked)
      ? { start: undefined, end: undefined, minutes: undefined, shift_minutes: undefined }
      : {};
  const written = momentsIn(input.start ?? "", desk)[0]?.when;
  const { hasDay, hasTime, start } = said.when;
  const agrees =
    written &&
    (!hasDay || (written.hasDay && written.start.toPlainDate().equals(start.toPlainDate()))) &&
    (!hasTime || written.start.toPlainTime().equals(start.toPlainTime()));
  return agrees || !input.start ? {} : { start: said.words, shift_minutes: undefined };
}

/** The arguments of an update that should be other than they are. */
export function slipsInUpdate(
  input: Update,
  asked: string,
  said: string,
  desk: Desk,
): Partial<Update> {
  if (!isWords(input.event)) return {};
  const shift = shiftSlip(input, asked, desk);
  const unsaid = (["title", "place", "without"] as const).filter(
    (name) => input[name] && !wordsIn(input[name]).some((word) => holdsWords(said, [word])),
  );
  const mended = {
    ...input,
    ...timeSlip(input, asked, desk),
    ...shift,
    ...Object.fromEntries(unsaid.map((name) => [name, undefined])),
  };
  // A new time that is the model's own reckoning cannot be told from the event's old one.
  const unclear = mended.start && !isWords(mended.start) && !NEW_TIME.test(asked);
  const event = unclear
    ? undefined
    : fullerEvent(input.event, withoutLengths(aboutTheEvent(mended, asked), desk), desk);
  const changesSomething = Object.values(mended).filter((value) => value !== undefined).length > 1;
  return { ...(changesSomething ? mended : input), event: event ?? input.event };
}
