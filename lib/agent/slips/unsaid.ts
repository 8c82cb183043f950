import { holdsWords, wordsIn } from "../../calendar/search";
import type { Here } from "../../time/here";
import { findPlace } from "../../time/places";
import { momentsIn } from "./request";

const REMINDS = /remind|alert|alarm|notif|ping|nudge|warn|before|ahead|提醒|通知|提前/i;
/** With "her time", a model may know the zone better than the words do. */
const HINTS_AT_A_ZONE = /\b(?:time|(?:time)?zone|local)\b|时间|时区|当地/i;

function isSaid(value: string, said: string): boolean {
  const words = wordsIn(value);
  return words.filter((word) => holdsWords(said, [word])).length > words.length / 2;
}

function isZoneSaid(name: string, said: string, here: Here): boolean {
  const zone = findPlace(name, here.now.timeZoneId)?.zone;
  if (zone === here.now.timeZoneId || HINTS_AT_A_ZONE.test(said) || isSaid(name, said)) return true;
  const names = wordsIn(said).flatMap((word, at, words) =>
    /\p{Script=Han}/u.test(word)
      ? [...word].flatMap((_, from) => [2, 3, 4].map((size) => word.slice(from, from + size)))
      : [word, `${word} ${words[at + 1]}`],
  );
  return (
    momentsIn(said, here).some(({ when }) => when.place) ||
    [...new Set(names)].some((each) => zone && findPlace(each, here.now.timeZoneId)?.zone === zone)
  );
}

const OFFSET = /(?<=T\d\d:\d\d[:.\d]*)(?:Z|[+-]\d\d:?\d\d)$/;

/** Models copy the user's clock time and put "Z" after it, which moves it by hours. */
export function strayOffsetIn(
  input: { start?: string; end?: string; timezone?: string },
  asked: string,
  here: Here,
): typeof input {
  const [start, end] = [input.start, input.end].map((value) => value?.replace(OFFSET, ""));
  if (start === input.start) return {};
  const copied = momentsIn(asked, here).find(
    ({ when }) => when.hasTime && start?.includes(`T${when.start.toPlainTime()}`.slice(0, 6)),
  )?.when;
  if (!copied || (!copied.place && HINTS_AT_A_ZONE.test(asked))) return {};
  return { start, end, ...(copied.place && { timezone: copied.place.zone }) };
}

/** Given a schema, a small model fills in every field. These are the ones to empty again. */
export function unsaidIn<Input extends { timezone?: string; reminder_minutes?: number }>(
  input: Input,
  texts: (keyof Input)[],
  said: string,
  here: Here,
): Partial<Input> {
  const unsaid = texts.filter((name) => input[name] && !isSaid(String(input[name]), said));
  if (!REMINDS.test(said)) unsaid.push("reminder_minutes");
  if (input.timezone && !isZoneSaid(input.timezone, said, here)) unsaid.push("timezone");
  return Object.fromEntries(unsaid.map((name) => [name, undefined])) as Partial<Input>;
}
