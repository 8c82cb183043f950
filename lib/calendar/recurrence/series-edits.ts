import { DAY, parseWall } from "../../time/zones";
import type { CalendarEvent, EventPart, Timing } from "../event";
import { type Patch, patched } from "../patch";
import { clockOf, isAllDay } from "../timing";
import { ruleStarts } from "./rule";
import { printRule, printUntil, ruleParts, untilWall } from "./rule-text";
import { exceptedKeys, isCancelled, keyOf, partAt, plannedAt, upcoming } from "./series";

export const BEGINNING = parseWall("0001-01-02");
export const orNothing = <T>(list?: T[]) => (list?.length ? list : undefined);

export function mapParts(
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
  Object.entries(event.overrides ?? {}).some(([key]) => !isCancelled(event, key)) ||
  upcoming({ ...event, overrides: undefined, skipped: exceptedKeys(event) }, BEGINNING, 1, "UTC")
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

export const ownClock = (timing: Timing) => (timing.zone ? clockOf(timing, "UTC") : undefined);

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
