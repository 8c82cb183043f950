import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { DAY, dayInterval, dayOf, type Interval } from "../../time/zones";
import { shareIn } from "./matching";

/** What a message says of an event that it moves or cancels. */
export interface News {
  text: string;
  title: string;
  /** The day or the start that the event has had. */
  was?: Interval;
  /** Failing that, the date of a series that is nearest to this is meant. */
  near?: number;
}

const SEARCHED = 180 * DAY;
const MAX_CHOICES = 3;

/** The stored events that some news may be about, best first. It is sure of one that fits in both words and time. */
export function eventsInNews({ text, title, was, near }: News, context: CalendarContext) {
  const now = context.now.epochMilliseconds;
  // The stored event may start at another hour of that day, as when doors open.
  const range = was
    ? was.start < was.end
      ? was
      : dayInterval(dayOf(was.start, context.zone), context.zone)
    : { start: now, end: now + SEARCHED };
  const [inText, inTitle] = [shareIn(text), shareIn(title)];
  const distance = ({ start }: Occurrence) => Math.abs(start - (near ?? now));
  const seen = new Set<string>();
  const ranked = context.calendar
    .between(range, context.zone)
    .occurrences.map((event) => {
      const onTime = was?.start === was?.end && event.start === was?.start;
      const words = (inText(event) + inTitle(event)) / 2;
      // The less that is known of the time, the more of the words must fit.
      const sure = words > (onTime ? 0.05 : was ? 0.2 : 0.45);
      return { event, sure, score: words + (onTime ? 0.3 : 0) };
    })
    .filter(({ score }) => was || score > 0.15)
    .sort((a, b) => b.score - a.score || distance(a.event) - distance(b.event))
    .filter(({ event }) => !seen.has(event.uid) && seen.add(event.uid));
  const [best, next] = ranked;
  return {
    events: ranked.slice(0, MAX_CHOICES).map(({ event }) => event),
    sure: Boolean(best?.sure && best.score - (next?.score ?? 0) > 0.1),
  };
}
