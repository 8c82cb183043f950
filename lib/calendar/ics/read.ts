import { digest, shortId } from "../../base/ids";
import { messageOf, Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { MAX_EVENTS } from "../calendar";
import { CalendarEvent, type EventPart } from "../event";
import { checkRule } from "../recurrence/rule";
import { printRule, ruleParts } from "../recurrence/rule-text";
import { type Component, componentsOf, propertyOf, readText } from "./components";
import { readVersion, type Version } from "./read-event";
import { keyIn, zoneReader } from "./read-times";
import { eventsAmong } from "./same-uid";

export interface IcsContents {
  events: CalendarEvent[];
  /** `uid` is that of an event that could not be read, where it had one. */
  skipped: { uid?: string; title: string; reason: string }[];
}

const PROGRESS_STEP = 1000;
const orNothing = <T>(list: T[]) => (list.length ? list : undefined);

function textIn({ lines }: Component, name: RegExp): string {
  return readText(propertyOf(lines.find((line) => name.test(line)) ?? "")?.value ?? "");
}

function readRule(written: string, start: string): string {
  const { COUNT, UNTIL, ...parts } = ruleParts(written);
  // Some programs write COUNT=-1 or COUNT=0 for "no count".
  const rule = printRule({
    ...parts,
    COUNT: Number(COUNT) > 0 ? COUNT : undefined,
    UNTIL: UNTIL?.replace(/^(\d{8})Z$/, "$1"),
  });
  try {
    checkRule(rule, start);
  } catch (error) {
    throw new Error(t`its repeat rule is wrong (${messageOf(error)})`);
  }
  return rule;
}

/** Joins the versions of one UID into a record. The highest SEQUENCE of each wins. */
function assemble(uid: string, versions: Version[], revision: string): CalendarEvent {
  const ordered = versions.sort((a, b) => a.sequence - b.sequence);
  const master = ordered.findLast((version) => !version.replaces);
  const { part, replaces } = master ?? (ordered[0] as Version);
  const timing = {
    ...part.timing,
    zone: replaces ? replaces.zone : part.timing.zone,
    observances: (replaces ?? part.timing).observances,
    start: (replaces ?? part.timing).start,
  };
  const overrides: Record<string, EventPart> = {};
  const phases: Record<string, EventPart> = {};
  for (const period of master?.added ?? []) {
    const differs =
      period.seconds !== undefined &&
      (period.seconds !== timing.seconds || period.days !== timing.days);
    if (differs) overrides[keyIn(timing, period)] = { ...part, timing: period };
  }
  for (const version of ordered)
    if (version.replaces)
      (version.onward && master ? phases : overrides)[keyIn(timing, version.replaces)] =
        version.part;
  const keys = (moments: Version["added"] = []) =>
    orNothing(moments.map((moment) => keyIn(timing, moment)));
  const event = {
    ...part,
    timing,
    uid,
    revision,
    rules: orNothing((master?.rules ?? []).map((rule) => readRule(rule, timing.start))),
    added: keys(master?.added),
    skipped: keys(master?.skipped),
    overrides: Object.keys(overrides).length ? overrides : undefined,
    phases: Object.keys(phases).length ? phases : undefined,
    partial: master ? undefined : true,
    splitFrom: master?.splitFrom,
    splits: master?.splits,
  };
  const { data } = CalendarEvent.safeParse(event);
  if (!data) throw new Error(t`its dates are out of range`);
  return data;
}

function checkFile(text: string) {
  if (!text.trim()) throw new Problem(t`That file is empty.`);
  if (!/BEGIN:V(?:CALENDAR|EVENT)/i.test(text))
    throw new Problem(t`That is not an iCalendar (.ics) file: it has no BEGIN:VCALENDAR line.`);
  const begins = /^BEGIN:VEVENT/gim;
  for (let count = 1; begins.test(text); count++)
    if (count > MAX_EVENTS)
      throw new Problem(t`That file holds more than ${MAX_EVENTS.toLocaleString("en")} events.`);
}

/** Zones may be defined after the events that use them, so they are found first. */
function zonesIn(text: string) {
  const blocks = text.split(/BEGIN:VTIMEZONE/i).slice(1);
  return zoneReader(
    blocks.flatMap(
      (block) =>
        componentsOf(`BEGIN:VTIMEZONE${block.split(/END:VTIMEZONE/i, 1)[0]}`).next().value
          ?.component ?? [],
    ),
  );
}

/** Reads an iCalendar file. A broken event is skipped and named. */
export async function readIcs(
  text: string,
  onProgress?: (share: number) => unknown,
): Promise<IcsContents> {
  checkFile(text);
  const zoneOf = zonesIn(text);
  const byUid = new Map<string, Version[]>();
  const { events, skipped }: IcsContents = { events: [], skipped: [] };
  const revision = shortId();
  let count = 0;
  for (const { component, read } of componentsOf(text)) {
    if (component.name !== "VEVENT") continue;
    if (++count % PROGRESS_STEP === 0) await onProgress?.(read);
    try {
      const version = readVersion(component, zoneOf);
      // Made from the content, so that importing again finds the same event.
      const uid =
        version.uid ??
        `${version.part.timing.start}-${digest(version.part.title + version.part.location)}`;
      if (!byUid.get(uid)?.push(version)) byUid.set(uid, [version]);
    } catch (error) {
      const uid = textIn(component, /^UID[;:]/i).trim() || undefined;
      skipped.push({ uid, title: textIn(component, /^SUMMARY[;:]/i), reason: messageOf(error) });
    }
  }
  for (const [shared, all] of byUid) {
    const { groups, outdated } = eventsAmong(shared, all);
    for (const { part } of outdated)
      skipped.push({ title: part.title, reason: t`the file has a later version of it` });
    for (const [uid, versions] of groups) {
      try {
        events.push(assemble(uid, versions, revision));
      } catch (error) {
        skipped.push({ uid, title: versions[0]?.part.title ?? "", reason: messageOf(error) });
      }
    }
  }
  return { events, skipped };
}
