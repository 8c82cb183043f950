import type { CalendarEvent } from "./event";
import { plainUid } from "./uid";

// "This and following" makes two records of one. Each names the other, so that a copy of the
// series from before the cut, in a file or on a server, is known to hold the later dates too.

/** Whether `whole` is a version, from before the cut, of a series that `later` was cut from. */
export function covers(whole: CalendarEvent, later: CalendarEvent): boolean {
  const line = [...(later.splitFrom ?? []), plainUid(later.uid)];
  const next = line[line.indexOf(plainUid(whole.uid)) + 1 || line.length];
  return next !== undefined && !whole.splits?.includes(next);
}

/** Finds the events that a series covers, without a search for each. */
export function coveredAmong(events: Iterable<CalendarEvent>) {
  const byOrigin = new Map<string, CalendarEvent[]>();
  for (const event of events)
    for (const origin of event.splitFrom ?? [])
      if (!byOrigin.get(origin)?.push(event)) byOrigin.set(origin, [event]);
  return (whole: CalendarEvent) =>
    (byOrigin.get(plainUid(whole.uid)) ?? []).filter((later) => covers(whole, later));
}
