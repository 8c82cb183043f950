import { dayInterval, dayOf, type Interval } from "../../time/zones";

/** Events under the day that each starts on. One that began before `from` stands under that day. */
export function byDay<Event extends Interval>(
  events: Event[],
  zone: string,
  from = Number.NEGATIVE_INFINITY,
) {
  const days: (Interval & { events: Event[] })[] = [];
  for (const event of events.toSorted((a, b) => a.start - b.start)) {
    const last = days.at(-1);
    if (last && event.start < last.end) last.events.push(event);
    else
      days.push({
        ...dayInterval(dayOf(Math.max(event.start, from), zone), zone),
        events: [event],
      });
  }
  return days;
}
