import type { CalendarContext } from "../context";
import { type CalendarEvent, isSeries, type Occurrence } from "../event";
import { byStart, occurrenceAt, upcoming } from "../recurrence/series";
import { allTextOf, holdsWords, mayHold, wordsIn } from "../search";
import { isShown } from "../storage/calendar-list";

const MAX_FOUND = 100;

/** One hit per event, from any year: a series' next date, or its first if it has ended. The nearest are kept. */
export function searchAll(
  query: string,
  { calendar, zone, now, calendarList }: CalendarContext,
): { found: Occurrence[]; more: number } {
  const words = wordsIn(query);
  const shown = (event: CalendarEvent): Occurrence => {
    const changed = Object.entries(event.overrides ?? {}).find(
      ([, part]) => !part.cancelled && holdsWords(allTextOf(part), words),
    );
    if (changed && !holdsWords(allTextOf(event), words))
      return occurrenceAt(event, changed[0], zone);
    return (
      (isSeries(event) && upcoming(event, now.epochMilliseconds, 1, zone)[0]) ||
      occurrenceAt(event, undefined, zone)
    );
  };
  const hits = words.length
    ? [...calendar.events()]
        .filter(
          (event) =>
            !event.cancelled &&
            mayHold(event, words, allTextOf) &&
            isShown(event.uid, calendarList),
        )
        .map(shown)
    : [];
  const distance = ({ start }: Occurrence) => Math.abs(start - now.epochMilliseconds);
  const found = hits.sort((a, b) => distance(a) - distance(b)).slice(0, MAX_FOUND);
  return { found: found.sort(byStart), more: hits.length - found.length };
}
