import { meetingLink } from "../../../lib/calendar/links";
import "./today.css";
import { CalendarPlus } from "lucide-preact";
import { isolated } from "../../../lib/base/bidi";
import { LANGUAGE, t } from "../../../lib/base/translate";
import type { Occurrence } from "../../../lib/calendar/event";
import { nameOfAttendee } from "../../../lib/calendar/people/attendees";
import { nameOf } from "../../../lib/calendar/views/browsing";
import { titleOf } from "../../../lib/calendar/views/words";
import { type Answer, ask } from "../../../lib/platform/messages";
import { openSettings } from "../../../lib/platform/pages";
import {
  formatDay,
  formatSpan,
  formatTime,
  formatTimes,
  formatWait,
  formatWith,
  zoneName,
} from "../../../lib/time/format";
import { useCalendarList } from "../../calendar/calendar-list";
import { ANSWERS, Join } from "../../calendar/editor/event-details";
import { Alert } from "../../controls";
import { useAttempt } from "../../hooks";
import { usePreferences } from "../../preferences";

type Day = Answer<"today">;

function Next({ event, now }: { event: Occurrence; now: number }) {
  const preferences = usePreferences();
  const today = formatDay(event.start, preferences) === formatDay(now, preferences);
  const when = today ? formatTimes(event, preferences) : formatSpan(event, preferences, false);
  return (
    <div class={`next ${useCalendarList().colourOf(event.uid)}`}>
      <div class="listed">
        <small class="countdown">
          {event.start > now ? formatWait(event.start - now, LANGUAGE) : t`Now`}
        </small>
        <b>{titleOf(event)}</b>
        <small class="clipped">
          {[
            when,
            event.location && event.location !== meetingLink(event) && isolated(event.location),
          ]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </div>
      <Join event={event} />
    </div>
  );
}

/** What waits for the user: each button makes a card in this chat. */
function Waiting({ day, threadId, now }: { day: Day; threadId: string; now: number }) {
  const preferences = usePreferences();
  const { error, attempt } = useAttempt();
  const click = (text: string, name: string, input: Record<string, unknown>) =>
    attempt(ask("click", { threadId, text, name, input }));
  return (
    <>
      {day.invitations.length > 0 && <h2>{t`To answer`}</h2>}
      {day.invitations.map((event) => (
        <div key={nameOf(event)} class="asks">
          <b>{titleOf(event)}</b>
          <small>{`${formatSpan(event, preferences, false)} · ${isolated(nameOfAttendee(event.organizer ?? {}))}`}</small>
          <div class="chips">
            {Object.entries(ANSWERS).map(([answer, label]) => (
              <button
                key={answer}
                type="button"
                onClick={() =>
                  attempt(
                    ask("answer", {
                      threadId,
                      text: `${label}: ${titleOf(event)}`,
                      uid: event.uid,
                      answer: answer as "accept",
                    }),
                  )
                }
              >
                {label}
              </button>
            ))}
          </div>
        </div>
      ))}
      {day.moreInvitations > 0 && <small>{t`and ${day.moreInvitations} more`}</small>}
      {day.displaced.map(({ block, meeting, event, start }) => (
        <div key={block.uid} class="asks">
          <span>{t`“${titleOf(meeting)}” has landed on “${titleOf(block)}”, ${formatSpan(block, preferences, false)}.`}</span>
          <div class="chips">
            <button
              type="button"
              onClick={() =>
                click(t`Move “${titleOf(block)}”`, "update_appointment", { event, start })
              }
            >
              {t`Move the block`}
            </button>
          </div>
        </div>
      ))}
      {day.offers.length > 0 && <h2>{t`Held times`}</h2>}
      {day.offers.map(({ offer, title, lapses, times }) => (
        <div key={offer} class="asks">
          <b>{titleOf({ title })}</b>
          <small>
            {lapses > now
              ? t`Held until ${formatDay(lapses, preferences)}. Which did they take?`
              : t`These have lapsed, and no longer count as busy.`}
          </small>
          <div class="chips">
            {times.map(({ start, iso }) => {
              const label = `${formatDay(start, preferences)} ${formatTime(start, preferences)}`;
              return (
                <button
                  key={start}
                  type="button"
                  class="chip"
                  onClick={() =>
                    click(t`Book ${label}`, "settle_offer", {
                      with: offer,
                      took: `${iso} ${preferences.zone}`,
                    })
                  }
                >
                  {label}
                </button>
              );
            })}
            <button
              type="button"
              class="quiet"
              onClick={() =>
                click(t`Free the held times`, "settle_offer", { with: offer, took: "none" })
              }
            >
              {t`Free them`}
            </button>
          </div>
        </div>
      ))}
      <Alert>{error}</Alert>
    </>
  );
}

export function Today({ day, threadId, now }: { day: Day; threadId: string; now: number }) {
  const preferences = usePreferences();
  const { colourOf, accounts } = useCalendarList();
  const { people = [], secondZone } = preferences;
  const clocks = [
    ...people,
    ...(secondZone ? [{ name: zoneName(secondZone), zone: secondZone }] : []),
  ];
  return (
    <div class="today">
      {day.next && <Next event={day.next} now={now} />}
      {day.rest.map((event) => (
        <div key={nameOf(event)} class={`later ${colourOf(event.uid)}`}>
          <small>{event.allDay ? t`All day` : formatTime(event.start, preferences)}</small>
          <span class="clipped">{titleOf(event)}</span>
        </div>
      ))}
      {day.more > 0 && <small>{t`and ${day.more} more`}</small>}
      <Waiting {...{ day, threadId, now }} />
      {clocks.length > 0 && (
        <div class="clocks">
          {clocks.map(({ name, zone }) => (
            <div key={name} class="listed" title={zoneName(zone)}>
              <small class="clipped">{name}</small>
              <b>{formatTime(now, { ...preferences, zone })}</b>
              <small>{formatWith(now, { ...preferences, zone }, { weekday: "short" })}</small>
            </div>
          ))}
        </div>
      )}
      {!accounts.length && (
        <button type="button" class="connect" onClick={openSettings}>
          <CalendarPlus size={14} /> {t`Connect your calendar`}
        </button>
      )}
    </div>
  );
}
