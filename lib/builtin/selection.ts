import type { Selection } from "../model/model";
import type { Here } from "../time/here";
import { isMoment, readWhens, withoutWhens, wordsOf } from "../time/when";
import { type Booking, readBooking } from "./booking";

const MAX_TITLE = 80;
const MAX_NOTES = 2000;
const CALL_TO_ACTION =
  /\b(?:book now|buy tickets|register(?: now)?|sign up|rsvp)\b[:!]?|立即(?:报名|预订)/gi;

/** The first event in selected text. A short selection is read like a request; a long one is named by its first line. */
export function readSelection(
  { text, title }: Selection,
  here: Here,
): (Booking & { notes?: string }) | undefined {
  const whens = readWhens(text, here).filter(isMoment);
  const when = whens.find(({ hasTime }) => hasTime) ?? whens[0];
  const clean = text.replace(CALL_TO_ACTION, "");
  if (text.length <= 2 * MAX_TITLE && whens.length <= 1) {
    const booking = readBooking(clean, here);
    const unnamed = !/\p{L}/u.test(withoutWhens(text, whens));
    return booking.start ? { ...booking, title: (unnamed && title) || booking.title } : undefined;
  }
  if (!when) return undefined;
  const lines = withoutWhens(text, whens)
    .replace(CALL_TO_ACTION, "")
    .split(/\n|(?<=[.!?。！？])\s/);
  const heading = lines
    .map((line) => line.replace(/\s+/g, " ").trim())
    .find((line) => /\p{L}{2}/u.test(line) && line.length <= MAX_TITLE);
  return { title: heading ?? title, start: wordsOf(text, when), notes: text.slice(0, MAX_NOTES) };
}
