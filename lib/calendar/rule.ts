import { RRuleTemporal } from "rrule-temporal";
import { t } from "../language/translate";
import {
  DAY,
  type Interval,
  type Offsets,
  parseWall,
  printWall,
  toInstant,
  toWall,
} from "../time/zones";
import { plainRule } from "./plain-rule";

/** With rrule-temporal's 10,000 periods, this stops one rule within a fraction of a second. */
const MAX_CANDIDATES = 50_000;
const MAX_CACHED = 20_000;

export type RuleParts = Partial<Record<string, string>>;

export function ruleParts(rule: string): RuleParts {
  const pairs = rule.toUpperCase().replace(/\s/g, "").split(";");
  return Object.fromEntries(pairs.map((pair) => pair.split("=")).filter(([, value]) => value));
}

export function printRule({ RSCALE, FREQ, ...rest }: RuleParts): string {
  const pairs = Object.entries({ RSCALE, FREQ, ...rest }).filter(
    ([, value]) => value !== undefined,
  );
  return pairs.map((pair) => pair.join("=")).join(";");
}

/** `2027-01-21T15:00:00` as iCalendar writes it. */
export const compact = (wall: string) => wall.replace(/[-:]/g, "");

export const expand = (value: string) =>
  value.replace(/^(\d{4})(\d\d)(\d\d)/, "$1-$2-$3").replace(/T(\d\d)(\d\d)(\d\d)Z?$/, "T$1:$2:$3");

/** The last wall time that UNTIL allows. A bare date allows all of that day. */
export function untilWall(until: string | undefined, clock: Offsets): number {
  if (!until) return Number.POSITIVE_INFINITY;
  const value = parseWall(expand(until));
  if (until.length === 8) return value + DAY - 1000;
  return until.endsWith("Z") ? toWall(value, clock) : value;
}

/** UNTIL in the form that RFC 5545 requires for the kind of start. */
export function printUntil(wall: number, allDay: boolean, clock?: Offsets): string {
  if (allDay || !clock) return compact(printWall(wall, allDay));
  return `${compact(printWall(toInstant(wall, clock)))}Z`;
}

/**
 * Rules expand on the wall clock, passed as UTC, and convert afterwards: given a real zone the
 * library drops a time that a clock change skips. UNTIL is an instant, so it is applied apart.
 */
function anyRule(parts: RuleParts, start: number) {
  const rruleString = `DTSTART:${compact(printWall(start))}Z\nRRULE:${printRule(parts)}`;
  const series = new RRuleTemporal({ rruleString, maxCandidateEvaluations: MAX_CANDIDATES });
  return (walls: Interval) =>
    series
      .between(new Date(walls.start), new Date(walls.end), true)
      .map((time) => time.epochMilliseconds);
}

const compiled = new Map<string, { within(walls: Interval): number[]; until?: string }>();

function compile(rule: string, start: string) {
  const key = `${start} ${rule}`;
  let entry = compiled.get(key);
  if (entry) return entry;
  const { UNTIL, ...parts } = ruleParts(rule);
  entry = {
    within: plainRule(parts, parseWall(start)) ?? anyRule(parts, parseWall(start)),
    until: UNTIL,
  };
  if (compiled.size >= MAX_CACHED) compiled.clear();
  compiled.set(key, entry);
  return entry;
}

/** The wall times that a rule gives within `walls`, ends included. Throws if there are too many. */
export function ruleStarts(rule: string, start: string, walls: Interval, clock: Offsets): number[] {
  const { within, until } = compile(rule, start);
  const from = Math.max(walls.start, parseWall(start));
  const to = Math.min(walls.end, untilWall(until, clock));
  return from > to ? [] : within({ start: from, end: to });
}

/** Throws, naming the fault, unless the rule can be expanded. */
export function checkRule(rule: string, start: string): void {
  const { UNTIL, ...parts } = ruleParts(rule);
  anyRule(parts, parseWall(start));
  if (UNTIL && !/^\d{8}(?:T\d{6}Z?)?$/.test(UNTIL))
    throw new Error(t`Invalid UNTIL value: ${UNTIL}`);
}
