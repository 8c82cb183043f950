import { dayOf, parseWall, printWall } from "../../time/zones";
import type { CalendarEvent, EventPart, Timing } from "../event";
import { type Patch, patched, withFittingReminders } from "../patch";
import { clockOf, isAllDay } from "../timing";
import { midnightOf, moveAll, rekeyed, seriesTiming } from "./move-series";
import { DAY_CODES } from "./plain-rule";
import { printRule, printUntil, ruleParts, untilWall } from "./rule-text";
import { isCancelled, isPlanned, partAt } from "./series";
import { firstFrom, mapParts } from "./series-edits";

export interface SeriesEdit {
  event: CalendarEvent;
  /** The keys of the dates that were changed or added one by one, and that the edit removes. */
  dropped: string[];
}

const UNITS: Partial<Record<string, "days" | "weeks" | "months" | "years">> = {
  DAILY: "days",
  WEEKLY: "weeks",
  MONTHLY: "months",
  YEARLY: "years",
};

/** The first start from the day `from` on, of a rule that keeps step with `anchor`. */
function firstInStep(rule: string, anchor: Timing, from: number): number {
  const { COUNT, UNTIL, ...parts } = ruleParts(rule);
  const wall = parseWall(anchor.start);
  const [date, unit] = [dayOf(wall, "UTC"), UNITS[parts.FREQ ?? ""]];
  if (!unit) return wall;
  // What a rule leaves out comes from its start, which is about to change.
  if (!parts.BYDAY && !parts.BYMONTHDAY && !parts.BYYEARDAY && !parts.BYWEEKNO) {
    if (unit === "weeks") parts.BYDAY = DAY_CODES[date.dayOfWeek - 1];
    if (unit === "months" || unit === "years") parts.BYMONTHDAY = String(date.day);
    if (unit === "years") parts.BYMONTH ??= String(date.month);
  }
  const interval = Number(parts.INTERVAL ?? 1);
  const periods = dayOf(from, "UTC").until(date, { largestUnit: unit })[unit];
  const origin = date.subtract({ [unit]: (Math.floor(periods / interval) + 2) * interval });
  const start = origin.toString() + anchor.start.slice(10);
  return firstFrom(printRule(parts), { ...anchor, start }, from)[0] ?? wall;
}

const ownDatesOf = (event: CalendarEvent) =>
  [...new Set([...Object.keys(event.overrides ?? {}), ...(event.added ?? [])])]
    .filter((key) => !isCancelled(event, key))
    .sort();

/** The series keeps its beginning, and the exceptions on dates that the new rule also gives. */
function withRule(event: CalendarEvent, key: string, to: Timing, given: string): SeriesEdit {
  const wanted = seriesTiming(event, key, to);
  // The rule was written for the shown date, whose zone or all-day setting may be its own.
  const { UNTIL, ...parts } = ruleParts(given);
  const isOwn = UNTIL && (isAllDay(to) !== isAllDay(wanted) || to.zone !== wanted.zone);
  const last = untilWall(UNTIL, clockOf(to, "UTC"));
  const clock = wanted.zone ? clockOf(wanted, "UTC") : undefined;
  const rule = isOwn
    ? printRule({ ...parts, UNTIL: printUntil(last, isAllDay(wanted), clock) })
    : given;
  const anyPeriod = printRule({ ...ruleParts(rule), INTERVAL: undefined, UNTIL: undefined });
  const [anchor = parseWall(wanted.start)] = firstFrom(anyPeriod, wanted, parseWall(wanted.start));
  const print = (wall: number) => printWall(wall, isAllDay(wanted));
  const own = { ...wanted, start: print(anchor) };
  const shift = midnightOf(own.start) - midnightOf(key);
  const from = Math.min(midnightOf(event.timing.start) + Math.min(0, shift), midnightOf(own.start));
  const timing = { ...own, start: print(firstInStep(rule, own, from)) };
  const ruled = { ...event, timing, rules: [rule], added: undefined };

  const onDay = (at: string, offset: number) =>
    printWall(midnightOf(at) + offset, true) + own.start.slice(10);
  const wasPlanned = (at: string) =>
    isPlanned(event, at.slice(0, 10) + event.timing.start.slice(10));
  const added = new Set(event.added);
  /** An exception keeps its date, or moves with the series to a day that the series did not have. */
  function moveKey(at: string): string | undefined {
    const [same, shifted] = [onDay(at, 0), onDay(at, shift)];
    if (added.has(at) || at in (event.phases ?? {}) || isPlanned(ruled, same)) return same;
    return isPlanned(ruled, shifted) && !wasPlanned(shifted) ? shifted : undefined;
  }
  return {
    event: {
      ...rekeyed(event, key, { own, to }, moveKey),
      timing,
      rules: [rule],
      partial: undefined,
    },
    dropped: ownDatesOf(event).filter((at) => !moveKey(at)),
  };
}

/** Only the occurrence that was shown is left. */
const withoutRule = (event: CalendarEvent, key: string, timing: Timing): SeriesEdit => {
  const { uid, revision, splitFrom, splits } = event;
  return {
    event: { ...partAt(event, key), timing, uid, revision, splitFrom, splits },
    dropped: ownDatesOf(event).filter((at) => at !== key),
  };
};

export function editAll(event: CalendarEvent, key: string, patch: Patch): SeriesEdit {
  const { timing, rules, ...content } = withFittingReminders(partAt(event, key), patch);
  const withContent = (at: string, part: EventPart): [string, EventPart][] => [
    [at, patched(part, content)],
  ];
  const edited = {
    ...patched(event, content),
    overrides: mapParts(event.overrides, withContent),
    phases: mapParts(event.phases, withContent),
  };
  if (!rules) return { event: timing ? moveAll(edited, key, timing) : edited, dropped: [] };
  const to = timing ?? partAt(event, key).timing;
  return rules[0] ? withRule(edited, key, to, rules[0]) : withoutRule(edited, key, to);
}
