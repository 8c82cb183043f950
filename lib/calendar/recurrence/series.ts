import {
  DAY,
  HOUR,
  type Interval,
  parseWall,
  printWall,
  toInstant,
  toWall,
} from "../../time/zones";
import { type CalendarEvent, type EventPart, isSeries, type Occurrence } from "../event";
import { hasGuests } from "../guests";
import { clockOf, intervalOf, isAllDay, lengthOf } from "../timing";
import { calendarIdOf, LOCAL } from "../uid";
import { ruleStarts } from "./rule";

/** Wider than any clock change. */
const SLACK = 3 * HOUR;

/** An event with no length is in the range that holds its start. */
export const isWithin = ({ start, end }: Interval, range: Interval) =>
  start < range.end && (end > range.start || start >= range.start);

function occurrence(
  event: CalendarEvent,
  part: EventPart,
  viewer: string,
  key?: string,
): Occurrence {
  const { title, timing, attendees, organizer, location, notes, url, free, tentative, reminders } =
    part;
  const details = {
    title,
    timing,
    attendees,
    organizer,
    location,
    notes,
    url,
    free,
    tentative,
    reminders,
  };
  const when = { ...intervalOf(timing, viewer), allDay: isAllDay(timing) };
  const { uid, revision, rules } = event;
  const guests = (calendarIdOf(uid) !== LOCAL && hasGuests(event)) || undefined;
  return { uid, revision, key, rules, guests, ...details, ...when };
}

export const keyOf = (event: CalendarEvent, wall: number) =>
  printWall(wall, isAllDay(event.timing));

/** What the series gives at a key, before any override of that one occurrence. */
export function plannedAt(event: CalendarEvent, key: string): EventPart {
  const phaseKey = Object.keys(event.phases ?? {})
    .sort()
    .findLast((from) => from <= key);
  const phase = phaseKey ? event.phases?.[phaseKey] : undefined;
  if (!phaseKey || !phase) {
    const { uid, revision, rules, added, skipped, overrides, phases, partial, ...part } = event;
    return { ...part, timing: { ...event.timing, start: key } };
  }
  const wall = parseWall(key) + parseWall(phase.timing.start) - parseWall(phaseKey);
  return { ...phase, timing: { ...phase.timing, start: printWall(wall, isAllDay(phase.timing)) } };
}

export const partAt = (event: CalendarEvent, key: string) =>
  event.overrides?.[key] ?? plannedAt(event, key);

/** One occurrence by its key, or the event's first. */
export function occurrenceAt(
  event: CalendarEvent,
  key: string | undefined,
  viewer: string,
): Occurrence {
  if (!isSeries(event)) return occurrence(event, event, viewer);
  const at = key ?? event.timing.start;
  return occurrence(event, partAt(event, at), viewer, at);
}

/** The starts that the rules and added dates give within `walls`, skipped ones included. */
export function plannedStarts(event: CalendarEvent, walls: Interval): number[] {
  const { timing, rules = [], added = [] } = event;
  const clock = clockOf(timing, "UTC");
  const listed = [timing.start, ...added]
    .map(parseWall)
    .filter((wall) => wall >= walls.start && wall <= walls.end);
  return listed.concat(...rules.map((rule) => ruleStarts(rule, timing.start, walls, clock)));
}

const exceptionsOf = new WeakMap<CalendarEvent, { taken: Set<number>; reach: number }>();

/** Keys are compared as instants: 02:30 and 03:30 are one time on the night that clocks go forward. */
function exceptions(event: CalendarEvent) {
  let known = exceptionsOf.get(event);
  if (known) return known;
  const clock = clockOf(event.timing, "UTC");
  const keys = [...(event.skipped ?? []), ...Object.keys(event.overrides ?? {})];
  const reaches = Object.entries(event.phases ?? {}).map(
    ([key, { timing }]) =>
      Math.abs(parseWall(timing.start) - parseWall(key)) + lengthOf(timing) + DAY,
  );
  known = {
    taken: new Set(keys.map((key) => toInstant(parseWall(key), clock))),
    reach: Math.max(0, ...reaches),
  };
  exceptionsOf.set(event, known);
  return known;
}

/** Unsorted. Throws when a rule gives too many. */
export function occurrencesOf(event: CalendarEvent, range: Interval, viewer: string): Occurrence[] {
  const found: Occurrence[] = [];
  const consider = (part: EventPart, key?: string) => {
    if (!part.cancelled && isWithin(intervalOf(part.timing, viewer), range))
      found.push(occurrence(event, part, viewer, key));
  };
  if (!isSeries(event)) {
    consider(event);
    return found;
  }
  const { taken, reach } = exceptions(event);
  const [shown, own] = [clockOf(event.timing, viewer), clockOf(event.timing, "UTC")];
  const walls = {
    start: toWall(range.start, shown) - lengthOf(event.timing) - reach - SLACK,
    end: toWall(range.end, shown) + reach + SLACK,
  };
  const seen = new Set<number>();
  for (const wall of plannedStarts(event, walls)) {
    const instant = toInstant(wall, own);
    if (taken.has(instant) || seen.has(instant)) continue;
    seen.add(instant);
    const key = keyOf(event, wall);
    consider(plannedAt(event, key), key);
  }
  for (const [key, part] of Object.entries(event.overrides ?? {}))
    if (!event.skipped?.includes(key)) consider(part, key);
  return found;
}

export const byStart = (a: Occurrence, b: Occurrence) =>
  a.start - b.start ||
  Number(b.allDay) - Number(a.allDay) ||
  a.end - b.end ||
  (a.title < b.title ? -1 : 1);

/** The next few occurrences. The range widens in steps, so a dense rule is not expanded for years. */
export function upcoming(
  event: CalendarEvent,
  from: number,
  count: number,
  viewer: string,
): Occurrence[] {
  let found: Occurrence[] = [];
  const start = Math.max(
    from,
    Math.min(
      intervalOf(event.timing, viewer).start,
      event.overrides ? from : Number.POSITIVE_INFINITY,
    ),
  );
  for (const days of [1 / 24, 1, 14, 190, 366 * 9]) {
    try {
      found = occurrencesOf(event, { start, end: start + days * DAY }, viewer);
    } catch {
      // The rule gives too many for this range, so what is found is all that can be shown.
      break;
    }
    if (found.length >= count) break;
  }
  return found.sort(byStart).slice(0, count);
}
