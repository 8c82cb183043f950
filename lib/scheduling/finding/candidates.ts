import type { CalendarContext } from "../../calendar/context";
import { type CalendarEvent, isSeries, type Occurrence } from "../../calendar/event";
import { byStart, upcoming } from "../../calendar/recurrence/series";
import { boundsOf } from "../../calendar/timing";
import { localIso } from "../../time/format";
import { type When, windowOf } from "../../time/when";
import { DAY, dayInterval, HOUR, type Interval } from "../../time/zones";

function inWindow(when: When, found: Occurrence[], window: Interval): Occurrence[] {
  if (!when.hasTime && !when.part) return found;
  const timed = found.filter((occurrence) => !occurrence.allDay);
  if (window.end > window.start)
    return timed.filter(({ start }) => start >= window.start && start < window.end);
  const exact = timed.filter(({ start }) => start === window.start);
  return exact.length
    ? exact
    : timed.filter(({ start, end }) => start < window.start && end > window.start);
}

const weekLater = (when: When): When => ({
  ...when,
  start: when.start.add({ weeks: 1 }),
  end: when.end?.add({ weeks: 1 }),
});

const widened = ({ start, end }: Interval) => ({ start: start - HOUR, end: end + HOUR });

/** The events that a time may refer to, in groups from the likeliest down. With no time, each event's next date. */
export function* candidates(
  when: When | undefined,
  named: boolean,
  context: CalendarContext,
  wanted?: (event: CalendarEvent) => boolean,
): Generator<Occurrence[]> {
  const { calendar, zone } = context;
  const list = (range: Interval) => calendar.between(range, zone, wanted).occurrences;
  const now = context.now.epochMilliseconds;
  if (when?.impossible) return;
  if (when && !when.hasDay && when.hasTime && !when.limit && !when.end) {
    // "My 3pm" is the next event at that time, today or not. One with a name may be further off.
    const clocks = [when.start, ...when.doubts.map(({ other }) => other)].map((start) =>
      localIso(windowOf({ ...when, start }, zone).start, zone).slice(11),
    );
    for (const event of list({ start: now, end: now + (named ? 62 : 7) * DAY }))
      if (!event.allDay && clocks.includes(localIso(event.start, zone).slice(11))) yield [event];
    return;
  }
  if (when && !(when.limit === "after" && !when.hasTime)) {
    const at = (each: When) => {
      const window = windowOf(each, zone);
      return inWindow(
        each,
        list({ ...window, end: Math.max(window.end, window.start + 1) }),
        window,
      );
    };
    const halves = when.end ? [] : when.doubts.filter(({ about }) => about === "half");
    const found = at(when);
    // Said on a Thursday afternoon, "Thursday's standup" is the one to come.
    const looksOn = when.anyWeek && named;
    yield looksOn ? found.filter(({ end }) => end > now) : found;
    if (!when.limit) for (const { other } of halves) yield at({ ...when, start: other });
    if (looksOn) yield* [at(weekLater(when)), found];
    // "Tonight's practice" may begin at 5.
    if (named && when.part && !when.hasTime) yield list(widened(windowOf(when, zone)));
    return;
  }
  if (!named && !when) return yield list({ start: now, end: now + 62 * DAY });
  const from = when ? windowOf(when, zone).start : now;
  yield [...calendar.events()]
    .filter(
      (event) =>
        (isSeries(event) || boundsOf(event.timing).end > from) && wanted?.(event) !== false,
    )
    .flatMap((event) => upcoming(event, from, 1, zone))
    .sort(byStart);
  // What ended earlier today can still be meant, when nothing like it is to come.
  if (!when) yield list(dayInterval(context.now.toPlainDate(), zone));
}
