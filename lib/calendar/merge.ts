import type { Calendar } from "./calendar";
import type { Write } from "./change";
import { type CalendarEvent, isSeries } from "./event";
import { keyIn } from "./ics/read-times";
import { sharedUid } from "./ics/same-uid";
import { sameContent, sequenceOf } from "./ics/stamps";
import { coveredAmong, covers } from "./splits";
import { type CalendarList, DEFAULT_CALENDAR_LIST } from "./storage/calendar-list";
import { calendarIdOf, uidIn } from "./uid";

/** Short UIDs such as "1" recur in unrelated files. */
const UNIQUE_LENGTH = 20;

const isSameEvent = (a: CalendarEvent, b: CalendarEvent) =>
  b.uid.length >= UNIQUE_LENGTH || a.title === b.title || a.timing.start === b.timing.start;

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

/** Whether a synced calendar has it, or it is stored under the UID that it shares in its file. */
function isElsewhere(event: CalendarEvent, calendar: Calendar, { calendars }: CalendarList) {
  const shared =
    sharedUid(event.uid) === event.uid ? undefined : calendar.get(sharedUid(event.uid));
  if (shared?.title === event.title && shared.timing.start === event.timing.start) return true;
  return calendars.some(({ id, account }) => {
    const copy = account && calendar.get(uidIn(id, event.uid));
    return copy && isSameEvent(copy, event);
  });
}

export interface Merge {
  writes: Write[];
  /** The file's events that are not taken, as the calendar has a later version. */
  kept: CalendarEvent[];
}

/**
 * What bringing these events in would write. They are matched by UID, so nothing is doubled.
 * @param replace takes the file's version even of an event that has been changed since.
 */
export function merging(
  events: CalendarEvent[],
  calendar: Calendar,
  calendarList: CalendarList = DEFAULT_CALENDAR_LIST,
  replace = false,
): Merge {
  const inFile = new Set(events.map(({ uid }) => uid));
  const coveredBy = coveredAmong(calendar.events());
  const writes = new Map<string, Write>();
  const kept: CalendarEvent[] = [];
  // A series goes before those that were cut from it, which depend on what becomes of it.
  const depth = ({ splitFrom }: CalendarEvent) => splitFrom?.length ?? 0;
  for (const event of events.toSorted((a, b) => depth(a) - depth(b))) {
    const { uid } = event;
    const before = calendar.get(uid);
    const after = combined(before, event);
    if (isElsewhere(event, calendar, calendarList) || (before && sameContent(before, after)))
      continue;
    const covered = coveredBy(after);
    // An import deletes nothing from a server, so it cannot make room there.
    const onServer = covered.some((later) => calendarIdOf(later.uid) !== calendarIdOf(uid));
    const displaced = covered.filter((later) => !inFile.has(later.uid));
    const changedSince =
      displaced.length > 0 ||
      (before && !event.partial && (before.edited || sequenceOf(after) < sequenceOf(before)));
    const isCovered = event.splitFrom?.some((origin) =>
      calendarList.calendars.some(({ id }) => {
        const at = uidIn(id, origin);
        const whole = (writes.get(at) ?? { after: calendar.get(at) }).after;
        return whole && covers(whole, event);
      }),
    );
    if (onServer || (isCovered && !before) || (changedSince && !replace)) kept.push(event);
    else {
      writes.set(uid, { uid, before, after, imported: true });
      for (const later of displaced) writes.set(later.uid, { uid: later.uid, before: later });
    }
  }
  return { writes: [...writes.values()], kept };
}
