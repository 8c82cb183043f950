import { meetingLinkIn } from "../calendar/links";
import type { TimeContext } from "../time/here";
import { readWhen } from "../time/when";
import type { Reading } from "./markup/reading";
import { eventsInText, OFFERS } from "./messages/text";
import type { PageEvent } from "./page-event";
import type { Selection } from "./selection";

/** As many as one reply may propose. */
const MAX_EVENTS = 20;
const MAX_PAGE_TEXT = 50_000;
const SAYS_CANCELLED = /\bcancell?ed\b|已取消|【取消】/i;

export const isOffer = (text: string) => OFFERS.test(text);

/** The arguments of one `make_appointment` for each event in what the user chose. */
export function eventsIn({ text, title, events }: Selection, here: TimeContext) {
  const link = meetingLinkIn(text);
  return (events ?? eventsInText(text, title, here))
    .slice(0, MAX_EVENTS)
    .map(({ cancelled, place, notes, ...event }) => ({
      ...event,
      place: place ?? link,
      notes: notes ?? (place && place !== link ? link : undefined),
    }));
}

/** Code reads a whole page, so that no model is sent what the user did not select. It also answers offers. */
export const needsNoModel = ({ text, title, events }: Selection, here: TimeContext) =>
  events !== undefined || (isOffer(text) && eventsInText(text, title, here).length === 1);

export const isCancelled = ({ text, events }: Selection, title: string) =>
  SAYS_CANCELLED.test(title) ||
  (events
    ? events.some((event) => event.cancelled && event.title === title)
    : /\b(?:is|been|was) cancell?ed\b|^\W*cancell?ed\b|已取消/im.test(text));

/** Whatever a page's markup holds that has a real date; failing that, what its text does. Those to come go first. */
export function eventsOnPage(
  { marked, text, title }: Pick<Reading, "marked" | "text" | "title">,
  here: TimeContext,
): PageEvent[] {
  const read = (words = "") => {
    const when = readWhen(words, here);
    return when?.hasDay && !when.impossible ? when : undefined;
  };
  const seen = new Set<string>();
  const dated = marked.flatMap((event) => {
    const [start, end] = [read(event.start), read(event.end)];
    const name = `${event.title} ${start?.start}`;
    if (!start || seen.has(name)) return [];
    seen.add(name);
    // An end that is before the start, or of another kind, is a slip in the markup.
    const ends = end && end.hasTime === start.hasTime && end.start.since(start.start).sign >= 0;
    const past = (end ?? start).start.toPlainDate().since(here.now.toPlainDate()).sign < 0;
    return [
      { past, event: { ...event, title: event.title || title, end: ends ? event.end : undefined } },
    ];
  });
  const events = dated.sort((a, b) => Number(a.past) - Number(b.past)).map(({ event }) => event);
  const found = events.length
    ? events
    : eventsInText(text.slice(0, MAX_PAGE_TEXT), title, here, true);
  return found.slice(0, MAX_EVENTS);
}
