import type { Change } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { refusalOf } from "../../calendar/homes";
import { nameOfAttendee } from "../../calendar/people/attendees";
import { isSelf, organizerOver } from "../../calendar/people/self";
import { upcoming } from "../../calendar/recurrence/series";
import { startingAt } from "../../calendar/timing";
import { dayInterval, dayOf, type Interval, MINUTE, overlaps, zoned } from "../../time/zones";
import { blocks, freeTime, openTime, type SlotQuery, slotsIn, subtract } from "../slots";
import { brief } from "../warnings";
import type { Remark } from "./remark";

const targetOf = ({ uid, revision, key }: Occurrence) => ({
  uid,
  revision,
  key,
  scope: key ? ("this" as const) : ("all" as const),
});

export const moving = (event: Occurrence, start: number, zone: string): Change => ({
  op: "update",
  ...targetOf(event),
  patch: { timing: startingAt(event.timing, start, zone) },
  splitUid: crypto.randomUUID(),
});

/** Why it is not the plan's to move, if it is not. */
function fixed(event: Occurrence, context: CalendarContext): Remark | undefined {
  const stays = { kind: "stays", event: brief(event) } as const;
  const organizer = organizerOver(event, context) ?? foreignOrganizer(event, context);
  if (organizer) return { ...stays, why: "theirs", organizer };
  if (refusalOf(event.uid, context.calendarList)) return { ...stays, why: "read-only" };
  if (event.allDay) return { ...stays, why: "all-day" };
}

/** An invitation that came as a file or by a feed is someone else's too. */
const foreignOrganizer = ({ organizer, uid }: Occurrence, context: CalendarContext) =>
  organizer && !isSelf(organizer, uid, context) ? nameOfAttendee(organizer) : undefined;

const holds = (free: Interval[], { start, end }: Interval) =>
  free.some((each) => each.start <= start && end <= each.end);
const noRoom = (event: Occurrence): Remark => ({
  kind: "stays",
  event: brief(event),
  why: "no-room",
});

/** The start of the day of a series' next date. From then on, moving this one would double it. */
function doublesFrom({ uid, key, end }: Occurrence, { calendar, zone }: CalendarContext) {
  const series = key && calendar.get(uid);
  const next = series && upcoming(series, end, 2, zone).find((date) => date.key !== key);
  return next ? dayInterval(dayOf(next.start, zone), zone).start : Infinity;
}

/**
 * Moves the events to `target` in their order. One outside working hours keeps its time of day.
 * @param alike whether the others keep theirs where they can, or go as early as they can.
 */
function inOrder(
  events: Occurrence[],
  target: SlotQuery,
  alike: boolean,
  context: CalendarContext,
) {
  const { zone, preferences } = context;
  const [free, anyTime] = [
    freeTime(target, context),
    freeTime({ ...target, hours: "any", reserved: false }, context),
  ];
  let cursor = target.range.start;
  return events.map((event) => {
    const length = event.end - event.start;
    const usual = target.hours === "any" || holds(openTime({ range: event }, context), event);
    const open = subtract(usual ? free : anyTime, [{ start: -Infinity, end: cursor }]);
    const [earliest] = usual ? slotsIn(open, length / MINUTE, zone) : [];
    const clock = zoned(event.start, zone).toPlainTime();
    const days = earliest ? (alike ? [earliest] : []) : usual ? [] : open;
    const same = days
      .flatMap((stretch) => daysOf(stretch, zone))
      .map((day) => day.toZonedDateTime({ timeZone: zone, plainTime: clock }).epochMilliseconds)
      .find((start) => holds(open, { start, end: start + length }));
    const start = same ?? earliest?.start;
    const limit = doublesFrom(event, context);
    if ((start ?? target.range.end) >= limit) return { event, skipped: true };
    if (start !== undefined) cursor = start + length + preferences.gapMinutes * MINUTE;
    return { event, start };
  });
}

function daysOf({ start, end }: Interval, zone: string) {
  const first = dayOf(start, zone);
  return Array.from({ length: first.until(dayOf(end - 1, zone)).days + 1 }, (_, days) =>
    first.add({ days }),
  );
}

export const eventsIn = (range: Interval, context: CalendarContext) =>
  context.calendar
    .between(range, context.zone)
    .occurrences.filter(
      (event) =>
        blocks(event, context) &&
        overlaps(event, range) &&
        event.end > context.now.epochMilliseconds,
    );

/** Takes the events out of `cleared`, as far as they are the user's to move. */
export function replanned(
  events: Occurrence[],
  cleared: Interval,
  target: SlotQuery,
  context: CalendarContext,
) {
  const own = events.filter((event) => !fixed(event, context));
  const query = { ...target, busy: [cleared, ...(target.busy ?? [])] };
  const lost = (plan: ReturnType<typeof inOrder>) =>
    plan.filter(({ start, skipped }) => start === undefined && !skipped).length;
  const alike = inOrder(own, query, true, context);
  const packed = lost(alike) ? inOrder(own, query, false, context) : alike;
  const plan = lost(packed) < lost(alike) ? packed : alike;
  return {
    changes: plan.flatMap(({ event, start, skipped }): Change[] =>
      skipped
        ? [{ op: "delete", ...targetOf(event) }]
        : start === undefined
          ? []
          : [moving(event, start, context.zone)],
    ),
    remarks: [
      ...events.flatMap((event) => fixed(event, context) ?? []),
      ...plan.flatMap(({ event, start, skipped }) =>
        start === undefined && !skipped ? noRoom(event) : [],
      ),
    ],
  };
}

/** Puts today's next event back, and each later one only as far as it must go. */
export function delayed(minutes: number, context: CalendarContext) {
  const now = context.now.epochMilliseconds;
  const { end: midnight } = dayInterval(context.now.toPlainDate(), context.zone);
  const events = eventsIn({ start: now, end: midnight }, context).filter(
    ({ allDay, start }) => !allDay && start >= now - minutes * MINUTE,
  );
  const attempt = (stuck: Occurrence[]): { changes: Change[]; remarks: Remark[] } => {
    const staying = events.filter((event) => stuck.includes(event) || fixed(event, context));
    const [changes, remarks]: [Change[], Remark[]] = [[], stuck.map(noRoom)];
    let cursor = (events[0]?.start ?? now) + minutes * MINUTE;
    for (const event of events) {
      if (event.start >= cursor) break;
      const remark = fixed(event, context);
      if (remark?.kind === "stays" && !changes.length) remarks.push({ ...remark, late: minutes });
      if (staying.includes(event)) continue;
      const length = event.end - event.start;
      const room = subtract([{ start: cursor, end: midnight }], staying).find(
        ({ start, end }) => end - start >= length,
      );
      // The others must then keep clear of where it is.
      if (!room) return attempt([...stuck, event]);
      changes.push(moving(event, room.start, context.zone));
      cursor = room.start + length;
    }
    return { changes, remarks };
  };
  return attempt([]);
}
