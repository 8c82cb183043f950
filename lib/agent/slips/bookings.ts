import type { Desk } from "../../calendar/desk";
import { knownIn } from "../../calendar/known";
import { asksForSlot } from "../../calendar/placing";
import { ONLY_IF_NOT } from "../../language/words";
import { readRepeat } from "../../time/repeats";
import { isWords, lengthsIn, momentsIn, personIn } from "./request";
import { strayOffsetIn, unsaidIn } from "./unsaid";

interface Booking {
  start: string;
  end?: string;
  minutes?: number;
  repeat?: string;
  unless?: string;
  timezone?: string;
  with?: string;
  place?: string;
  reminder_minutes?: number;
}

export const personOf = (asked: string, desk: Desk) =>
  personIn(asked, (name) => knownIn(name, desk).people.length > 0);

/** The one length that the user gave for the event. */
export function lengthOf(asked: string, desk: Desk): number | undefined {
  const [length, ...others] = lengthsIn(asked, desk);
  return others.length || /remind|alert|before|提醒/i.test(asked) ? undefined : length;
}

/** The arguments of a booking that should be other than they are. */
export function slipsInBooking(
  input: Booking,
  asked: string,
  said: string,
  desk: Desk,
): Partial<Booking> {
  const slips = { ...unsaidIn(input, ["place"], said, desk), ...strayOffsetIn(input, asked, desk) };
  let moments = momentsIn(asked, desk);
  const person = personOf(asked, desk) ?? knownIn(asked, desk).people[0];
  if (ONLY_IF_NOT.test(asked) && person && moments.length === 2) {
    const [condition] = moments.toSorted((a, b) => a.when.start.since(b.when.start).sign);
    const [given] = momentsIn(input.unless ?? "", desk);
    const agrees =
      condition &&
      given?.when.start.equals(condition.when.start) &&
      knownIn(input.unless ?? "", desk).people.length > 0;
    if (!agrees) slips.unless = `meeting with ${person} ${condition?.words}`;
    moments = moments.filter((moment) => moment !== condition);
  } else if (input.unless && !/\b(?:if|unless)\b|如果|除非|要是/i.test(asked))
    slips.unless = undefined;
  const [moment, ...others] = moments;
  if (!moment?.when.hasDay || others.length || !isWords(input.start) || readRepeat(asked, desk))
    return slips;
  const [written] = momentsIn(input.start, desk);
  const anySlot = asksForSlot(asked) && !moment.when.hasTime;
  const sameDay =
    written?.when.hasDay &&
    written.when.start.toPlainDate().equals(moment.when.start.toPlainDate());
  const sameTime =
    !moment.when.hasTime ||
    (written?.when.start.equals(moment.when.start) && !asksForSlot(input.start));
  if (!sameDay || !sameTime)
    slips.start = anySlot ? `first free slot ${moment.words}` : moment.words;
  if (moment.when.place && !written?.when.place && !input.timezone) {
    slips.start = moment.words;
    if (input.with && moment.words.includes(input.with)) slips.with = undefined;
  }
  const length = lengthOf(asked, desk);
  const otherLength =
    input.minutes === undefined
      ? input.end && isWords(input.end) && !moment.when.hasTime
      : input.minutes !== length;
  if (length && otherLength) Object.assign(slips, { minutes: length, end: undefined });
  if (
    input.repeat &&
    !/^(?:no|never|once)/i.test(input.repeat) &&
    !/repeat|every|each|ly\b|每/i.test(asked)
  )
    slips.repeat = undefined;
  return slips;
}
