import { Check, Undo2 } from "lucide-preact";
import type { Card } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import { delivers } from "../../lib/calendar/homes";
import { addLinks } from "../../lib/calendar/views/add-links";
import { titleOf } from "../../lib/calendar/views/words";
import { download } from "../../lib/platform/files";
import { ask } from "../../lib/platform/messages";
import { withheldIn } from "../../lib/scheduling/withheld";
import { formatSpan, zoneName } from "../../lib/time/format";
import { useCalendarList } from "../calendar/calendar-list";
import { Alert } from "../controls";
import { useAttempt } from "../hooks";
import { usePreferences } from "../preferences";
import { Delivery } from "./delivery";
import { Facts } from "./facts";
import { Reply } from "./offers";
import { HeldTimes, Remarks } from "./remarks";

const DONE = { create: t`Booked`, update: t`Changed`, delete: t`Cancelled` };
const NOT_DONE = {
  waiting: "",
  declined: t`Declined`,
  superseded: t`Not confirmed`,
  undone: t`Undone. Your calendar is as it was`,
};
const SCOPES = { this: t`this date only`, following: t`this and following`, all: t`whole series` };

/** For a calendar that tells nobody: other calendars' forms, and an invitation to send by hand. */
function ByHand({
  event,
  withheld,
  local,
}: {
  event: Occurrence;
  withheld: string[];
  local: boolean;
}) {
  const preferences = usePreferences();
  const { error, attempt } = useAttempt();
  const { google, outlook, work, mail } = addLinks(event, preferences.zone, withheld);
  const when = `${formatSpan(event, preferences)}${event.allDay ? "" : ` · ${zoneName(preferences.zone)}`}`;
  const save = () =>
    download("invitation.ics", (ticket) =>
      ask("exportInvitation", { ticket, uid: event.uid, withheld }),
    );
  const links = [
    [google, t`Add to Google Calendar`],
    [outlook, t`Add to Outlook`],
    [work, t`Add to work Outlook`],
  ];
  return (
    <>
      {local && (
        <small class="elsewhere">
          {links.map(([href, label]) => (
            <a key={label} href={href} target="_blank" rel="noreferrer">
              {label}
            </a>
          ))}
          {event.rules && t`Outlook's form takes the first date only.`}
        </small>
      )}
      {Boolean(event.attendees?.length) && (
        <small class="elsewhere">
          {t`Nobody was mailed.`}
          <button type="button" class="link" onClick={() => attempt(save())}>
            {t`Save the invitation`}
          </button>
          <a
            href={mail([titleOf(event), when, event.location].filter(Boolean).join("\r\n"))}
            target="_blank"
            rel="noreferrer"
          >
            {t`Write a mail`}
          </a>
        </small>
      )}
      <Alert>{error}</Alert>
    </>
  );
}

export function Receipt({
  threadId,
  card: { state, items, version, undo = [], remarks, facts },
}: {
  threadId: string;
  card: Card;
}) {
  const preferences = usePreferences();
  const { error, attempt } = useAttempt();
  const chosen = items.filter((item) => item.chosen);
  const calendarList = useCalendarList();
  const { calendars, of } = calendarList;
  const mailed = chosen.some(({ review }) =>
    review.warnings.some(({ kind }) => kind === "mail" || kind === "answers"),
  );
  const rows = chosen.map(({ change, review, notes }, at) => {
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
          {state === "confirmed" &&
            change.op === "create" &&
            !event.planned &&
            !delivers(event.uid, calendarList) && (
              <ByHand event={event} withheld={withheldIn(notes)} local={!of(event.uid)?.url} />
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
        <Facts facts={facts} />
      </div>
    );
  return (
    <div class="card receipt">
      <header>
        <Check size={14} />
        <b>
          {[
            ...new Set(chosen.map(({ change }) => DONE[change.op])),
            ...(facts ? [t`Remembered`] : []),
          ].join(" · ")}
        </b>
        <button
          type="button"
          class="quiet"
          onClick={() => attempt(ask("undo", { threadId, version }))}
        >
          <Undo2 size={14} /> {t`Undo`}
        </button>
      </header>
      {rows}
      <Facts facts={facts} />
      <Remarks threadId={threadId} remarks={remarks} />
      <HeldTimes items={items} />
      {calendars.map((info) => {
        const own = undo.filter(({ uid }) => of(uid) === info);
        return info.url && own.length > 0 && <Delivery key={info.id} writes={own} info={info} />;
      })}
      {mailed && <small>{t`Undo cannot unsend mail: it sends another.`}</small>}
      {chosen.map((item, at) => (
        <Reply key={at} item={item} />
      ))}
      <Alert>{error}</Alert>
    </div>
  );
}
