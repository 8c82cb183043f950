import { RRuleTemporal } from "rrule-temporal";
import { t } from "../../base/translate";
import { HOUR, type Interval, MINUTE, type Offsets, parseWall, printWall } from "../../time/zones";
import { plainRule } from "./plain-rule";
import { compact, printRule, type RuleParts, ruleParts, untilWall } from "./rule-text";

/** With rrule-temporal's 10,000 periods, this stops one rule within a fraction of a second. */
const MAX_CANDIDATES = 50_000;
const MAX_CACHED = 20_000;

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

function givesNothing(within: (walls: Interval) => number[], walls: Interval): boolean {
  try {
    return within(walls).length === 0;
  } catch {
    return false;
  }
}

const STEPS: Partial<Record<string, number>> = { HOURLY: HOUR, MINUTELY: MINUTE, SECONDLY: 1000 };

/** COUNT makes the library start from the first date, so it is asked only when nothing else will do. */
function countedRule(parts: RuleParts, start: number) {
  const { FREQ = "", INTERVAL = 1, COUNT, WKST, ...filters } = parts;
  const uncounted = anyRule({ ...parts, COUNT: undefined }, start);
  if (!COUNT) return uncounted;
  const step = Object.keys(filters).length ? undefined : STEPS[FREQ];
  if (step) {
    const last = start + (Number(COUNT) - 1) * Number(INTERVAL) * step;
    return (walls: Interval) =>
      walls.start > last ? [] : uncounted({ ...walls, end: Math.min(walls.end, last) });
  }
  const counted = anyRule(parts, start);
  let tooFar = Number.POSITIVE_INFINITY;
  return (walls: Interval) => {
    if (givesNothing(uncounted, walls)) return [];
    if (walls.end >= tooFar) throw new Error(t`The rule gives too many dates.`);
    try {
      return counted(walls);
    } catch (error) {
      tooFar = walls.end;
      throw error;
    }
  };
}

const compiled = new Map<
  string,
  { within(walls: Interval): number[]; first: number; until?: string }
>();

/** Most series share a few rules. */
const parsed = new Map<string, { parts: RuleParts; until?: string }>();

function parse(rule: string) {
  const { UNTIL: until, ...parts } = ruleParts(rule);
  parsed.set(rule, { parts, until });
  return { parts, until };
}

function compile(rule: string, start: string) {
  const key = `${start} ${rule}`;
  let entry = compiled.get(key);
  if (entry) return entry;
  const { until, parts } = parsed.get(rule) ?? parse(rule);
  const first = parseWall(start);
  entry = { within: plainRule(parts, first) ?? countedRule(parts, first), first, until };
  if (compiled.size >= MAX_CACHED) for (const cache of [compiled, parsed]) cache.clear();
  compiled.set(key, entry);
  return entry;
}

/** The wall times that a rule gives within `walls`, ends included. Throws if there are too many. */
export function ruleStarts(rule: string, start: string, walls: Interval, clock: Offsets): number[] {
  const { within, first, until } = compile(rule, start);
  const from = Math.max(walls.start, first);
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
