import { CalendarDays, Repeat } from "lucide-preact";
import { byDay } from "../../lib/calendar/agenda";
import type { Occurrence } from "../../lib/calendar/event";
import {
  formatDay,
  formatRelativeDay,
  formatSpan,
  formatTime,
  spansDays,
} from "../../lib/time/format";
import type { Interval } from "../../lib/time/zones";
import { useHabits } from "../habits";

function Row({ event, now }: { event: Occurrence; now: number }) {
  const habits = useHabits();
  const long = spansDays(event, habits.zone);
  const details = [
    long && formatSpan(event, habits, false),
    event.location,
    event.people?.join(", "),
  ].filter(Boolean);
  return (
    <li data-past={event.end < now} data-free={event.free}>
      <div class="row">
        <span class="times">
          {event.allDay ? "All day" : formatTime(event.start, habits)}{" "}
          {!event.allDay && !long && event.end > event.start && (
            <small>{formatTime(event.end, habits)}</small>
          )}
        </span>{" "}
        <span class="what">
          <span>
            {event.title} {event.key && <Repeat size={11} aria-label="repeats" />}
          </span>
          <small>{details.join(" · ")}</small>
        </span>
      </div>
    </li>
  );
}

export function Agenda({
  events,
  range,
  now,
  onMore,
}: {
  events: Occurrence[];
  range: Interval;
  now: number;
  onMore(): void;
}) {
  const habits = useHabits();
  return (
    <div class="agenda">
      {byDay(events, range, habits.zone).map((day) => (
        <section key={day.start}>
          <h2>
            {formatDay(day.start, habits)}{" "}
            <small>{formatRelativeDay(day.start, now, habits.zone)}</small>
          </h2>
          <ul>
            {day.events.map((event) => (
              <Row key={event.uid + event.key} event={event} now={now} />
            ))}
          </ul>
        </section>
      ))}
      <footer>
        {!events.length && <CalendarDays size={32} strokeWidth={1.25} />}
        <p class="muted">
          {events.length ? "That is all" : "Nothing"} until {formatDay(range.end - 1, habits, true)}
          .
        </p>
        <button type="button" onClick={onMore}>
          Show later days
        </button>
      </footer>
    </div>
  );
}
