import { z } from "../base/schema";
import { DAY, MINUTE } from "../time/zones";
import type { CalendarContext } from "./context";
import type { CalendarEvent, Occurrence } from "./event";
import { partsOf } from "./event";
import { isDeclined } from "./people/self";

/** What has been shown and what comes next, stored so that most wake-ups need not read the calendar. */
export const ReminderLog = z.object({
  /** The calendar and zone that this was worked out for. */
  basis: z.string(),
  checked: z.number(),
  /** When to look at the calendar again. */
  next: z.number(),
  /** When each reminder was shown. */
  shown: z.record(z.string(), z.number()),
  /** When each snoozed one is due again. */
  snoozed: z.record(z.string(), z.number()),
  upcoming: z.object({ title: z.string(), start: z.number() }).optional(),
});
export type ReminderLog = z.infer<typeof ReminderLog>;

export interface Reminder {
  id: string;
  event: Occurrence;
}

export const SNOOZE_MINUTES = 5;
/** A reminder missed for longer than this is no longer news. */
const LOOKBACK = 7 * DAY;
const LONGEST_LEAD = 28 * DAY;
/** A card that is confirmed just after its time still reminds. */
const GRACE = 2 * MINUTE;

/** All the days that `review` looks at. */
export const reviewedAt = (now: number) => ({
  start: now - LOOKBACK - DAY,
  end: now + LONGEST_LEAD + 2 * DAY,
});

/** Holds the start, so that a moved event reminds again and a renamed one does not. */
const idOf = ({ uid, key, timing }: Occurrence, minutes: number) =>
  JSON.stringify([uid, key, timing.start, minutes]);
export const ReminderId = z.tuple([z.string(), z.string().nullable(), z.string(), z.number()]);

const leadOf = (event: CalendarEvent) =>
  Math.max(...partsOf(event).flatMap(({ reminders = [] }) => reminders)) * MINUTE;

function remindersFrom(from: number, context: CalendarContext) {
  const { calendar, zone, now } = context;
  const list = (ahead: number, wanted: (lead: number) => boolean) =>
    calendar.between(
      { start: from - DAY, end: now.epochMilliseconds + DAY + ahead },
      zone,
      (event) => wanted(leadOf(event)),
    ).occurrences;
  // Few events warn days ahead, and only those are expanded that far.
  const events = [
    ...list(DAY, (lead) => Number.isFinite(lead) && lead <= DAY),
    ...list(LONGEST_LEAD, (lead) => lead > DAY),
  ].filter((event) => !isDeclined(event, context));
  return events.flatMap((event) =>
    (event.reminders ?? []).map((minutes) => ({
      id: idOf(event, minutes),
      event,
      minutes,
      at: event.start - minutes * MINUTE,
    })),
  );
}

/** The reminders that have come due since the last look, each once, and the log to store. */
export function review(
  old: ReminderLog | undefined,
  basis: string,
  context: CalendarContext,
): { due: Reminder[]; log: ReminderLog } {
  const now = context.now.epochMilliseconds;
  // If nothing was due, what lies behind us was added after its time, as by an import.
  const from = old && old.next <= now ? Math.max(old.checked - GRACE, now - LOOKBACK) : now - GRACE;
  const shown = Object.fromEntries(
    Object.entries(old?.shown ?? {}).filter(([, at]) => at > now - LOOKBACK - LONGEST_LEAD),
  );
  const snoozed: ReminderLog["snoozed"] = {};
  const due = new Map<string, Reminder>();
  // A reminder can be snoozed long after its event.
  const earliest = Object.keys(old?.snoozed ?? {}).length ? now - LOOKBACK : from;
  let next = now + DAY;
  for (const { id, event, minutes, at: planned } of remindersFrom(earliest, context)) {
    const again = old?.snoozed[id];
    const at = again ?? planned;
    // An event that was made or moved inside its last reminder's time reminds at once.
    const isLast = minutes === Math.min(...(event.reminders ?? []));
    const late = at < from && !(isLast && event.start > now);
    if (!again && (id in shown || late)) continue;
    if (at > now) {
      next = Math.min(next, at);
      if (again) snoozed[id] = again;
      continue;
    }
    shown[id] = now;
    // After a sleep, an event's several reminders are one notification.
    due.set(event.uid + event.key, { id, event });
  }
  const first = context.calendar
    .between({ start: now, end: now + 2 * DAY }, context.zone)
    .occurrences.find(
      (event) =>
        event.start > now &&
        !event.allDay &&
        event.planned?.kind !== "hold" &&
        !isDeclined(event, context),
    );
  const upcoming = first && { title: first.title, start: first.start };
  return {
    due: [...due.values()],
    log: {
      basis,
      checked: now,
      next: Math.min(next, first?.start ?? next),
      shown,
      snoozed,
      upcoming,
    },
  };
}

export function snoozing(log: ReminderLog, id: string, now: number): ReminderLog {
  const at = now + SNOOZE_MINUTES * MINUTE;
  return { ...log, next: Math.min(log.next, at), snoozed: { ...log.snoozed, [id]: at } };
}

/** The reminders that a call asks for, by either of its arguments. */
export function remindersOf({
  reminders = [],
  reminder_minutes,
}: {
  reminders?: number[];
  reminder_minutes?: number;
}) {
  const all = [...new Set([reminder_minutes ?? [], reminders].flat())];
  return all.length ? all : undefined;
}
