import { printWall } from "../../time/zones";
import { type CalendarEvent, type EventPart, partsOf } from "../event";
import { compact } from "../recurrence/rule-text";
import { recordLines } from "./write";

// SEQUENCE and LAST-MODIFIED, by which other programs tell that an event has changed.

const STAMP = /^(?:SEQUENCE|LAST-MODIFIED)[;:]/i;

const sequenceIn = (part?: EventPart) => /^SEQUENCE[^:\n]*:\s*(\d+)/im.exec(part?.extra ?? "")?.[1];

export const sequenceOf = (event: CalendarEvent) =>
  partsOf(event).reduce((top, part) => Math.max(top, Number(sequenceIn(part) ?? 0)), 0);

/** The server's unread lines, with a SEQUENCE that counts both sides' changes and the later LAST-MODIFIED. */
export function mergedExtra(base: EventPart, mine: EventPart, theirs: EventPart): string {
  const [was = 0, here = 0, there = 0] = [base, mine, theirs].map((part) =>
    Number(sequenceIn(part) ?? 0),
  );
  const [ours, others] = [mine.extra?.split("\n") ?? [], theirs.extra?.split("\n") ?? []];
  const modified = [...ours, ...others].filter((line) => /^LAST-MODIFIED:/i.test(line)).sort();
  return [
    `SEQUENCE:${there + Math.max(0, here - was)}`,
    ...modified.slice(-1),
    ...others.filter((line) => !STAMP.test(line)),
  ].join("\n");
}

/** Each VEVENT of the record as one text, without its stamps and whatever the order of its lines. */
export function contentsOf(event: CalendarEvent): string[] {
  const lines = recordLines(event).filter((line) => !STAMP.test(line));
  const blocks = lines.join("\n").split("\nEND:VEVENT").slice(0, -1);
  return blocks.map((block) => block.trim().split("\n").sort().join("\n")).sort();
}

const asStored = (event: CalendarEvent) => JSON.stringify({ ...event, revision: "" });

export const sameContent = (a: CalendarEvent, b: CalendarEvent) =>
  asStored(a) === asStored(b) || contentsOf(a).join() === contentsOf(b).join();

/**
 * Stamps the parts that differ from `before`.
 * @param raise is false for a guest, as only the organiser may raise SEQUENCE (RFC 5546).
 */
export function stamped(
  after: CalendarEvent,
  before: CalendarEvent | undefined,
  now: number,
  raise: boolean,
): CalendarEvent {
  function stamp<Part extends EventPart>(part: Part, old?: EventPart): Part {
    const known = [sequenceIn(part), sequenceIn(old)].flatMap((each) => (each ? Number(each) : []));
    const step = raise && (before || known.length) ? 1 : 0;
    const lines = [
      `SEQUENCE:${Math.max(0, ...known) + step}`,
      `LAST-MODIFIED:${compact(printWall(now))}Z`,
      ...(part.extra?.split("\n") ?? []).filter((line) => !STAMP.test(line)),
    ];
    return { ...part, extra: lines.join("\n") };
  }
  const each = (kind: "overrides" | "phases") =>
    after[kind] &&
    Object.fromEntries(
      Object.entries(after[kind]).map(([key, part]) => {
        const old = before?.[kind]?.[key];
        const same = old === part || JSON.stringify(old) === JSON.stringify(part);
        return [key, same ? part : stamp(part, old ?? before)];
      }),
    );
  // The series' own VEVENT is stamped for any change, since some programs look at no other.
  return { ...stamp(after, before), overrides: each("overrides"), phases: each("phases") };
}
