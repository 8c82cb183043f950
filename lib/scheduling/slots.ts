import type { CalendarContext } from "../calendar/context";
import type { Occurrence } from "../calendar/event";
import { calendarOf } from "../calendar/homes";
import { isDeclined } from "../calendar/self";
import { localIso } from "../time/format";
import { type When, windowOf } from "../time/when";
import {
  DAY,
  dayInterval,
  dayOf,
  HOUR,
  type Interval,
  MINUTE,
  offsetsOf,
  toWall,
} from "../time/zones";
import { workingHours } from "./working-hours";

export const blocks = (event: Occurrence, context: CalendarContext) =>
  !event.free &&
  event.end > event.start &&
  calendarOf(event.uid, context.calendarList)?.busy !== false &&
  !isDeclined(event, context);

/** What is left of `open` after `busy`. `open` is sorted and does not overlap itself. */
function subtract(open: Interval[], busy: Interval[]): Interval[] {
  const sorted = busy.toSorted((a, b) => a.start - b.start);
  const left: Interval[] = [];
  let [next, busyUntil] = [0, Number.NEGATIVE_INFINITY];
  for (const { start, end } of open) {
    for (let block = sorted[next]; block && block.start < end; block = sorted[++next]) {
      left.push({ start: Math.max(start, busyUntil), end: block.start });
      busyUntil = Math.max(busyUntil, block.end);
    }
    left.push({ start: Math.max(start, busyUntil), end });
  }
  return left.filter(({ start, end }) => end > start);
}

const intersect = (a: Interval[], b: Interval[]) => subtract(a, subtract(a, b));

export interface SlotQuery {
  range: Interval;
  /** Which hours at home count. "any" is for hours that the user named. */
  hours?: "working" | "any-day" | "any";
  /** Zones whose working hours must also hold. */
  zones?: string[];
  /** Hours by which each working day may start earlier and end later. */
  stretch?: number;
  busy?: Interval[];
  /** An event that is being moved does not block itself. */
  ignore?: (occurrence: Occurrence) => boolean;
}

/** The stretches from now on in which nothing is booked, with the user's gap kept around meetings. */
export function freeTime(
  { range, hours = "working", zones = [], busy = [], stretch = 0, ignore }: SlotQuery,
  context: CalendarContext,
): Interval[] {
  const { preferences, zone } = context;
  const ahead = { start: Math.max(range.start, context.now.epochMilliseconds), end: range.end };
  if (ahead.start >= ahead.end) return [];
  const widened = ({ start, end }: Interval) => ({
    start: start - stretch * HOUR,
    end: end + stretch * HOUR,
  });
  const open = [...(hours === "any" ? [] : [zone]), ...zones].reduce(
    (left, place) =>
      intersect(
        left,
        workingHours(widened(ahead), place, preferences, hours !== "working").map(widened),
      ),
    [ahead],
  );
  const gap = preferences.gapMinutes * MINUTE;
  const booked = context.calendar
    .between({ start: ahead.start - gap, end: ahead.end + gap }, zone)
    .occurrences.filter((occurrence) => blocks(occurrence, context) && !ignore?.(occurrence));
  const padded = [...booked, ...busy].map(({ start, end }) => ({
    start: start - gap,
    end: end + gap,
  }));
  return subtract(open, padded);
}

/** Slots that do not overlap, earliest first, on the roundest times that fit. */
export function* slotsIn(free: Interval[], minutes: number, zone: string): Generator<Interval> {
  const length = minutes * MINUTE;
  const roundUp = (instant: number, step: number) => {
    const wall = toWall(instant, offsetsOf(zone));
    return instant + Math.ceil(wall / (step * MINUTE)) * step * MINUTE - wall;
  };
  for (const { start, end } of free) {
    let at =
      [15, 5, 1].map((step) => roundUp(start, step)).find((time) => time + length <= end) ?? end;
    for (; at + length <= end; at = roundUp(at + length, 30)) yield { start: at, end: at + length };
  }
}

export function firstSlots(
  query: SlotQuery,
  minutes: number,
  count: number,
  context: CalendarContext,
): Interval[] {
  const found: Interval[] = [];
  for (const slot of slotsIn(freeTime(query, context), minutes, context.zone))
    if (found.push(slot) >= count) break;
  return found;
}

const MAX_STRETCH = 4;
const PER_DAY = 2;

/** Slots to offer, spread over the days. Where working days never meet, both are stretched by as little as will do. */
export function offeredSlots(
  query: SlotQuery,
  minutes: number,
  count: number,
  context: CalendarContext,
) {
  const meet = (stretch: number) =>
    firstSlots({ ...query, stretch, busy: [], ignore: () => true }, minutes, 1, context).length > 0;
  let stretch = 0;
  while (query.zones?.length && stretch < MAX_STRETCH && !meet(stretch)) stretch++;
  const all = firstSlots({ ...query, stretch }, minutes, 200, context);
  const days = all.map(({ start }) => localIso(start, context.zone, true));
  const isEarly = (at: number) => days[at] !== days[at - PER_DAY];
  const ranked = [...all.filter((_, at) => isEarly(at)), ...all.filter((_, at) => !isEarly(at))];
  return { slots: ranked.slice(0, count).sort((a, b) => a.start - b.start), stretch };
}

const DAYS_SEARCHED = 14;

/** Someone who asks on a Thursday for a slot "on Thursday" would otherwise have said "today". */
function notToday(when: When, { now }: CalendarContext): When {
  if (!when.anyWeek || when.hasTime || !when.start.toPlainDate().equals(now.toPlainDate()))
    return when;
  return { ...when, start: when.start.add({ weeks: 1 }), end: when.end?.add({ weeks: 1 }) };
}

/** Where to look for a slot. Naming one day or some hours overrules the user's working week. */
export function searchOf(said: When | undefined, context: CalendarContext): SlotQuery {
  const when = said && notToday(said, context);
  const window = when && windowOf(when, context.zone);
  const start = window?.start ?? context.now.epochMilliseconds;
  if (!when || !window || (when.limit === "after" && !when.hasTime))
    return { range: { start, end: start + DAYS_SEARCHED * DAY } };
  if (when.limit === "before" && !when.hasTime)
    return { range: { start: context.now.epochMilliseconds, end: start } };
  if (window.end === start)
    return {
      range: { start, end: dayInterval(dayOf(start, context.zone), context.zone).end },
      hours: "any",
    };
  const late = when.part === "evening" || when.part === "night" || when.part === "dawn";
  const afterWork =
    when.limit === "after" && when.start.toPlainTime().toString() >= context.preferences.workEnd;
  if (late || afterWork || (when.hasTime && !when.limit)) return { range: window, hours: "any" };
  return { range: window, hours: window.end - start <= 2 * DAY + HOUR ? "any-day" : "working" };
}
