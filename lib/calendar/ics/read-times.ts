import ICAL from "ical.js";
import { t } from "../../base/translate";
import { findPlace } from "../../time/places";
import { zoneOfWindows } from "../../time/windows-zones";
import { DAY, parseWall, printWall, toInstant, toWall, zoneId } from "../../time/zones";
import type { Observance, Timing } from "../event";
import { checkRule } from "../recurrence/rule";
import { expand } from "../recurrence/rule-text";
import { clockOf, isAllDay } from "../timing";
import { type Component, type Property, propertyOf } from "./components";

type Zone = Pick<Timing, "zone" | "observances">;
export type ZoneReader = (tzid: string) => Zone;

function readWall(value: string): string {
  const text = value
    .trim()
    .toUpperCase()
    .replace(/[-:]|\.\d+/g, "");
  const wall = expand(text.replace(/(T\d{4})(Z?)$/, "$100$2").replace(/^(\d{8})Z$/, "$1"));
  const real = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d)?$/.test(wall) && !Number.isNaN(parseWall(wall));
  // Date.parse turns 30 February into a day in March.
  if (!real || !printWall(parseWall(wall.slice(0, 10))).startsWith(wall.slice(0, 10)))
    throw new Error(t`“${value.slice(0, 40)}” is not a date`);
  return printWall(parseWall(wall), wall.length === 10);
}

function observanceOf({ lines }: Component): Observance {
  const properties = lines.flatMap((line) => propertyOf(line) ?? []);
  const values = (name: string) =>
    properties.filter((property) => property.name === name).map(({ value }) => value.trim());
  const seconds = (name: string) => {
    const [, sign, hours, minutes, rest = 0] =
      /^([+-]?)(\d\d):?(\d\d)(\d\d)?$/.exec(values(name)[0] ?? "") ?? [];
    if (!hours) throw new Error(t`its time zone has no offset`);
    return (sign === "-" ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(rest));
  };
  const [rule] = values("rrule");
  const written = readWall(values("dtstart")[0] ?? "");
  // Outlook starts its rules in 1601. No clock changed yearly before 1916.
  const start = rule && written < "1900" ? `1900${written.slice(4)}` : written;
  if (rule && !/FREQ=YEARLY/i.test(rule)) throw new Error(t`its time zone does not change yearly`);
  if (rule) checkRule(rule, start);
  const dates = values("rdate").flatMap((list) => list.split(",").map(readWall));
  return {
    start,
    before: seconds("tzoffsetfrom"),
    after: seconds("tzoffsetto"),
    rule,
    dates: dates.length ? dates : undefined,
  };
}

const bare = (tzid: string) => tzid.replace(/[\\"]/g, "").trim();

/** "/mozilla.org/20050126_1/Europe/Berlin", or "(UTC+01:00) Amsterdam, Berlin, Bern". */
function guessZone(tzid: string): string | undefined {
  const parts = tzid.split("/");
  const suffixes = [3, 2]
    .map((count) => parts.slice(-count).join("/"))
    .filter((name) => name.includes("/"));
  const [, offset = "", cities = ""] = /^\((.+?)\)\s*(.*)/.exec(tzid) ?? [];
  const names = [...cities.split(/[,(]/), offset, tzid];
  return (
    suffixes.map(zoneId).find(Boolean) ??
    names.map((name) => findPlace(name, "UTC")?.zone).find(Boolean)
  );
}

/** A TZID is an IANA name, else a Windows name, else what the file defines, else a place that it names. */
export function zoneReader(definitions: Component[]): ZoneReader {
  const defined = new Map<string, Component>();
  for (const definition of definitions) {
    const tzid = definition.lines.map(propertyOf).find((property) => property?.name === "tzid");
    if (tzid && definition.children.length) defined.set(bare(tzid.value), definition);
  }
  const resolve = (tzid: string): Zone => {
    const named =
      (/\/|^UTC$/i.test(tzid) ? zoneId(tzid) : undefined) ?? zoneOfWindows(tzid.toLowerCase());
    if (named) return { zone: named };
    const definition = defined.get(tzid);
    if (definition) return { zone: tzid, observances: definition.children.map(observanceOf) };
    const zone = guessZone(tzid) ?? zoneId(tzid);
    if (!zone)
      throw new Error(
        t`its time zone “${tzid.slice(0, 60)}” is not known, and the file does not define it`,
      );
    return { zone };
  };
  const known = new Map<string, Zone>();
  return (tzid) => {
    const zone = known.get(tzid) ?? resolve(bare(tzid));
    known.set(tzid, zone);
    return zone;
  };
}

export function readMoment({ value, parameters }: Property, zoneOf: ZoneReader): Timing {
  const start = readWall(value);
  if (start.length === 10) return { start };
  if (/z\s*$/i.test(value)) return { start, zone: "UTC" };
  return parameters.tzid ? { start, ...zoneOf(parameters.tzid) } : { start };
}

export const readSeconds = (duration: string): number =>
  ICAL.Duration.fromString(duration.trim().toUpperCase()).toSeconds();

export function withDuration(start: Timing, duration: string): Timing {
  const { weeks, days } = ICAL.Duration.fromString(duration.trim().toUpperCase());
  const total = Math.max(0, readSeconds(duration));
  if (isAllDay(start)) return { ...start, days: Math.max(1, Math.ceil(total / 86_400)) };
  const whole = total && weeks * 7 + days;
  return { ...start, days: whole || undefined, seconds: total - whole * 86_400 };
}

export function withEnd(start: Timing, end: Timing | undefined): Timing {
  if (isAllDay(start)) {
    const days = end ? Math.ceil((parseWall(end.start) - parseWall(start.start)) / DAY) : 1;
    return { ...start, days: Math.max(1, days) };
  }
  if (!end) return start;
  const instant = (moment: Timing, zone: Zone) =>
    toInstant(parseWall(moment.start), clockOf(zone, "UTC"));
  const length = instant(end, end.zone && start.zone ? end : start) - instant(start, start);
  return { ...start, seconds: Math.max(0, length / 1000) };
}

/** A moment on the series' own wall clock, which is how its occurrences are named. */
export function keyIn(series: Timing, moment: Timing): string {
  if (isAllDay(series)) return moment.start.slice(0, 10);
  if (isAllDay(moment)) return moment.start + series.start.slice(10);
  if (!moment.zone || !series.zone || moment.zone === series.zone) return moment.start;
  const instant = toInstant(parseWall(moment.start), clockOf(moment, "UTC"));
  return printWall(toWall(instant, clockOf(series, "UTC")));
}
