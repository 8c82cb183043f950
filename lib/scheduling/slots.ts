import type { CalendarContext } from "../calendar/context";
import type { Details, Occurrence } from "../calendar/event";
import { calendarOf } from "../calendar/homes";
import { isDeclined } from "../calendar/people/self";
import type { Weekly } from "../calendar/storage/memory";
import { localIso } from "../time/format";
import { HOUR, type Interval, MINUTE, offsetsOf, toWall } from "../time/zones";
import { weeklyHours, workingHours } from "./working-hours";

/** A hold that the user has made firm is an event like any other. */
export const holdOf = ({ planned, tentative }: Details) =>
  planned?.kind === "hold" && tentative ? planned : undefined;

export const blocks = (event: Occurrence, context: CalendarContext) =>
  !event.free &&
  !(event.planned && (holdOf(event)?.lapses ?? Infinity) <= context.now.epochMilliseconds) &&
  event.end > event.start &&
  calendarOf(event.uid, context.calendarList)?.busy !== false &&
  !isDeclined(event, context);

/** What is left of `open` after `busy`. `open` is sorted and does not overlap itself. */
export function subtract(open: Interval[], busy: Interval[]): Interval[] {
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
  /** Other days or hours of each week than the working ones. */
  weekly?: Partial<Weekly>;
  /** False lets a slot lie in time that the user keeps free. */
  reserved?: boolean;
  /** Zones whose working hours must also hold. */
  zones?: string[];
  /** Hours by which each working day may start earlier and end later. */
  stretch?: number;
  busy?: Interval[];
  /** An event that is being moved does not block itself. */
  ignore?: (occurrence: Occurrence) => boolean;
}

/** The hours of the query, less those that the user keeps free. */
export function openTime(
  { range, hours = "working", zones = [], stretch = 0, weekly, reserved = true }: SlotQuery,
  { preferences, zone }: CalendarContext,
): Interval[] {
  const widened = ({ start, end }: Interval) => ({
    start: start - stretch * HOUR,
    end: end + stretch * HOUR,
  });
  const within = (left: Interval[], place: string, named?: Partial<Weekly>) =>
    intersect(
      left,
      workingHours(widened(range), place, preferences, hours !== "working", named).map(widened),
    );
  const open = zones.reduce(
    (left, place) => within(left, place, { days: weekly?.days }),
    hours === "any" ? [range] : within([range], zone, weekly),
  );
  if (!reserved) return open;
  const kept = subtract(
    open,
    preferences.reserved?.flatMap((time) => weeklyHours(range, zone, time)) ?? [],
  );
  // Someone with no meetings after 6 who asks for an evening means it.
  return kept.length || !(hours === "any" || weekly) ? kept : open;
}

/** The stretches from now on in which nothing is booked, with the user's gap kept around meetings. */
export function freeTime(query: SlotQuery, context: CalendarContext): Interval[] {
  const { range, busy = [], ignore } = query;
  const ahead = { start: Math.max(range.start, context.now.epochMilliseconds), end: range.end };
  if (ahead.start >= ahead.end) return [];
  const gap = context.preferences.gapMinutes * MINUTE;
  const booked = context.calendar
    .between({ start: ahead.start - gap, end: ahead.end + gap }, context.zone)
    .occurrences.filter((occurrence) => blocks(occurrence, context) && !ignore?.(occurrence));
  const padded = [...booked, ...busy].map(({ start, end }) => ({
    start: start - gap,
    end: end + gap,
  }));
  return subtract(openTime({ ...query, range: ahead }, context), padded);
}

export function roundUp(instant: number, minutes: number, zone: string) {
  const wall = toWall(instant, offsetsOf(zone));
  return instant + Math.ceil(wall / (minutes * MINUTE)) * minutes * MINUTE - wall;
}

/** Slots that do not overlap, earliest first, on the roundest times that fit. */
export function* slotsIn(free: Interval[], minutes: number, zone: string): Generator<Interval> {
  const length = minutes * MINUTE;
  for (const { start, end } of free) {
    let at =
      [15, 5, 1].map((step) => roundUp(start, step, zone)).find((time) => time + length <= end) ??
      end;
    for (; at + length <= end; at = roundUp(at + length, 30, zone))
      yield { start: at, end: at + length };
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

/** Slots to offer, spread over the days. Where working days never meet, both are stretched by as little as will do. */
export function offeredSlots(
  query: SlotQuery,
  minutes: number,
  count: number,
  context: CalendarContext,
  perDay = 2,
) {
  const meet = (stretch: number) =>
    firstSlots({ ...query, stretch, busy: [], ignore: () => true }, minutes, 1, context).length > 0;
  let stretch = 0;
  while (query.zones?.length && stretch < MAX_STRETCH && !meet(stretch)) stretch++;
  const all = firstSlots({ ...query, stretch }, minutes, 200, context);
  const days = all.map(({ start }) => localIso(start, context.zone, true));
  const isEarly = (at: number) => days[at] !== days[at - perDay];
  const ranked = [...all.filter((_, at) => isEarly(at)), ...all.filter((_, at) => !isEarly(at))];
  return { slots: ranked.slice(0, count).sort((a, b) => a.start - b.start), stretch };
}
