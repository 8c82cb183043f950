import { t } from "../../base/translate";
import { parseWall } from "../../time/zones";
import { type EventPart, Planned, type Timing } from "../event";
import { expand } from "../recurrence/rule-text";
import { readAddressed, readNamed, WITH } from "./attendees";
import { type Component, linesOf, type Property, propertyOf, readText } from "./components";
import { readMoment, readSeconds, withDuration, withEnd, type ZoneReader } from "./read-times";

/** One VEVENT: an event, a series, or one changed occurrence. */
export interface Version {
  uid?: string;
  sequence: number;
  /** LAST-MODIFIED or DTSTAMP, or NaN. */
  stamp: number;
  splitFrom?: string[];
  splits?: string[];
  part: EventPart;
  rules: string[];
  /** A length is set where the file gave a period. */
  added: Timing[];
  skipped: Timing[];
  replaces?: Timing;
  onward: boolean;
}

const INTERPRETED = new Set(
  `uid dtstamp dtstart dtend duration summary location description url transp rrule rdate exdate recurrence-id attendee organizer ${WITH} x-pencil-in-split-from x-pencil-in-splits x-pencil-in-planned`.split(
    " ",
  ),
);

const PLAIN_ALARM = /^(?:ACTION:DISPLAY|DESCRIPTION|TRIGGER)/i;

/** Minutes before the start, for the alarms that we can give ourselves. */
function reminderOf({ name, lines }: Component): number | undefined {
  if (name !== "VALARM" || !lines.some((line) => /^ACTION:(?:DISPLAY|AUDIO)/i.test(line)))
    return undefined;
  const trigger = lines.map(propertyOf).find((property) => property?.name === "trigger");
  if (!trigger || trigger.parameters.related?.toUpperCase() === "END") return undefined;
  return /^[+-]?P(?:T?\d+[WDHMS])+\s*$/i.test(trigger.value)
    ? 0 - Math.round(readSeconds(trigger.value) / 60)
    : undefined;
}

function datesOf(property: Property, zoneOf: ZoneReader): Timing[] {
  const values = property.value.split(",").filter((value) => value.trim());
  return values.map((period) => {
    const [value = "", end] = period.split("/");
    const start = readMoment({ ...property, value }, zoneOf);
    if (!end) return start;
    return /P/i.test(end)
      ? withDuration(start, end)
      : withEnd(start, readMoment({ ...property, value: end }, zoneOf));
  });
}

/** Without it, the event is an ordinary one. */
function plannedIn(json?: string) {
  try {
    return json ? Planned.parse(JSON.parse(json)) : undefined;
  } catch {
    return undefined;
  }
}

/** Throws, naming the fault, if the event's times cannot be trusted. */
export function readVersion(component: Component, zoneOf: ZoneReader): Version {
  if (component.unfinished) throw new Error(t`it is cut off before its END line`);
  const named = new Map<string, Property[]>();
  const extra: string[] = [];
  for (const line of component.lines) {
    const property = propertyOf(line);
    if (!property && /^(?:DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID)\b/i.test(line))
      throw new Error(t`its line “${line.slice(0, 40)}” is malformed`);
    if (!property?.value || !/^[\w.-]+$/.test(property.name)) continue;
    if (!named.get(property.name)?.push(property)) named.set(property.name, [property]);
    if (!INTERPRETED.has(property.name) && !/^STATUS:(?:CANCELLED|TENTATIVE)/i.test(line))
      extra.push(line);
  }
  const all = (name: string) => named.get(name) ?? [];
  const first = (name: string) => all(name)[0];
  const text = (name: string) => readText(first(name)?.value ?? "").trim() || undefined;
  const uids = (name: string) => text(name)?.split("\n");
  const is = (name: string, value: string) => text(name)?.toUpperCase() === value;

  const [replaces, end, duration] = [first("recurrence-id"), first("dtend"), text("duration")];
  const begins = first("dtstart") ?? replaces;
  if (!begins) throw new Error(t`it has no start`);
  const start = readMoment(begins, zoneOf);
  const reminders = new Set<number>();
  let alarms: EventPart["alarms"];
  for (const child of component.children) {
    const minutes = reminderOf(child);
    if (minutes === undefined) extra.push(linesOf(child).join("\n"));
    else {
      reminders.add(minutes);
      if (!child.lines.every((line) => PLAIN_ALARM.test(line)))
        alarms = { ...alarms, [minutes]: linesOf(child).join("\n") };
    }
  }
  const attendees = [
    ...all("attendee").map(({ line }) => ({ ...readAddressed(line), invited: true })),
    ...all(WITH).map(({ value, parameters }) => readNamed(value, parameters.email)),
  ];
  const organizer = first("organizer");
  return {
    uid: text("uid"),
    sequence: Number(text("sequence")) || 0,
    stamp: parseWall(expand(text("last-modified") ?? text("dtstamp") ?? "")),
    splitFrom: uids("x-pencil-in-split-from"),
    splits: uids("x-pencil-in-splits"),
    part: {
      title: readText(first("summary")?.value ?? ""),
      timing:
        duration && !end
          ? withDuration(start, duration)
          : withEnd(start, end && readMoment(end, zoneOf)),
      attendees: attendees.length ? attendees : undefined,
      organizer: organizer && readAddressed(organizer.line),
      location: text("location"),
      notes: text("description"),
      url: first("url")?.value.trim(),
      free: is("transp", "TRANSPARENT") || undefined,
      reminders: reminders.size ? [...reminders] : undefined,
      tentative: is("status", "TENTATIVE") || undefined,
      planned: plannedIn(text("x-pencil-in-planned")),
      cancelled: is("status", "CANCELLED") || undefined,
      extra: extra.join("\n") || undefined,
      alarms,
    },
    rules: all("rrule")
      .map(({ value }) => value.trim())
      .filter(Boolean),
    added: all("rdate").flatMap((property) => datesOf(property, zoneOf)),
    skipped: all("exdate").flatMap((property) => datesOf(property, zoneOf)),
    replaces: replaces && readMoment(replaces, zoneOf),
    onward: replaces?.parameters.range?.toUpperCase() === "THISANDFUTURE",
  };
}
