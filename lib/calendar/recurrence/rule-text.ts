import { DAY, type Offsets, parseWall, printWall, toInstant, toWall } from "../../time/zones";

// A rule as iCalendar writes it. Pages use this without loading what expands rules.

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
