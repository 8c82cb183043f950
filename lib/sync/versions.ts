import type { CalendarEvent, Occurrence } from "../calendar/event";
import { exceptedKeys, isCancelled, occurrenceAt } from "../calendar/recurrence/series";

const MAX_DATES = 3;

/** One side of a conflict: the event, and the dates of a series that the other side has differently. */
export interface Version {
  event: Occurrence;
  dates: { event: Occurrence; cancelled: boolean }[];
}

/** Mine and theirs. A side that deleted the event has none. */
export function versionsOf(
  mine: CalendarEvent | undefined,
  theirs: CalendarEvent | undefined,
  zone: string,
): (Version | null)[] {
  const sides = [mine, theirs];
  const exception = (event: CalendarEvent | undefined, key: string) =>
    JSON.stringify([
      event && isCancelled(event, key),
      event?.overrides?.[key] && { ...occurrenceAt(event, key, zone), revision: "" },
    ]);
  const keys = [...new Set(sides.flatMap((event) => (event ? exceptedKeys(event) : [])))]
    .filter((key) => mine && theirs && exception(mine, key) !== exception(theirs, key))
    .sort()
    .slice(-MAX_DATES);
  return sides.map((event) =>
    event
      ? {
          event: occurrenceAt(event, undefined, zone),
          dates: keys.map((key) => ({
            event: occurrenceAt(event, key, zone),
            cancelled: isCancelled(event, key),
          })),
        }
      : null,
  );
}
