import { DAY, parseWall, printWall } from "../../time/zones";
import type { CalendarEvent, EventPart, Timing } from "../event";
import { keyIn } from "../ics/read-times";
import { clockOf, isAllDay } from "../timing";
import { type Move, movedRule, tooIntricate } from "./moved-rule";
import { ruleStarts } from "./rule";
import { printRule, printUntil, ruleParts, untilWall } from "./rule-text";
import { partAt, phaseAt } from "./series";
import { BEGINNING, mapParts, orNothing, ownClock } from "./series-edits";

const END_OF_TIME = parseWall("9999-01-01");

export const midnightOf = (wall: string) => parseWall(wall.slice(0, 10));
const timeOf = (wall: string) => parseWall(wall) - midnightOf(wall);
const isSameLength = (a: Timing, b: Timing) =>
  (a.days ?? 0) === (b.days ?? 0) && (a.seconds ?? 0) === (b.seconds ?? 0);

/**
 * What the series' own date at `key` becomes when the occurrence shown there is given `to`.
 * It takes only what the user changed, so an exception's zone, time or length does not spread.
 */
export function seriesTiming(event: CalendarEvent, key: string, to: Timing): Timing {
  const [own, shown] = [{ ...event.timing, start: key }, partAt(event, key).timing];
  const turned = isAllDay(to) !== isAllDay(shown) && isAllDay(to) !== isAllDay(own);
  const rezoned = ![to, shown, own].some(isAllDay) && to.zone !== shown.zone;
  const base = turned || rezoned ? to : own;
  const [was, now] = base === to ? [shown.start, to.start] : [keyIn(own, shown), keyIn(own, to)];
  const day = was.slice(0, 10) === now.slice(0, 10) ? key : now;
  const time = was.slice(10) === now.slice(10) ? key : now;
  const resized = isAllDay(to) === isAllDay(base) && (turned || !isSameLength(to, shown));
  const { days, seconds } = resized ? to : own;
  return { ...base, start: day.slice(0, 10) + time.slice(10), days, seconds };
}

/** A rule's last start, if it has one. */
function lastOf(rule: string, timing: Timing): number | undefined {
  const { COUNT, UNTIL } = ruleParts(rule);
  const clock = clockOf(timing, "UTC");
  const until = untilWall(UNTIL, clock);
  if (!COUNT && !UNTIL) return undefined;
  const walls = COUNT
    ? { start: BEGINNING, end: END_OF_TIME }
    : { start: until - 367 * DAY, end: until };
  return ruleStarts(rule, timing.start, walls, clock).at(-1) ?? Math.min(until, END_OF_TIME);
}

/**
 * The moved rule, with its first start. When one weekday of several passes another, the series
 * begins or ends on another date, and the rule gives `surplus` dates that the series never had.
 */
function fitted(rule: string, { parts, move, reach = 0 }: Move, old: Timing, to: Timing) {
  const start = parseWall(old.start);
  const last = parts.UNTIL || reach ? lastOf(rule, old) : undefined;
  const near = (wall: number) =>
    ruleStarts(
      rule,
      old.start,
      { start: wall - 3 * reach, end: wall + 3 * reach },
      clockOf(old, "UTC"),
    );
  const edges = last === undefined ? [start] : [start, last];
  const moved = [...edges, ...edges.flatMap(near)].map(move);
  const [first, final] = [
    Math.min(...moved),
    last === undefined ? END_OF_TIME : Math.max(...moved),
  ];
  const endless = printRule({ ...parts, COUNT: undefined, UNTIL: undefined });
  const given = (from: number, end: number) =>
    ruleStarts(endless, printWall(first), { start: from, end: Math.min(end, final) }, () => 0);
  const atEdges = [
    ...given(first, first + reach),
    ...(last === undefined ? [] : given(final - reach, final)),
  ];
  const surplus = [...new Set(atEdges)].filter((wall) => !moved.includes(wall));
  const COUNT = parts.COUNT && String(Number(parts.COUNT) + surplus.length);
  const UNTIL = parts.UNTIL && printUntil(final, isAllDay(to), ownClock(to));
  return { rule: printRule({ ...parts, COUNT, UNTIL }), first, surplus };
}

/**
 * The series' dates and exceptions under new keys, as its date at `key` gets the timing `own`.
 * An exception with a time of its own stays where it is, but for the one shown, which goes `to`.
 */
export function rekeyed(
  event: CalendarEvent,
  key: string,
  { own, to }: { own: Timing; to: Timing },
  moveKey: (key: string) => string | undefined,
): CalendarEvent {
  const series = event.timing;
  function movePart(at: string, part: EventPart, shown: boolean): [string, EventPart][] {
    const start = moveKey(at);
    if (!start) return [];
    const follows = part.timing.start === at && part.timing.zone === series.zone;
    const { days, seconds } = isSameLength(own, series) ? part.timing : own;
    const wall = parseWall(to.start) + parseWall(at) - parseWall(key);
    const timing = shown
      ? { ...to, start: printWall(wall, isAllDay(to)) }
      : follows
        ? { ...own, start, days, seconds }
        : part.timing;
    return [[start, { ...part, timing }]];
  }
  const phase = !event.overrides?.[key] && phaseAt(event, key);
  return {
    ...event,
    added: orNothing(event.added?.flatMap((at) => moveKey(at) ?? [])),
    skipped: orNothing(event.skipped?.flatMap((at) => moveKey(at) ?? [])),
    overrides: mapParts(event.overrides, (at, part) => movePart(at, part, at === key)),
    phases: mapParts(event.phases, (at, part) => movePart(at, part, at === phase)),
  };
}

/** Moves a whole series the way that its occurrence at `key` moves to `to`. No date is lost or gained. */
export function moveAll(event: CalendarEvent, key: string, to: Timing): CalendarEvent {
  const own = seriesTiming(event, key, to);
  const days = (midnightOf(own.start) - midnightOf(key)) / DAY;
  const clockShift = timeOf(own.start) - timeOf(key);
  const { rules = [], timing } = event;
  if (days && rules.length > 1) throw tooIntricate();
  const moves = rules.map((rule) => {
    const move = movedRule(rule, key, days, clockShift);
    return { ...move, ...fitted(rule, move, timing, own) };
  });
  const {
    move = (wall: number) => wall + days * DAY + clockShift,
    first,
    surplus = [],
  } = moves[0] ?? {};
  const print = (wall: number) => printWall(wall, isAllDay(own));
  const moved = rekeyed(event, key, { own, to }, (at) => print(move(parseWall(at))));
  return {
    ...moved,
    timing: { ...own, start: print(first ?? move(parseWall(timing.start))) },
    rules: orNothing(moves.map(({ rule }) => rule)),
    skipped: orNothing([...new Set([...(moved.skipped ?? []), ...surplus.map(print)])]),
  };
}
