import table from "./data/windows-zones.json" with { type: "json" };
import { DAY, offsetsOf } from "./zones";

const NAMES = Object.entries(table);
const ZONES = new Map(NAMES.map(([name, zone]) => [name.toLowerCase(), zone]));

export const zoneOfWindows = (name: string) => ZONES.get(name.toLowerCase());

/** Every fifth day of two years tells one zone's clock from another's. */
const DAYS = Array.from({ length: 146 }, (_, step) => Date.UTC(2027, 0, 1) + step * 5 * DAY);
const known = new Map<string, string | undefined>();

/** The Windows zone that keeps the same clock, if one does. */
export function windowsNameOf(zone: string): string | undefined {
  const agrees = ([, other]: [string, string]) =>
    DAYS.every((day) => offsetsOf(other)(day) === offsetsOf(zone)(day));
  if (!known.has(zone))
    known.set(
      zone,
      (NAMES.find(([name, other]) => other === zone || name === zone) ?? NAMES.find(agrees))?.[0],
    );
  return known.get(zone);
}
