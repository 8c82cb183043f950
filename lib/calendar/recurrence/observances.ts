import { DAY, type Offsets, parseWall } from "../../time/zones";
import type { Observance } from "../event";
import { ruleStarts } from "./rule";

const YEAR = 366 * DAY;
const byIdentity = new WeakMap<Observance[], Offsets>();
const byContent = new Map<string, Offsets>();

/** The instants up to `until` at which an observance takes effect. */
function onsets({ start, before, rule, dates = [] }: Observance, until: number): number[] {
  const repeats = rule
    ? ruleStarts(rule, start, { start: parseWall(start), end: until }, () => before * 1000)
    : [];
  return [parseWall(start), ...dates.map(parseWall), ...repeats].map(
    (wall) => wall - before * 1000,
  );
}

function compile(observances: Observance[]): Offsets {
  let horizon = Number.NEGATIVE_INFINITY;
  let changes: { at: number; observance: Observance }[] = [];
  return (instant) => {
    if (instant > horizon) {
      horizon = instant + 50 * YEAR;
      changes = observances
        .flatMap((observance) =>
          onsets(observance, horizon + DAY).map((at) => ({ at, observance })),
        )
        .sort((a, b) => a.at - b.at);
    }
    const current = changes.findLast((change) => change.at <= instant)?.observance;
    return (current?.after ?? changes[0]?.observance.before ?? 0) * 1000;
  };
}

/** The offsets of a zone that a file defined for itself. */
export function observedOffsets(observances: Observance[]): Offsets {
  let offsets = byIdentity.get(observances);
  if (offsets) return offsets;
  const key = JSON.stringify(observances);
  offsets = byContent.get(key) ?? compile(observances);
  byContent.set(key, offsets);
  byIdentity.set(observances, offsets);
  return offsets;
}
