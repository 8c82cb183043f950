import { Download, Trash2, Video } from "lucide-preact";
import { t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import { meetingLink } from "../../lib/calendar/links";
import { Alert, IconButton } from "../controls";
import { CalendarFact, useCalendarList } from "./calendar-list";
import { EventFacts } from "./event-facts";

export function Join({ event }: { event: Occurrence }) {
  const href = meetingLink(event);
  return href ? (
    <a class="button join" href={href} title={href} target="_blank" rel="noreferrer">
      <Video size={14} /> {t`Join`}
    </a>
  ) : null;
}

interface Props {
  event: Occurrence;
  error?: string;
  onEdit(): unknown;
  onDelete(): unknown;
  onExport(): unknown;
}

export function EventDetails({ event, error, onEdit, onDelete, onExport }: Props) {
  const writable = !useCalendarList().of(event.uid)?.readOnly;
  return (
    <>
      <EventFacts event={event} />
      <CalendarFact uid={event.uid} />
      <Alert>{error}</Alert>
      <div class="actions">
        <Join event={event} />
        {writable && (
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
