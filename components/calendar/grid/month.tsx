import "./month.css";
import type { ProposedOccurrence } from "../../../lib/agent/card/proposals";
import { t } from "../../../lib/base/translate";
import type { Occurrence } from "../../../lib/calendar/event";
import { byDay } from "../../../lib/calendar/views/agenda";
import { monthGrid, nameOf } from "../../../lib/calendar/views/browsing";
import { titleOf } from "../../../lib/calendar/views/words";
import { formatSpan, formatTime } from "../../../lib/time/format";
import { dayInterval, type Interval } from "../../../lib/time/zones";
import { usePreferences } from "../../preferences";
import { useCalendarList } from "../calendar-list";

type Shown = Occurrence | ProposedOccurrence;
const MAX_SHOWN = 3;

interface Props {
  day: Temporal.PlainDate;
  today: Temporal.PlainDate;
  range: Interval;
  events: Shown[];
  onOpen(event: Shown): unknown;
  onDay(day: Temporal.PlainDate): unknown;
}

export function Month({ day, today, range, events, onOpen, onDay }: Props) {
  const preferences = usePreferences();
  const { zone, locale, weekStart } = preferences;
  const { colourOf } = useCalendarList();
  const dates = monthGrid(day, weekStart);
  const days = new Map(byDay(events, zone, range).map((each) => [each.start, each.events]));
  return (
    <div class="month-grid">
      {dates.slice(0, 7).map((date) => (
        <small key={date.dayOfWeek} aria-hidden="true">
          {date.toLocaleString(locale, { weekday: "short" })}
        </small>
      ))}
      {dates.map((date) => {
        const own = days.get(dayInterval(date, zone).start) ?? [];
        const shown = own.slice(0, own.length > MAX_SHOWN ? MAX_SHOWN - 1 : MAX_SHOWN);
        return (
          <div key={date.toString()} data-inside={date.month === day.month}>
            <button
              type="button"
              class="date"
              aria-label={date.toLocaleString(locale, { dateStyle: "full" })}
              aria-current={date.equals(today) ? "date" : undefined}
              onClick={() => onDay(date)}
            >
              {date.day}
            </button>
            {shown.map(({ event }) => (
              <button
                key={`${nameOf(event)} ${"threadId" in event}`}
                type="button"
                class={`entry ${colourOf(event.uid)}`}
                data-event={"threadId" in event ? undefined : nameOf(event)}
                data-pencilled={"threadId" in event || Boolean(event.tentative)}
                data-whole={event.allDay}
                title={`${titleOf(event)}, ${formatSpan(event, preferences, false)}`}
                onClick={() => onOpen(event)}
              >
                {!event.allDay && <time>{formatTime(event.start, preferences)}</time>}
                {titleOf(event)}
              </button>
            ))}
            {own.length > shown.length && (
              <button
                type="button"
                class="more"
                aria-label={t`and ${own.length - shown.length} more`}
                onClick={() => onDay(date)}
              >
                +{own.length - shown.length}
              </button>
            )}
          </div>
        );
      })}
    </div>
  );
}
