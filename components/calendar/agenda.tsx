import { CalendarDays, Repeat } from "lucide-preact";
import type { ProposedOccurrence } from "../../lib/agent/card/proposals";
import { isolated } from "../../lib/base/bidi";
import { t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import { peopleOf } from "../../lib/calendar/people/attendees";
import { byDay } from "../../lib/calendar/views/agenda";
import { nameOf } from "../../lib/calendar/views/browsing";
import { titleOf } from "../../lib/calendar/views/words";
import {
  formatDay,
  formatElsewhere,
  formatRelativeDay,
  formatSpan,
  formatTime,
  spansDays,
} from "../../lib/time/format";
import type { Interval } from "../../lib/time/zones";
import { usePreferences } from "../preferences";
import { useCalendarList } from "./calendar-list";
import { Join } from "./editor/event-details";

type Shown = Occurrence | ProposedOccurrence;
interface Props {
  events: Shown[];
  now: number;
  onOpen(event: Shown): unknown;
}

interface RowProps extends Omit<Props, "events"> {
  event: Shown;
  day: Interval;
  /** It is listed under an earlier day too. */
  continued: boolean;
}

function Row({ event, day, continued, now, onOpen }: RowProps) {
  const preferences = usePreferences();
  const long = spansDays(event, preferences.zone);
  const proposed = "threadId" in event;
  const details = [
    proposed && t`Proposed`,
    event.tentative && t`Tentative`,
    long && formatSpan(event, preferences, false),
    preferences.secondZone &&
      !event.allDay &&
      formatElsewhere(event.start, preferences.secondZone, preferences),
    ...[event.location ?? "", ...peopleOf(event)].map(isolated),
  ].filter(Boolean);
  const begun = event.start < day.start;
  const time =
    event.allDay || (begun && event.end >= day.end)
      ? t`All day`
      : begun
        ? t`Until`
        : formatTime(event.start, preferences);
  const endsToday =
    !event.allDay && event.end > event.start && (begun ? event.end < day.end : !long);
  return (
    // The list has one item for each stored event.
    <li
      role={proposed || continued ? "none" : undefined}
      data-proposed={proposed}
      data-past={event.end < now}
      data-free={event.free}
    >
      <button
        type="button"
        class="row"
        data-event={proposed ? undefined : nameOf(event)}
        onClick={() => onOpen(event)}
      >
        <span class="times">
          {time} {endsToday && <small>{formatTime(event.end, preferences)}</small>}
        </span>{" "}
        <span class={`what ${useCalendarList().colourOf(event.uid)}`}>
          <span>
            {titleOf(event)} {event.key && <Repeat size={11} aria-label={t`repeats`} />}
          </span>
          <small>{details.join(" · ")}</small>
        </span>
      </button>
      {event.end >= now && <Join event={event} />}
    </li>
  );
}

export function Days({ events, range, now, onOpen }: Props & { range?: Interval }) {
  const preferences = usePreferences();
  return byDay(events, preferences.zone, range).map((day) => (
    <section key={day.start}>
      <h2>
        {formatDay(day.start, preferences)}{" "}
        <small>{formatRelativeDay(day.start, now, preferences.zone)}</small>
      </h2>
      <ul>
        {day.events.map(({ event, continued }) => (
          <Row
            key={`${nameOf(event)} ${"threadId" in event}`}
            {...{ event, day, continued }}
            now={now}
            onOpen={onOpen}
          />
        ))}
      </ul>
    </section>
  ));
}

export function Agenda({ range, onMore, ...list }: Props & { range: Interval; onMore(): void }) {
  const preferences = usePreferences();
  const last = formatDay(range.end - 1, preferences, true);
  return (
    <div class="agenda">
      <Days {...list} range={range} />
      <footer>
        {!list.events.length && <CalendarDays size={32} strokeWidth={1.25} />}
        <p>{list.events.length ? t`That is all until ${last}.` : t`Nothing until ${last}.`}</p>
        {!list.events.length && <p>{t`Drop an .ics file here to bring a calendar in.`}</p>}
        <button type="button" onClick={onMore}>
          {t`Show later days`}
        </button>
      </footer>
    </div>
  );
}
