import {
  DAY,
  HOUR,
  type Interval,
  overlaps,
  parseWall,
  printWall,
  toInstant,
  toWall,
} from "../../time/zones";
import {
  type CalendarEvent,
  type EventPart,
  isSeries,
  type Occurrence,
  partsOf,
  type Timing,
} from "../event";
import { hasGuests } from "../people/guests";
import { boundsOf, clockOf, intervalOf, isAllDay, lengthOf } from "../timing";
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
  timing = part.timing,
): Occurrence {
  const { start, end } = intervalOf(timing, viewer);
  return {
    uid: event.uid,
    revision: event.revision,
    key,
    rules: event.rules,
    guests: (calendarIdOf(event.uid) !== LOCAL && hasGuests(event)) || undefined,
    title: part.title,
    timing,
    attendees: part.attendees,
    organizer: part.organizer,
    location: part.location,
    notes: part.notes,
    url: part.url,
    video: part.video,
    free: part.free,
    tentative: part.tentative,
    planned: part.planned,
    reminders: part.reminders,
    start,
    end,
    allDay: isAllDay(timing),
  };
}

export const keyOf = (event: CalendarEvent, wall: number) =>
  printWall(wall, isAllDay(event.timing));

/** The key of the phase that holds at `key`. */
export const phaseAt = (event: CalendarEvent, key: string) =>
  event.phases && exceptions(event).phaseKeys.findLast((from) => from <= key);

/** What the series gives at a key, before any override of that one occurrence. */
export function plannedAt(event: CalendarEvent, key: string): EventPart {
  const phaseKey = phaseAt(event, key);
  const phase = phaseKey ? event.phases?.[phaseKey] : undefined;
  if (!phaseKey || !phase) {
    const {
      uid,
      revision,
      rules,
      added,
      skipped,
      overrides,
      phases,
      partial,
      edited,
      splitFrom,
      splits,
      ...part
    } = event;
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

export const exceptedKeys = ({ skipped = [], overrides = {} }: CalendarEvent) => [
  ...skipped,
  ...Object.keys(overrides),
];

function indexExceptions(event: CalendarEvent) {
  const skipped = new Set(event.skipped);
  return {
    skipped,
    excepted: exceptedKeys(event).map(parseWall),
    overrides: Object.entries(event.overrides ?? {})
      .filter(([key]) => !skipped.has(key))
      .map(([key, part]) => ({ key, part, ...boundsOf(part.timing) })),
    phaseKeys: Object.keys(event.phases ?? {}).sort(),
    /** How far a phase can take an occurrence from its key. */
    reach: Object.entries(event.phases ?? {}).reduce(
      (most, [key, { timing }]) =>
        Math.max(most, Math.abs(parseWall(timing.start) - parseWall(key)) + lengthOf(timing) + DAY),
      0,
    ),
  };
}

const indexes = new WeakMap<CalendarEvent, ReturnType<typeof indexExceptions>>();

function exceptions(event: CalendarEvent) {
  const index = indexes.get(event) ?? indexExceptions(event);
  indexes.set(event, index);
  return index;
}

export const isCancelled = (event: CalendarEvent, key: string) =>
  exceptions(event).skipped.has(key) || Boolean(partAt(event, key).cancelled);

/** Whether the rules or the added dates give this key. */
export const isPlanned = (event: CalendarEvent, key: string) =>
  plannedStarts(event, { start: parseWall(key), end: parseWall(key) }).length > 0;

/** Unsorted. Throws when a rule gives too many. */
export function occurrencesOf(event: CalendarEvent, range: Interval, viewer: string): Occurrence[] {
  const found: Occurrence[] = [];
  const consider = (part: EventPart, key?: string, timing?: Timing) => {
    const each = occurrence(event, part, viewer, key, timing);
    if (!part.cancelled && isWithin(each, range)) found.push(each);
  };
  if (!isSeries(event)) {
    consider(event);
    return found;
  }
  const { excepted, reach, overrides } = exceptions(event);
  const [shown, own] = [clockOf(event.timing, viewer), clockOf(event.timing, "UTC")];
  const walls = {
    start: toWall(range.start, shown) - lengthOf(event.timing) - reach - SLACK,
    end: toWall(range.end, shown) + reach + SLACK,
  };
  // Keys are compared as instants: 02:30 and 03:30 are one time on the night that clocks go forward.
  const taken = new Set<number>();
  for (const wall of excepted)
    if (walls.start - DAY <= wall && wall <= walls.end + DAY) taken.add(toInstant(wall, own));
  for (const wall of plannedStarts(event, walls)) {
    const instant = toInstant(wall, own);
    if (taken.has(instant)) continue;
    taken.add(instant);
    const key = keyOf(event, wall);
    // Copying the whole record for each date would be most of a listing's cost.
    if (event.phases) consider(plannedAt(event, key), key);
    else consider(event, key, { ...event.timing, start: key });
  }
  for (const each of overrides) if (overlaps(each, range)) consider(each.part, each.key);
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
  const earliest = [event.timing.start, ...(event.added ?? [])]
    .map((start) => ({ ...event.timing, start }))
    .concat(partsOf(event).map(({ timing }) => timing))
    .reduce((first, timing) => (timing.start < first.start ? timing : first));
  const start = Math.max(from, intervalOf(earliest, viewer).start);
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
