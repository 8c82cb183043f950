import { Info, TriangleAlert } from "lucide-preact";
import type { Adjustment } from "../../lib/agent/approval";
import type { CardItem } from "../../lib/agent/thread";
import { LANGUAGE, t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import type { Note } from "../../lib/scheduling/note";
import type { TimeOption, Warning } from "../../lib/scheduling/review";
import {
  dayShift,
  formatDay,
  formatSpan,
  formatTime,
  formatTimes,
  formatWith,
  type TimeFormat,
  zoneName,
} from "../../lib/time/format";
import { guestsWarning, staleNote } from "../calendar/sync-words";
import { usePreferences } from "../preferences";

export interface Adjuster {
  onAdjust(change: Omit<Adjustment, "item">): unknown;
}

interface Caution {
  text: string;
  serious?: boolean;
  /** Other readings, each one click away. */
  offers?: [label: string, fix: TimeOption | { link: string }][];
}

const ASSUMED = { day: t`day`, time: t`time`, length: t`length` };

function ofWarning(warning: Warning, event: Occurrence | undefined, style: TimeFormat): Caution {
  if (warning.kind === "blocked") return { serious: true, text: warning.reason };
  if (warning.kind === "past")
    return {
      serious: true,
      text: t`This is in the past.`,
      offers: warning.fix && [[t`Use ${formatDay(warning.fix.start, style, true)}`, warning.fix]],
    };
  if (warning.kind === "guests") return { serious: true, text: guestsWarning(warning.split) };
  if (warning.kind === "stale") return { text: staleNote(warning, style) };
  const other = warning.with;
  const sameDay =
    event && !other.allDay && dayShift(event.start, style.zone, other.start, style.zone) === 0;
  const named = `“${other.title}”, ${sameDay ? formatTimes(other, style) : formatSpan(other, style, false)}`;
  return {
    serious: true,
    text:
      warning.kind === "clash"
        ? t`Clashes with ${named}.`
        : t`Possible duplicate: you already have ${named}.`,
  };
}

function ofNote(
  note: Exclude<Note, { kind: "assumed" | "offer" }>,
  { start }: Occurrence,
  style: TimeFormat,
): Caution {
  switch (note.kind) {
    case "stranger":
      return { serious: true, text: t`“${note.name}” is assumed: you did not mention them.` };
    case "several":
      return { serious: true, text: t`You may have meant only one of these. Untick the others.` };
    case "link":
      return {
        text: t`The text has a meeting link that this event lacks.`,
        offers: [[t`Add the link`, { link: note.url }]],
      };
    case "cancelled":
      return { serious: true, text: t`The page says that this event is cancelled.` };
    case "skipped":
      return {
        serious: true,
        text: t`${note.written} is skipped that night, when the clocks go forward. The next real time is proposed.`,
      };
    case "repeated":
      return {
        serious: true,
        text: t`This time happens twice that night, when the clocks go back.`,
        offers: [[t`Use the second`, note.other]],
      };
    case "zone":
      return {
        serious: note.others.length > 0,
        text: t`“${note.name}” is read as ${zoneName(note.zone)} time.`,
        offers: note.others.map((other) => [zoneName(other.timing.zone ?? ""), other]),
      };
    case "doubt": {
      const label =
        note.about === "half"
          ? formatTime(note.other.start, style)
          : formatDay(note.other.start, style);
      const texts = {
        half: t`Half of the day assumed.`,
        week: t`Week assumed.`,
        order: t`Order of day and month assumed.`,
        weekday: t`That date is a ${formatWith(start, style, { weekday: "long" })}, not the weekday given.`,
      };
      return {
        serious: note.about === "weekday",
        text: texts[note.about],
        offers: [[t`Use ${label}`, note.other]],
      };
    }
  }
}

export function Cautions({
  item: { notes, review },
  onAdjust,
}: { item: CardItem } & Partial<Adjuster>) {
  const preferences = usePreferences();
  const event = review.after ?? review.before;
  const assumed = notes.flatMap((note) => (note.kind === "assumed" ? ASSUMED[note.what] : []));
  const cautions = [
    ...review.warnings.map((warning) => ofWarning(warning, event, preferences)),
    ...notes.flatMap((note) =>
      event && note.kind !== "assumed" && note.kind !== "offer"
        ? ofNote(note, event, preferences)
        : [],
    ),
  ];
  if (assumed.length)
    cautions.push({ text: t`${new Intl.ListFormat(LANGUAGE).format(assumed)} assumed.` });
  return cautions.map(({ text, serious, offers = [] }) => (
    <div key={text} class={serious ? "caution warning" : "caution"}>
      {serious ? <TriangleAlert size={14} /> : <Info size={14} />}
      <p>
        {text}
        {onAdjust &&
          offers.map(([label, fix]) => (
            <button key={label} type="button" class="link" onClick={() => onAdjust(fix)}>
              {label}
            </button>
          ))}
      </p>
    </div>
  ));
}
