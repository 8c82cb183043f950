import "./selection.css";
import { ChevronRight } from "lucide-preact";
import type { Entry } from "../../../lib/agent/thread";
import { t } from "../../../lib/base/translate";
import type { LeftOut } from "../../../lib/understand/selection";

const OTHER = t`Not the event's time`;
const REASONS: Record<LeftOut["reason"], string> = {
  when: t`May be another event`,
  full: t`No room on the card`,
  old: t`The old time`,
  moved: t`The old time`,
  sent: t`When it was sent`,
  past: t`In the past`,
  hours: t`Opening hours`,
  deadline: t`A deadline`,
  detail: t`A detail of the event`,
  dropped: t`Turned down or replaced`,
  skip: t`A day with no meeting`,
  term: t`The dates of a term`,
  end: OTHER,
  repeat: OTHER,
  aside: OTHER,
  word: OTHER,
};

/** The dates of the chat's last selection that no card has. */
export function LeftOutDates({ entries, onAdd }: { entries: Entry[]; onAdd(at: number): unknown }) {
  const from = entries.findLastIndex((entry) => entry.role === "user" && entry.selection);
  const source = entries[from];
  const {
    leftOut = [],
    more = 0,
    events = [],
  } = (source?.role === "user" && source.selection) || {};
  const notes = entries
    .slice(from)
    .flatMap(
      (entry) =>
        ("card" in entry &&
          /waiting|confirmed/.test(entry.card?.state ?? "") &&
          entry.card?.items) ||
        [],
    )
    .flatMap((item) => item.notes);
  const rows = leftOut
    .map((date, at) => ({ ...date, at }))
    .filter(({ at }) => !notes.some((note) => note.kind === "source" && note.leftOut === at));
  if (!rows.length) return null;
  const pressing =
    !events.length || rows.some(({ reason }) => reason === "when" || reason === "full");
  return (
    <details class="call left-out" open={pressing}>
      <summary>
        <ChevronRight size={12} />
        <b>{t`Left out`}</b>
        <span>{rows.map(({ words }) => words).join(" · ")}</span>
      </summary>
      <ul>
        {rows.map(({ words, line, reason, event, at }) => (
          <li key={at}>
            <span class="listed">
              <span>
                {words} <span class="tag">{REASONS[reason]}</span>
              </span>
              {line !== words && <small>{line}</small>}
            </span>
            {event && (
              <button
                type="button"
                class="chip"
                aria-label={t`Add “${words}”`}
                onClick={() => onAdd(at)}
              >
                {t`Add`}
              </button>
            )}
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p class="warning">{t`The text has ${more} more dates. Select a shorter part of it to see them.`}</p>
      )}
    </details>
  );
}
