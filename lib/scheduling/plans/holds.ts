import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { readSpokenAttendees } from "../../calendar/people/attendees";
import { occurrenceAt } from "../../calendar/recurrence/series";
import { holdsWords, wordsIn } from "../../calendar/search";
import { readArgument } from "../../time/arguments";
import { placeInList } from "../../time/phrases/numbers";
import { windowOf } from "../../time/when";
import { DAY, zoned } from "../../time/zones";
import { holdOf } from "../slots";

/** How long an offer keeps its times busy. */
export const HELD_FOR = 3 * DAY;

export interface Offer extends NonNullable<ReturnType<typeof holdOf>> {
  name: string;
  times: Occurrence[];
}

/** Each offer that still has a time to come, lapsed or not. */
export function openOffers({ calendar, zone, now }: CalendarContext): Offer[] {
  const offers = new Map<string, Offer>();
  for (const event of calendar.events()) {
    const hold = holdOf(event);
    if (!hold) continue;
    const [{ name, address } = {}] = readSpokenAttendees(hold.person);
    const offer = offers.get(hold.offer) ?? { ...hold, name: name ?? address ?? "", times: [] };
    offer.times.push(occurrenceAt(event, undefined, zone));
    offers.set(hold.offer, offer);
  }
  return [...offers.values()]
    .map((offer) => ({ ...offer, times: offer.times.sort((a, b) => a.start - b.start) }))
    .filter(({ times }) => times.some(({ end }) => end > now.epochMilliseconds));
}

const PRONOUN = /^(?:s?he|they|him|her|them|[他她]们?|对方)?$/i;

/** The offers to someone, or the one with this id. One to nobody by name may be to anyone. */
export function offersTo(name: string | undefined, context: CalendarContext) {
  const offers = openOffers(context);
  if (PRONOUN.test(name ?? "")) return offers;
  const named = offers.filter(
    (offer) =>
      offer.offer === name ||
      (offer.name &&
        (holdsWords(offer.person, wordsIn(name ?? "")) ||
          holdsWords(name ?? "", wordsIn(offer.name)))),
  );
  return named.length ? named : offers.filter((offer) => !offer.name);
}

/** The offer's times that the words can mean, on the user's clock or on that of the other person. */
export function timesMeant(words: string, offer: Offer, context: CalendarContext): Occurrence[] {
  const fits = [offer.zone, context.zone].flatMap((home) => {
    const when = readArgument(words, { ...context, now: context.now.withTimeZone(home) });
    if (!when) return [];
    const zone = when.place?.zone ?? home;
    const clocks = [
      when.start,
      ...when.doubts.flatMap(({ about, other }) => (about === "half" ? other : [])),
    ];
    return offer.times.filter(({ start }) => {
      const there = zoned(start, zone).toPlainDateTime();
      const moved = when.start.toPlainDate().until(there.toPlainDate());
      // "Next Tuesday" and "Tuesday" are the Tuesday that was offered.
      const weekday = when.anyWeek || when.doubts.some(({ about }) => about === "week");
      const onDay = !when.hasDay || (weekday ? moved.days % 7 === 0 : moved.days === 0);
      const window = windowOf(
        { ...when, start: when.start.add(moved), end: when.end?.add(moved) },
        home,
      );
      return (
        onDay &&
        (when.hasTime
          ? clocks.some((clock) => clock.toPlainTime().equals(there.toPlainTime()))
          : window.start <= start && start < window.end)
      );
    });
  });
  const place =
    fits.length || readArgument(words, context)
      ? undefined
      : placeInList(words, offer.times.length);
  return place === undefined ? [...new Set(fits)] : offer.times.slice(place, place + 1);
}
