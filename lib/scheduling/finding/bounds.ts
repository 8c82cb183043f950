import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { dayInterval, dayOf } from "../../time/zones";

// An event as the edge of a stretch of time: "everything after the dentist".

const ENGLISH = /^(?<set>.*?)\b(?<side>before|after|during) (?<edge>.+)$/i;
const CHINESE = /^(?<set>所有 )?(?<edge>.+?)(?<side>[之以][前后]|期间)的?(?<more>.*)$/;

/** The words for the events that are asked for, and for the one that bounds them. */
export function boundIn(text: string) {
  const {
    set = "",
    side,
    edge,
    more = "",
  } = (ENGLISH.exec(text) ?? CHINESE.exec(text))?.groups ?? {};
  return side && edge ? { set: `${set} ${more}`, side, edge } : undefined;
}

/** The other events with a clock time that start before one on its day, after it, or during it. */
export function beside(edge: Occurrence, side: string, { calendar, zone, now }: CalendarContext) {
  const day = dayInterval(dayOf(edge.start, zone), zone);
  const range = /before|前/i.test(side)
    ? { start: day.start, end: edge.start }
    : /after|后/i.test(side)
      ? { start: edge.end, end: day.end }
      : edge;
  const from = Math.max(range.start, now.epochMilliseconds);
  return range.end > from
    ? calendar
        .between(range, zone)
        .occurrences.filter(
          ({ uid, start, allDay }) => uid !== edge.uid && !allDay && start >= from,
        )
    : [];
}
