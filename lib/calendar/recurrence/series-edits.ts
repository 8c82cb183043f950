import { DAY, parseWall, printWall } from "../../time/zones";
import type { CalendarEvent, EventPart, Timing } from "../event";
import { type Patch, patched } from "../patch";
import { clockOf, isAllDay } from "../timing";
import { movedRule } from "./moved-rule";
import { ruleStarts } from "./rule";
import { printRule, printUntil, ruleParts, untilWall } from "./rule-text";
import { keyOf, partAt, plannedAt, plannedStarts, upcoming } from "./series";

const BEGINNING = parseWall("0001-01-02");
const orNothing = <T>(list?: T[]) => (list?.length ? list : undefined);

function mapParts(
  parts: Record<string, EventPart> | undefined,
  map: (key: string, part: EventPart) => [string, EventPart][],
) {
  const entries = Object.entries(parts ?? {}).flatMap(([key, part]) => map(key, part));
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** The event with only the listed dates and exceptions whose keys pass. */
function keeping(event: CalendarEvent, wanted: (key: string) => boolean): CalendarEvent {
  const pick = (key: string, part: EventPart): [string, EventPart][] =>
    wanted(key) ? [[key, part]] : [];
  return {
    ...event,
    added: orNothing(event.added?.filter(wanted)),
    skipped: orNothing(event.skipped?.filter(wanted)),
    overrides: mapParts(event.overrides, pick),
    phases: mapParts(event.phases, pick),
  };
}

const hasOccurrences = (event: CalendarEvent) =>
  upcoming(event, event.overrides ? parseWall(event.timing.start) - 366 * DAY : BEGINNING, 1, "UTC")
    .length > 0;

export function editOne(
  event: CalendarEvent,
  key: string,
  { rules, ...patch }: Patch,
): CalendarEvent {
  return {
    ...event,
    overrides: { ...event.overrides, [key]: patched(partAt(event, key), patch) },
  };
}

/** Nothing is left when the last occurrence goes. */
export function skipOne(event: CalendarEvent, key: string): CalendarEvent[] {
  const overrides = mapParts(event.overrides, (at, part) => (at === key ? [] : [[at, part]]));
  const rest = { ...event, overrides, skipped: [...new Set([...(event.skipped ?? []), key])] };
  const endless = event.rules?.some((rule) => !/COUNT|UNTIL/i.test(rule));
  return endless || hasOccurrences(rest) ? [rest] : [];
}

const ownClock = (timing: Timing) => (timing.zone ? clockOf(timing, "UTC") : undefined);

/** Cuts a series before `key`. Both halves keep its UID; there is no past if `key` is the first. */
export function split(
  event: CalendarEvent,
  key: string,
): { past?: CalendarEvent; rest: CalendarEvent } {
  const { timing } = event;
  if (key <= timing.start) return { rest: event };
  const clock = clockOf(timing, "UTC");
  const cut = parseWall(key);
  const rules = { past: [] as string[], rest: [] as string[] };
  // The rest must begin on a date that the rule gives, or its interval would fall out of step.
  const [restart = cut] = (event.rules ?? [])
    .flatMap((rule) => firstFrom(rule, timing, cut))
    .sort((a, b) => a - b);
  for (const rule of event.rules ?? []) {
    const parts = ruleParts(rule);
    const used = parts.COUNT
      ? ruleStarts(rule, timing.start, { start: BEGINNING, end: cut - 1000 }, clock).length
      : 0;
    const ended = untilWall(parts.UNTIL, clock) < cut || used === Number(parts.COUNT);
    const until = printUntil(cut - 1000, isAllDay(timing), ownClock(timing));
    const cutShort =
      parts.COUNT && used ? { COUNT: String(used) } : { COUNT: undefined, UNTIL: until };
    rules.past.push(ended ? rule : printRule({ ...parts, ...cutShort }));
    if (!ended)
      rules.rest.push(
        printRule({ ...parts, COUNT: parts.COUNT && String(Number(parts.COUNT) - used) }),
      );
  }
  const rest = {
    ...keeping(event, (at) => at >= key),
    rules: orNothing(rules.rest),
    timing: { ...timing, start: keyOf(event, restart) },
  };
  if (event.phases) rest.phases = { [key]: plannedAt(event, key), ...rest.phases };
  // Its single date must still count as a series, so that the key finds it.
  if (!rest.rules && !rest.added) rest.added = [key];
  const past = { ...keeping(event, (at) => at < key), rules: orNothing(rules.past) };
  return { past: hasOccurrences(past) ? past : undefined, rest };
}

export function firstFrom(rule: string, timing: Timing, from: number): number[] {
  for (const days of [0, 62, 366 * 9]) {
    const [first] = ruleStarts(
      rule,
      timing.start,
      { start: from, end: from + days * DAY },
      clockOf(timing, "UTC"),
    );
    if (first !== undefined) return [first];
  }
  return [];
}

const dayOf = (wall: string) => Math.floor(parseWall(wall) / DAY) * DAY;

/** Moves a whole series the way that its occurrence at `key` moves to `to`. */
function moveAll(event: CalendarEvent, key: string, to: Timing): CalendarEvent {
  const shown = partAt(event, key).timing;
  const days = (dayOf(to.start) - dayOf(shown.start)) / DAY;
  const clockShift =
    to.start === shown.start
      ? 0
      : parseWall(to.start) - dayOf(to.start) - (parseWall(key) - dayOf(key));
  const moves = (event.rules ?? []).map((rule) => movedRule(rule, key, days, clockShift));
  const moveWall = moves[0]?.move ?? ((wall: number) => wall + days * DAY + clockShift);
  const moveKey = (at: string) => printWall(moveWall(parseWall(at)), isAllDay(to));
  const rules = moves.map(({ parts }, index) => {
    const until = untilWall(
      ruleParts(event.rules?.[index] ?? "").UNTIL,
      clockOf(event.timing, "UTC"),
    );
    if (!parts.UNTIL) return printRule(parts);
    // The last occurrence moves with the rest, and must stay inside UNTIL.
    const last = plannedStarts(event, { start: until - 367 * DAY, end: until }).reduce(
      (a, b) => Math.max(a, b),
      -Infinity,
    );
    const end = Number.isFinite(last) ? moveWall(last) : until + days * DAY;
    return printRule({
      ...parts,
      UNTIL: printUntil(Math.max(end, parseWall(moveKey(key))), isAllDay(to), ownClock(to)),
    });
  });
  const movePart = (at: string, part: EventPart): [string, EventPart][] => {
    const follows = part.timing.start === at;
    const timing = at === key ? to : follows ? { ...to, start: moveKey(at) } : part.timing;
    return [[moveKey(at), { ...part, timing }]];
  };
  return {
    ...event,
    timing: { ...to, start: moveKey(event.timing.start) },
    rules: orNothing(rules),
    added: event.added?.map(moveKey),
    skipped: event.skipped?.map(moveKey),
    overrides: mapParts(event.overrides, movePart),
    phases: mapParts(event.phases, (at, part) => [
      [moveKey(at), { ...part, timing: { ...to, start: moveKey(at) } }],
    ]),
  };
}

export function editAll(
  event: CalendarEvent,
  key: string,
  { timing, rules, ...content }: Patch,
): CalendarEvent {
  const withContent = (at: string, part: EventPart): [string, EventPart][] => [
    [at, patched(part, content)],
  ];
  const edited = {
    ...patched(event, content),
    overrides: mapParts(event.overrides, withContent),
    phases: mapParts(event.phases, withContent),
  };
  if (!rules) return timing ? moveAll(edited, key, timing) : edited;

  // A new rule gives other dates, so the old exceptions no longer name anything.
  const shown = timing ?? partAt(event, key).timing;
  const plain = {
    ...keeping(edited, () => false),
    rules: orNothing(rules),
    timing: shown,
    partial: undefined,
  };
  const [rule] = rules;
  if (!rule) return plain;
  const onFirstDay = dayOf(event.timing.start) + parseWall(shown.start) - dayOf(shown.start);
  const from = key === event.timing.start ? parseWall(shown.start) : onFirstDay;
  const [first = from] = firstFrom(rule, { ...shown, start: keyOf(plain, from) }, from);
  const moved = { ...plain, timing: { ...shown, start: keyOf(plain, first) } };
  const stillGiven = (at: string) =>
    plannedStarts(moved, { start: parseWall(at), end: parseWall(at) }).length > 0;
  const { skipped, overrides } = keeping(edited, stillGiven);
  return { ...moved, skipped, overrides };
}
