import { RRuleTemporal } from "rrule-temporal";
import { t } from "../../base/translate";
import { type Interval, type Offsets, parseWall, printWall } from "../../time/zones";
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
