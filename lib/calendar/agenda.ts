import { dayInterval, dayOf, type Interval } from "../time/zones";

/** Sorted events under the day that each starts on. One that began earlier stands under the first day. */
export function byDay<Event extends Interval>(events: Event[], range: Interval, zone: string) {
  const days: (Interval & { events: Event[] })[] = [];
  for (const event of events) {
    const last = days.at(-1);
    if (last && event.start < last.end) last.events.push(event);
    else
      days.push({
        ...dayInterval(dayOf(Math.max(event.start, range.start), zone), zone),
        events: [event],
      });
  }
  return days;
}
