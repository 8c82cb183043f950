import type { CalendarContext } from "../context";
import { type CalendarEvent, type Details, isSeries, type Occurrence } from "../event";
import { isShown } from "../homes";
import { byStart, isCancelled, occurrenceAt, upcoming } from "../recurrence/series";
import { BEGINNING } from "../recurrence/series-edits";
import { allTextOf, holdsWords, mayHold, wordsIn } from "../search";

const MAX_FOUND = 100;

/** One hit per event, from any year: a series' next date, or its first if it has ended. The nearest are kept. */
export function searchAll(
  query: string,
  { calendar, zone, now, calendarList }: CalendarContext,
): { found: Occurrence[]; more: number } {
  const words = wordsIn(query);
  const holds = (details: Details) => holdsWords(allTextOf(details), words);
  function shown(event: CalendarEvent): Occurrence | [] {
    if (!isSeries(event)) return occurrenceAt(event, undefined, zone);
    const changed = Object.keys(event.overrides ?? {})
      .filter((key) => !isCancelled(event, key))
      .sort()
      .map((key) => occurrenceAt(event, key, zone))
      .filter(holds);
    if (changed[0] && !holds(event))
      return changed.find(({ end }) => end > now.epochMilliseconds) ?? changed[0];
    const firstFrom = (from: number) => upcoming(event, from, 1, zone)[0];
    return firstFrom(now.epochMilliseconds) ?? firstFrom(BEGINNING) ?? changed[0] ?? [];
  }
  const hits = words.length
    ? [...calendar.events()]
        .filter(
          (event) =>
            !event.cancelled &&
            mayHold(event, words, allTextOf) &&
            isShown(event.uid, calendarList),
        )
        .flatMap(shown)
    : [];
  const distance = ({ start }: Occurrence) => Math.abs(start - now.epochMilliseconds);
  const found = hits.sort((a, b) => distance(a) - distance(b)).slice(0, MAX_FOUND);
  return { found: found.sort(byStart), more: hits.length - found.length };
}
