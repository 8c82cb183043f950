import { Download, Trash2, Video } from "lucide-preact";
import { t } from "../../../lib/base/translate";
import type { Occurrence } from "../../../lib/calendar/event";
import { meetingLink } from "../../../lib/calendar/links";
import { organizerOver } from "../../../lib/calendar/people/self";
import { titleOf } from "../../../lib/calendar/views/words";
import { Alert, IconButton } from "../../controls";
import { usePreferences } from "../../preferences";
import { CalendarFact, useCalendarList } from "../calendar-list";
import { EventFacts } from "./event-facts";

export function Join({ event }: { event: Occurrence }) {
  const href = meetingLink(event);
  return href ? (
    <a class="button join" href={href} title={href} target="_blank" rel="noreferrer">
      <Video size={14} /> {t`Join`}
    </a>
  ) : null;
}

export const ANSWERS = { accept: t`Accept`, maybe: t`Maybe`, decline: t`Decline` };

interface Props {
  event: Occurrence;
  error?: string;
  onEdit(): unknown;
  onDelete(): unknown;
  onExport(): unknown;
  onAnswer(answer: keyof typeof ANSWERS, text: string): unknown;
}

export function EventDetails({ event, error, onEdit, onDelete, onExport, onAnswer }: Props) {
  const [calendarList, preferences] = [useCalendarList(), usePreferences()];
  const writable = !calendarList.of(event.uid)?.readOnly;
  const invited = organizerOver(event, { calendarList, preferences }) !== undefined;
  return (
    <>
      <EventFacts event={event} />
      <CalendarFact uid={event.uid} />
      <Alert>{error}</Alert>
      <div class="actions">
        <Join event={event} />
        {writable &&
          invited &&
          Object.entries(ANSWERS).map(([answer, label]) => (
            <button
              key={answer}
              type="button"
              onClick={() => onAnswer(answer as "accept", `${label}: ${titleOf(event)}`)}
            >
              {label}
            </button>
          ))}
        {writable && !invited && (
          <button type="button" onClick={onEdit}>
            {t`Edit`}
          </button>
        )}
        <IconButton icon={Download} label={t`Export`} onClick={onExport} />
        {writable && <IconButton icon={Trash2} label={t`Delete`} onClick={onDelete} />}
      </div>
    </>
  );
}
