import { Info, type LucideIcon, Mail, TriangleAlert } from "lucide-preact";
import { isolated } from "../../../lib/base/bidi";
import { LANGUAGE, t } from "../../../lib/base/translate";
import type { Timing } from "../../../lib/calendar/event";
import { factInWords } from "../../../lib/calendar/views/fact-words";
import { titleOf } from "../../../lib/calendar/views/words";
import type { Warning } from "../../../lib/scheduling/warnings";
import {
  dayShift,
  formatDay,
  formatSpan,
  formatTimes,
  type TimeFormat,
} from "../../../lib/time/format";
import type { Interval } from "../../../lib/time/zones";
import { staleNote } from "../sync-words";

export interface Fix {
  timing?: Timing;
  link?: string;
  rule?: string;
}

export interface Caution {
  text: string;
  serious?: boolean;
  icon?: LucideIcon;
  /** Other readings, each one click away. */
  offers?: [label: string, fix: Fix][];
}

export function cautionOf(warning: Warning, style: TimeFormat, event?: Interval): Caution {
  switch (warning.kind) {
    case "blocked":
      return { serious: true, text: warning.reason };
    case "gap":
      return { serious: true, text: t`A clash may be missing. ${warning.text}` };
    case "stale":
      return { text: staleNote(warning, style) };
    case "reserved":
      return {
        serious: true,
        text: t`You keep this time free: ${factInWords({ kind: "reserved", ...warning.time }, style)}.`,
      };
    case "past":
      return {
        serious: true,
        text: t`This is in the past.`,
        offers: warning.fix && [[t`Use ${formatDay(warning.fix.start, style, true)}`, warning.fix]],
      };
    case "mail": {
      const names = (addresses: string[]) =>
        new Intl.ListFormat(LANGUAGE).format(addresses.map(isolated));
      const { invited, updated, cancelled } = warning;
      const sentences = [
        invited.length && t`An invitation goes to ${names(invited)}.`,
        updated.length && t`An update goes to ${names(updated)}.`,
        cancelled.length && t`A cancellation goes to ${names(cancelled)}.`,
        t`Undo cannot unsend mail: it sends another.`,
      ];
      return { serious: true, icon: Mail, text: sentences.filter(Boolean).join(" ") };
    }
    case "answers":
      return {
        serious: true,
        icon: Mail,
        text: t`Your answer goes to ${warning.organizer}. Undo cannot unsend it.`,
      };
    case "no-video":
      return {
        serious: true,
        text: t`This calendar cannot make a video link. Google and work Outlook calendars can.`,
      };
    case "guests":
      return {
        serious: true,
        text: t`This event has guests. Your calendar server may e-mail them about this change.`,
      };
    case "declines":
      return {
        serious: true,
        text: t`You are a guest. Your calendar server may tell ${warning.organizer} that you decline.`,
      };
    case "dropped": {
      const dates = warning.dates.map((date) => `“${titleOf(date)}”, ${formatSpan(date, style)}`);
      if (warning.more) dates.push(t`and ${warning.more} more`);
      return {
        serious: true,
        text: t`The new rule has no place for these dates, which you had changed, so they go: ${dates.join("; ")}.`,
      };
    }
    case "short-months":
      return {
        serious: true,
        text: t`Months with fewer than ${warning.day} days are skipped.`,
        offers: [[t`Use their last day`, { rule: warning.rule }]],
      };
    default: {
      const other = warning.with;
      const sameDay =
        event && !other.allDay && dayShift(event.start, style.zone, other.start, style.zone) === 0;
      const named = `“${titleOf(other)}”, ${sameDay ? formatTimes(other, style) : formatSpan(other, style, false)}`;
      return {
        serious: true,
        text:
          warning.kind === "clash"
            ? t`Clashes with ${named}.`
            : t`Possible duplicate: you already have ${named}.`,
      };
    }
  }
}

export function CautionList({
  cautions,
  onFix,
}: {
  cautions: Caution[];
  onFix?(fix: Fix): unknown;
}) {
  return cautions.map(
    ({ text, serious, icon: Icon = serious ? TriangleAlert : Info, offers = [] }) => (
      <div key={text} class={serious ? "caution warning" : "caution"}>
        <Icon size={14} />
        <p>
          {text}
          {onFix &&
            offers.map(([label, fix]) => (
              <button key={label} type="button" class="link" onClick={() => onFix(fix)}>
                {label}
              </button>
            ))}
        </p>
      </div>
    ),
  );
}
