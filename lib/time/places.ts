import { ABBREVIATIONS } from "./data/abbreviations";
import { HAN_STATES } from "./data/han-states";
import { COUNTRY_NICKNAMES, NICKNAMES } from "./data/nicknames";
import generated from "./data/places.json" with { type: "json" };
import { STATE_CODES } from "./data/state-codes";
import { zoneName } from "./format";
import { HAN_NUMBER, readNumber } from "./phrases/numbers";
import { placeKey } from "./place-key";
import { zoneId } from "./zones";

export interface Place {
  /** As the user wrote it. */
  name: string;
  zone: string;
  /** The other zones that the name may mean. */
  others: string[];
}

const HERE =
  /^(?:here|now|local|mine|me|my|home|user|current|current location|这里|这边|我这边|本地|当地)$/;
const ZONE_WORDS =
  /(?:^| )(?:(?:standard|daylight|local) )?(?:time ?zone|time)$|(?:标准|当地)?(?:时间|時間|时区)$/;
const HAN_OFFSET = new RegExp(`^([东西])(${HAN_NUMBER})区`);
const OFFSET = /^(?:utc|gmt)?\s*([+\-−])\s*(\d{1,2})(?::?(\d\d))?$/i;
const MAX_NAME_LENGTH = 80;

let index: Map<string, string[]> | undefined;

/** Later tables win: a country over a state, and a state over a city of the same name. */
function buildIndex() {
  const names = new Map<string, string[]>();
  const add = (table: Record<string, string>, spell = (name: string) => [name]) => {
    for (const [zones, list] of Object.entries(table))
      for (const name of list.split("|").flatMap(spell)) names.set(name, zones.split(" "));
  };
  const languages = ["en", "zh"].map((id) => new Intl.DisplayNames(id, { type: "region" }));
  add(generated.cities);
  add(generated.states);
  add(generated.countries, (code) =>
    [
      code,
      ...languages.map((language) => language.of(code)?.replace("&", "and") ?? code),
      ...(COUNTRY_NICKNAMES[code]?.split("|") ?? []),
    ].map(placeKey),
  );
  add(NICKNAMES);
  for (const [code, list] of Object.entries(HAN_STATES))
    for (const name of list.split("|")) names.set(name, zonesOfState(code));
  for (const [name, zones] of ABBREVIATIONS) names.set(name, zones);
  return names;
}

function named(name: string): string[] | undefined {
  index ??= buildIndex();
  const key = placeKey(name).replace(/^the /, "").replace(ZONE_WORDS, "");
  return index.get(key) ?? index.get(key.replace(/ city$|[市省州]$/, ""));
}

const STATES = new Map(
  Object.entries(generated.states).flatMap(([zones, names]) =>
    names.split("|").map((name) => [name, zones.split(" ")] as const),
  ),
);
/** The zones of a state's postal code, as in "Paris, TX". */
export const zonesOfState = (code: string) =>
  STATE_CODES[code]?.split("|").flatMap((name) => STATES.get(name) ?? []) ?? [];
/** New York and Washington are more often cities, and a list may hold them. */
const isState = (name: string) =>
  STATES.has(placeKey(name)) && !/new york|washington|victoria|georgia/i.test(name);

const STATE_IN_HAN = new RegExp(`(?:${Object.values(HAN_STATES).join("|")})[州省]?的?$`);
/** 加拿大安大略省 is its state. */
const regionOf = (name: string) => named(STATE_IN_HAN.exec(name)?.[0] ?? name);

/** "Portland, Maine", "Sydney Australia" and "日本东京": the region chooses among namesakes. */
function qualified(name: string): string[] | undefined {
  const han = /^\p{Script=Han}+$/u.test(name);
  for (let cut = name.length - 2; cut >= 2; cut--) {
    if (!han && !/[\s,/]/.test(name.charAt(cut))) continue;
    const [left, right] = [name.slice(0, cut), name.slice(cut)];
    const city = named(han ? right : left);
    if (!city) continue;
    const region = han ? regionOf(left.replace(/的$/, "")) : named(right);
    const state = zonesOfState(right.replace(/^[\s,]+/, ""));
    const both = city.filter((zone) => region?.includes(zone) || state.includes(zone));
    if (both.length) return both;
    if (state.length && name.includes(",")) return state;
    if (!region) continue;
    // Only a state or a country outweighs the city. "Cardiff Central" and "London Victoria" are stations.
    const key = placeKey(right);
    const vague = region.length > 1 || key.length < 3 || ABBREVIATIONS.has(key) || STATES.has(key);
    return (han ? !STATE_IN_HAN.test(left) : vague && !isState(right)) ? city : region;
  }
}

function zonesOf(name: string): string[] | undefined {
  const offset = name.replace(
    HAN_OFFSET,
    (_, side, hours) => `${side === "东" ? "+" : "-"}${readNumber(hours)}`,
  );
  const [, sign, hours = "", minutes = "00"] = OFFSET.exec(offset) ?? [];
  if (sign && Number(hours) > 14) return undefined;
  const id = sign ? `${sign === "+" ? "+" : "-"}${hours.padStart(2, "0")}:${minutes}` : name;
  const exact = (sign || id.includes("/")) && zoneId(id.replaceAll(" ", "_"));
  if (exact) return [exact];
  // Models invent zone names such as "Asia/Beijing", whose last part is a city.
  return named(name) ?? qualified(name) ?? named(name.split("/").at(-1) ?? "");
}

/** Reads an IANA name, city, state, country, abbreviation or offset. A tie goes to `home`. */
export function findPlace(text: string, home: string): Place | undefined {
  const name = text.trim();
  if (name.length > MAX_NAME_LENGTH) return undefined;
  if (HERE.test(placeKey(name).replace(ZONE_WORDS, "")))
    return { name: zoneName(home), zone: home, others: [] };
  const zones = zonesOf(name) ?? [];
  const zone = zones.includes(home) ? home : zones[0];
  return zone ? { name, zone, others: zones.filter((other) => other !== zone) } : undefined;
}

/** Splits "Tokyo, Paris and New York" into names, keeping "Portland, Maine" whole. */
export function splitPlaces(text: string, home: string): string[] {
  if (!/[,;]/.test(text) && findPlace(text, home)) return [text];
  const names: string[] = [];
  for (const part of text.split(/\s*(?:[,;、，和与]|\band\b|&)\s*/).filter(Boolean)) {
    const last = names.at(-1) ?? "";
    const before = text.includes(`${last}, ${part}`) ? findPlace(last, home) : undefined;
    const region = findPlace(part, home);
    const narrows =
      region &&
      before &&
      ((isState(part) && !isState(last)) ||
        (before.others.length && [before.zone, ...before.others].includes(region.zone)));
    if (narrows) names.push(`${names.pop()}, ${part}`);
    else names.push(part);
  }
  return names;
}
