import { dayInterval, dayOf, type Interval } from "../../time/zones";

/** Events under the day that each starts on. With a `range`, also under each later day in it that they reach. */
export function byDay<Event extends Interval>(events: Event[], zone: string, range?: Interval) {
  const days = new Map<number, Interval & { events: { event: Event; continued: boolean }[] }>();
  let last: Interval | undefined;
  const dayAt = (instant: number) => {
    if (!last || instant < last.start || instant >= last.end)
      last = dayInterval(dayOf(instant, zone), zone);
    const day = days.get(last.start) ?? { ...last, events: [] };
    days.set(day.start, day);
    return day;
  };
  for (const event of events.toSorted((a, b) => a.start - b.start)) {
    let day = dayAt(Math.max(event.start, range?.start ?? event.start));
    day.events.push({ event, continued: false });
    while (range && day.end < Math.min(event.end, range.end)) {
      day = dayAt(day.end);
      day.events.push({ event, continued: true });
    }
  }
  return [...days.values()].sort((a, b) => a.start - b.start);
}
