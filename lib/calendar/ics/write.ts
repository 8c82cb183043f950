import ICAL from "ical.js";
import { digest } from "../../base/ids";
import { DAY, parseWall, printWall, toInstant, toWall } from "../../time/zones";
import type { CalendarEvent, EventPart, Timing } from "../event";
import { compact, printRule, printUntil, ruleParts, untilWall } from "../recurrence/rule-text";
import { clockOf, intervalOf, isAllDay } from "../timing";
import { plainUid } from "../uid";
import { printAddressed, printAttendee } from "./attendees";
import { observancesOf, zoneLines } from "./write-zones";

/** Escaped, so that no text can start a line of its own. */
const text = (value: string): string =>
  ICAL.design.icalendar.value.text.toICAL(value.replace(/\r\n?/g, "\n"));
const line = (name: string, value: string | undefined) => (value ? [`${name}:${text(value)}`] : []);
const folded = (lines: string[]) =>
  lines.map((each) => `${ICAL.helpers.foldline(each.replace(/[^\P{Cc}\t]/gu, ""))}\r\n`).join("");

/** The zones that a file uses, each with the earliest time in it. */
type Zones = Map<string, Timing>;

/** A zone that a file defined gets a mark, so that it is not taken for another of its name. */
function tzidOf({ zone = "", observances }: Timing): string {
  if (!observances) return zone.replace(/^([+-]\d\d):/, "UTC$1");
  return `${zone.replace(/ #\w+$|[";:,\\/]/g, "")} #${digest(JSON.stringify(observances))}`;
}

function moment(name: string, timing: Timing, zones: Zones, start = timing.start): string {
  if (start.length === 10) return `${name};VALUE=DATE:${compact(start)}`;
  if (!timing.zone || timing.zone === "UTC")
    return `${name}:${compact(start)}${timing.zone ? "Z" : ""}`;
  const tzid = tzidOf(timing);
  if (start < (zones.get(tzid)?.start ?? "~")) zones.set(tzid, { ...timing, start });
  return `${name};TZID=${tzid}:${compact(start)}`;
}

function ending(timing: Timing, zones: Zones): string {
  const { start, days = 0, seconds = 0 } = timing;
  if (isAllDay(timing))
    return moment("DTEND", timing, zones, printWall(parseWall(start) + days * DAY, true));
  const clock = clockOf(timing, "UTC");
  const { end } = intervalOf(timing, "UTC");
  const wall = toWall(end, clock);
  // Across a clock change, programs disagree on what a series' end time means, but not on a length.
  const plain =
    !days && wall - parseWall(start) === seconds * 1000 && toInstant(wall, clock) === end;
  return plain
    ? moment("DTEND", timing, zones, printWall(wall))
    : `DURATION:P${days ? `${days}D` : ""}T${seconds}S`;
}

/** The lines that were kept as they came, under our own status where there is one. */
function keptLines({ extra, cancelled, tentative }: EventPart): string[] {
  const kept = extra?.split("\n") ?? [];
  if (!cancelled && !tentative) return kept;
  const status = `STATUS:${cancelled ? "CANCELLED" : "TENTATIVE"}`;
  return [status, ...kept.filter((each) => !/^STATUS[;:]/i.test(each))];
}

function eventLines(part: EventPart, opening: string[], zones: Zones): string[] {
  const { title, timing, location, notes, url, free, reminders = [] } = part;
  const alarm = (minutes: number) => [
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "DESCRIPTION:Reminder",
    `TRIGGER:${minutes > 0 ? "-" : ""}PT${Math.round(Math.abs(minutes))}M`,
    "END:VALARM",
  ];
  return [
    "BEGIN:VEVENT",
    ...opening,
    moment("DTSTART", timing, zones),
    ending(timing, zones),
    ...line("SUMMARY", title),
    ...line("LOCATION", location),
    ...line("DESCRIPTION", notes),
    ...(url ? [`URL:${url}`] : []),
    ...(part.video?.startsWith("https:") ? [`CONFERENCE;VALUE=URI:${encodeURI(part.video)}`] : []),
    ...line("X-PENCIL-IN-PLANNED", JSON.stringify(part.planned)),
    ...(free ? ["TRANSP:TRANSPARENT"] : []),
    ...(part.organizer ? [printAddressed("organizer", part.organizer)] : []),
    ...(part.attendees ?? []).map(printAttendee),
    ...keptLines(part),
    ...reminders.flatMap((minutes) => part.alarms?.[minutes]?.split("\n") ?? alarm(minutes)),
    "END:VEVENT",
  ];
}

/** UNTIL must be of the same kind as the start, which files that we read often get wrong. */
function strictRule(rule: string, timing: Timing): string {
  const parts = ruleParts(rule);
  const clock = clockOf(timing, "UTC");
  return printRule({
    ...parts,
    UNTIL:
      parts.UNTIL &&
      printUntil(untilWall(parts.UNTIL, clock), isAllDay(timing), timing.zone ? clock : undefined),
  });
}

export function recordLines(event: CalendarEvent, stamp = "", zones: Zones = new Map()): string[] {
  const { timing, rules = [], added = [], skipped = [] } = event;
  const identity = [...line("UID", plainUid(event.uid)), `DTSTAMP:${stamp}`];
  const changed = (parts: CalendarEvent["overrides"] = {}, name = "RECURRENCE-ID") =>
    Object.entries(parts).flatMap(([key, part]) =>
      eventLines(part, [...identity, moment(name, timing, zones, key)], zones),
    );
  const series = [
    ...rules.map((rule) => `RRULE:${strictRule(rule, timing)}`),
    ...added.map((key) => moment("RDATE", timing, zones, key)),
    ...skipped.map((key) => moment("EXDATE", timing, zones, key)),
    ...line("X-PENCIL-IN-SPLIT-FROM", event.splitFrom?.join("\n")),
    ...line("X-PENCIL-IN-SPLITS", event.splits?.join("\n")),
  ];
  return [
    ...(event.partial ? [] : eventLines(event, [...identity, ...series], zones)),
    ...changed(event.phases, "RECURRENCE-ID;RANGE=THISANDFUTURE"),
    ...changed(event.overrides),
  ];
}

/** An iCalendar file that defines every zone that it uses. */
export function writeIcs(events: Iterable<CalendarEvent>, now: number, method?: "REQUEST"): string {
  const zones: Zones = new Map();
  const body = Array.from(events, (event) =>
    folded(recordLines(event, `${compact(printWall(now))}Z`, zones)),
  );
  const definitions = [...zones].flatMap(([tzid, { zone = "UTC", start, observances }]) =>
    zoneLines(
      tzid,
      observances ?? observancesOf(zone, Number(start.slice(0, 4)), new Date(now).getUTCFullYear()),
    ),
  );
  return [
    folded([
      "BEGIN:VCALENDAR",
      "VERSION:2.0",
      "PRODID:-//Pencil In//EN",
      ...(method ? [`METHOD:${method}`] : []),
      ...definitions,
    ]),
    ...body,
    folded(["END:VCALENDAR"]),
  ].join("");
}
