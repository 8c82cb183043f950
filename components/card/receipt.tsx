import { Check, Undo2 } from "lucide-preact";
import type { Card } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import { addLinks } from "../../lib/calendar/views/add-links";
import { titleOf } from "../../lib/calendar/views/words";
import { ask } from "../../lib/platform/messages";
import { formatSpan, zoneName } from "../../lib/time/format";
import { useCalendarList } from "../calendar/calendar-list";
import { Alert } from "../controls";
import { useAttempt } from "../hooks";
import { usePreferences } from "../preferences";
import { Delivery } from "./delivery";
import { Reply } from "./offers";

const DONE = { create: t`Booked`, update: t`Changed`, delete: t`Cancelled` };
const NOT_DONE = {
  waiting: "",
  declined: t`Declined`,
  superseded: t`Not confirmed`,
  undone: t`Undone. Your calendar is as it was`,
};
const SCOPES = { this: t`this date only`, following: t`this and following`, all: t`whole series` };

function AddElsewhere({ event }: { event: Occurrence }) {
  const { google, outlook } = addLinks(event, usePreferences().zone);
  return (
    <small class="elsewhere">
      <a href={google} target="_blank" rel="noreferrer">
        {t`Add to Google Calendar`}
      </a>
      <a href={outlook} target="_blank" rel="noreferrer">
        {t`Add to Outlook`}
      </a>
      {event.rules && t`Outlook's form takes the first date only.`}
    </small>
  );
}

export function Receipt({
  threadId,
  card: { state, items, version, undo = [] },
}: {
  threadId: string;
  card: Card;
}) {
  const preferences = usePreferences();
  const { error, attempt } = useAttempt();
  const chosen = items.filter((item) => item.chosen);
  const { calendars, of } = useCalendarList();
  const rows = chosen.map(({ change, review }, at) => {
    const event = review.after ?? review.before;
    const scope =
      change.op === "create"
        ? event?.rules && t`repeats`
        : event?.key && change.scope && SCOPES[change.scope];
    return (
      event && (
        <div key={at} class="listed">
          <span class={change.op === "delete" && state === "confirmed" ? "struck" : ""}>
            {titleOf(event)}
          </span>
          <small>
            {[formatSpan(event, preferences), !event.allDay && zoneName(preferences.zone), scope]
              .filter(Boolean)
              .join(" · ")}
          </small>
          {state === "confirmed" && change.op === "create" && !of(event.uid)?.url && (
            <AddElsewhere event={event} />
          )}
        </div>
      )
    );
  });
  if (state !== "confirmed")
    return (
      <div class="card closed">
        <small>{NOT_DONE[state]}</small>
        {rows}
      </div>
    );
  return (
    <div class="card receipt">
      <header>
        <Check size={14} />
        <b>{[...new Set(chosen.map(({ change }) => DONE[change.op]))].join(" · ")}</b>
        <button
          type="button"
          class="quiet"
          onClick={() => attempt(ask("undo", { threadId, version }))}
        >
          <Undo2 size={14} /> {t`Undo`}
        </button>
      </header>
      {rows}
      {calendars.map((info) => {
        const own = undo.filter(({ uid }) => of(uid) === info);
        return info.url && own.length > 0 && <Delivery key={info.id} writes={own} info={info} />;
      })}
      {chosen.map((item, at) => (
        <Reply key={at} item={item} />
      ))}
      <Alert>{error}</Alert>
    </div>
  );
}
