import type { Adjustment } from "../../lib/agent/card/adjustments";
import type { CardItem } from "../../lib/agent/thread";
import { LANGUAGE, t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import type { Note } from "../../lib/scheduling/note";
import {
  formatDay,
  formatSpan,
  formatTime,
  formatWith,
  type TimeFormat,
  zoneName,
} from "../../lib/time/format";
import { type Caution, CautionList, cautionOf } from "../calendar/editor/warnings";
import { usePreferences } from "../preferences";

export interface Adjuster {
  onAdjust(change: Omit<Adjustment, "item">): unknown;
}

const ASSUMED = { day: t`day`, time: t`time`, length: t`length` };

function ofNote(note: Note, { start }: Occurrence, style: TimeFormat): Caution | undefined {
  switch (note.kind) {
    case "unseen":
      return {
        text: t`The calendar of ${new Intl.ListFormat(LANGUAGE).format(note.names)} could not be seen.`,
      };
    case "stranger":
      return { serious: true, text: t`“${note.name}” is assumed: you did not mention them.` };
    case "anchor":
      return {
        text: t`Counted from “${note.title}”, ${formatSpan({ start: note.start, end: note.start }, style, false)}.`,
      };
    case "meant":
      return {
        serious: true,
        text: t`Did you mean ${note.words}?`,
        offers: [
          [
            t`Use ${formatSpan({ start: note.other.start, end: note.other.start, allDay: !note.other.timing.start.includes("T") }, style, false)}`,
            note.other,
          ],
        ],
      };
    case "yields":
      return note.overdue
        ? { serious: true, text: t`This block could make way, but only to after its deadline.` }
        : { text: t`This block is flexible, so it makes way.` };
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
    ...review.warnings.map((warning) => cautionOf(warning, preferences, event)),
    ...notes.flatMap((note) => (event && ofNote(note, event, preferences)) || []),
  ];
  if (assumed.length)
    cautions.push({ text: t`${new Intl.ListFormat(LANGUAGE).format(assumed)} assumed.` });
  return <CautionList cautions={cautions} onFix={onAdjust} />;
}
