import type { Calendar } from "./calendar";
import type { Write } from "./change";
import { type CalendarEvent, isSeries } from "./event";
import { keyIn } from "./ics/read-times";
import { type CalendarList, DEFAULT_CALENDAR_LIST } from "./storage/calendar-list";
import { uidIn } from "./uid";

const contentOf = (event: CalendarEvent) => JSON.stringify({ ...event, revision: "" });

export const sameContent = (a: CalendarEvent, b: CalendarEvent) => contentOf(a) === contentOf(b);

/** Enough to know a synced event in a file, though its server has tidied the rest. */
const gistOf = ({ title, timing }: CalendarEvent) => `${timing.start} ${title}`;

/** An invitation to one changed date must not replace the series that it belongs to. */
function combined(before: CalendarEvent | undefined, event: CalendarEvent): CalendarEvent {
  if (!before || !event.partial || !isSeries(before)) return event;
  const changed = Object.entries(event.overrides ?? {}).map(([start, part]) => [
    keyIn(before.timing, { ...event.timing, start }),
    part,
  ]);
  return {
    ...before,
    revision: event.revision,
    overrides: { ...before.overrides, ...Object.fromEntries(changed) },
  };
}

/** What bringing these events in would write. They are matched by UID, so nothing is doubled. */
export function merging(
  events: CalendarEvent[],
  calendar: Calendar,
  calendarList: CalendarList = DEFAULT_CALENDAR_LIST,
): Write[] {
  const remote = calendarList.calendars.filter(({ account }) => account);
  const isSynced = (event: CalendarEvent) =>
    remote.some(({ id }) => {
      const copy = calendar.get(uidIn(id, event.uid));
      return copy && gistOf(copy) === gistOf(event);
    });
  return events.flatMap((event) => {
    if (isSynced(event)) return [];
    const before = calendar.get(event.uid);
    const after = combined(before, event);
    return before && sameContent(before, after) ? [] : { uid: event.uid, before, after };
  });
}
