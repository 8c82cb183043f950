// Rebuilds the JSON in lib/time/data. CLDR's dates package is 99 MB, so it is not a dependency:
//   npm install --no-save cldr-dates-full && npx tsx scripts/make-places.ts
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { rawTimeZones } from "@vvo/tzdb";
import { cityMapping } from "city-timezones";
import { placeKey } from "../lib/time/place-key";

const MIN_POPULATION = 100_000;
/** A namesake is worth offering when it has this share of the largest one's people. */
const RIVAL_SHARE = 0.05;
const STATES_OF = ["US", "CA", "AU"];

const require = createRequire(import.meta.url);
const modern = new Map(rawTimeZones.flatMap((zone) => zone.group.map((old) => [old, zone.name])));
for (const zone of rawTimeZones) modern.set(zone.name, zone.name);

/** Zones that keep the same clock all year are one reading. */
const clockOf = (timeZone: string) =>
  ["2027-01-15", "2027-07-15"]
    .map((day) => new Date(day).toLocaleString("en", { timeZone }))
    .join();

type Tally = Map<string, Map<string, number>>;

function count(tally: Tally, name: string, zone: string, people: number) {
  const zones = tally.get(name) ?? new Map<string, number>();
  const same = [...zones.keys()].find((known) => clockOf(known) === clockOf(zone)) ?? zone;
  tally.set(name, zones.set(same, (zones.get(same) ?? 0) + people));
}

function ranked(zones: Map<string, number>) {
  const sorted = [...zones].sort((a, b) => b[1] - a[1]);
  const top = sorted[0]?.[1] ?? 0;
  return sorted.filter(([, people]) => people >= top * RIVAL_SHARE).map(([zone]) => zone);
}

const countries: Tally = new Map();
const states: Tally = new Map();
const cities: Tally = new Map();
for (const city of cityMapping.filter((c) => c.timezone).sort((a, b) => b.pop - a.pop)) {
  const zone = modern.get(city.timezone) ?? city.timezone;
  const name = placeKey(city.city_ascii);
  count(countries, String(city.iso2), zone, city.pop);
  if (STATES_OF.includes(String(city.iso2))) count(states, placeKey(city.province), zone, city.pop);
  if (city.pop >= (cities.has(name) ? MIN_POPULATION / 2 : MIN_POPULATION))
    count(cities, name, zone, city.pop);
}
for (const { name, countryCode, mainCities } of rawTimeZones) {
  if (!countries.has(countryCode)) count(countries, countryCode, name, 1);
  for (const city of [name.split("/").at(-1) ?? "", ...mainCities.slice(0, 1)])
    if (!cities.has(placeKey(city))) count(cities, placeKey(city), name, 1);
}

type Exemplars = { exemplarCity?: string } & { [part: string]: Exemplars };
function addChinese(node: Exemplars, path: string[]) {
  const zone = modern.get(path.join("/"));
  if (!node.exemplarCity)
    for (const [part, child] of Object.entries(node))
      typeof child === "object" && addChinese(child, [...path, part]);
  else if (zone) count(cities, placeKey(node.exemplarCity), zone, 1);
}
addChinese(
  require("cldr-dates-full/main/zh/timeZoneNames.json").main.zh.dates.timeZoneNames.zone,
  [],
);

/** Names grouped under their zones, which keeps the file small. */
function byZones(tally: Tally) {
  const groups: Record<string, string> = {};
  for (const [name, zones] of tally) {
    const key = ranked(zones).join(" ");
    if (name) groups[key] = groups[key] ? `${groups[key]}|${name}` : name;
  }
  return groups;
}

for (const code of countries.keys()) if (!/^[A-Z]{2}$/.test(code)) countries.delete(code);
const data = { countries: byZones(countries), states: byZones(states), cities: byZones(cities) };
writeFileSync("lib/time/data/places.json", `${JSON.stringify(data, null, 1)}\n`);

type MapZone = { mapZone: { _other: string; _type: string; _territory: string } };
const mappings: MapZone[] = require("cldr-core/supplemental/windowsZones.json").supplemental
  .windowsZones.mapTimezones;
const windows = mappings
  .filter(({ mapZone }) => mapZone._territory === "001")
  .map(({ mapZone }) => [mapZone._other, modern.get(mapZone._type) ?? mapZone._type]);
writeFileSync(
  "lib/time/data/windows-zones.json",
  `${JSON.stringify(Object.fromEntries(windows), null, 1)}\n`,
);
