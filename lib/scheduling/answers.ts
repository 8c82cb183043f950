import { z } from "../base/schema";
import type { CalendarContext } from "../calendar/context";
import type { Occurrence } from "../calendar/event";
import { dayShift } from "../time/format";
import { dayInterval, dayOf, type Interval, MINUTE, overlaps } from "../time/zones";
import { blocks } from "./slots";

/** These are about one event, or the first or last of a day. */
export const ABOUT_ONE = ["when", "end", "where", "who", "length", "until"] as const;
export const Question = z.enum([
  ...ABOUT_ONE,
  "last",
  "count",
  "hours",
  "clashes",
  "busiest",
  "quietest",
  "free",
]);
export type Question = z.infer<typeof Question>;

/** What was worked out from the events, which are listed with it. */
export const Answer = z.object({
  question: Question,
  /** Time that is booked, or that is left until the event. */
  minutes: z.number().optional(),
  /** The start of the busiest or quietest day. */
  day: z.number().optional(),
  /** Another day that has more events than the busiest, in fewer hours. */
  crowded: z.object({ day: z.number(), count: z.int() }).optional(),
});
export type Answer = z.infer<typeof Answer>;

/** Time that two events share counts once. `events` is in order. */
function bookedMinutes(events: Occurrence[], range: Interval): number {
  let [total, reached] = [0, range.start];
  for (const { start, end } of events) {
    const until = Math.min(end, range.end);
    total += Math.max(0, until - Math.max(start, reached));
    reached = Math.max(reached, until);
  }
  return total / MINUTE;
}

function clashing(events: Occurrence[]): Occurrence[] {
  const found = new Set<Occurrence>();
  let longest: Occurrence | undefined;
  for (const event of events) {
    if (longest && overlaps(longest, event)) found.add(longest).add(event);
    if (!longest || event.end > longest.end) longest = event;
  }
  return [...found];
}

function byLoad(events: Occurrence[], range: Interval, most: boolean, context: CalendarContext) {
  const days = [];
  for (let date = dayOf(range.start, context.zone); ; date = date.add({ days: 1 })) {
    const day = dayInterval(date, context.zone);
    if (day.start >= range.end) break;
    const held = events.filter((event) => overlaps(event, day));
    const works = context.preferences.workDays.includes(date.dayOfWeek);
    days.push({ day: day.start, events: held, minutes: bookedMinutes(held, day), works });
  }
  // An empty Sunday is not what anyone asks for.
  const asked = most || !days.some(({ works }) => works) ? days : days.filter(({ works }) => works);
  const [first] = asked.sort(
    (a, b) => (most ? -1 : 1) * (a.minutes - b.minutes || a.events.length - b.events.length),
  );
  const [fullest] = asked.toSorted((a, b) => b.events.length - a.events.length);
  const crowded =
    most && fullest && fullest !== first
      ? { day: fullest.day, count: fullest.events.length }
      : undefined;
  return { events: first?.events ?? [], minutes: first?.minutes, day: first?.day, crowded };
}

/** @param found the events in the range that the question names, in order. */
export function answerOf(
  question: Question,
  found: Occurrence[],
  range: Interval,
  context: CalendarContext,
): Answer & { events: Occurrence[] } {
  const now = context.now.epochMilliseconds;
  const timed = found.filter(({ allDay }) => !allDay);
  const busy = timed.filter((event) => blocks(event, context));
  switch (question) {
    case "hours":
      return { question, events: busy, minutes: bookedMinutes(busy, range) };
    case "clashes":
      return { question, events: clashing(busy) };
    case "busiest":
    case "quietest":
      return { question, ...byLoad(busy, range, question === "busiest", context) };
    case "last":
      return { question, events: found.filter(({ start }) => start < now).slice(-1) };
    case "until": {
      const next = found.find(({ start }) => start > now);
      // Days are counted on the calendar, as people do.
      const days = next ? dayShift(now, context.zone, next.start, context.zone) : 0;
      return {
        question,
        events: next ? [next] : [],
        minutes:
          next && (next.allDay || days > 2 ? days * 1440 : Math.round((next.start - now) / MINUTE)),
      };
    }
    case "free":
      return { question, events: found.filter((event) => blocks(event, context)) };
    case "who": {
      const shared = found.filter(({ attendees }) => attendees?.length);
      return { question, events: shared.length ? shared : found };
    }
    case "count":
      return { question, events: found };
    default:
      return {
        question,
        events: question === "end" ? found.toSorted((a, b) => b.end - a.end).slice(0, 1) : found,
      };
  }
}
