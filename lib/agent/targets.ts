import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { Scope } from "../calendar/change";
import { isSeries, type Occurrence } from "../calendar/event";
import { calendarOf } from "../calendar/storage/calendar-list";
import { findEvents } from "../scheduling/find-event";
import type { ToolContext } from "./tool";

const MAX_CHANGES = 100;
const MAX_CHOICES = 8;

export interface ResolvedTarget {
  occurrence: Occurrence;
  target: { uid: string; revision: string; key?: string; scope?: Scope };
}

/** The events that an `event` argument names. Unless it asks for all of them, the user picks. */
export function resolveTargets(
  words: string,
  context: ToolContext,
): { targets: ResolvedTarget[]; pick: boolean } {
  const { matches, all, scope } = findEvents(words, context);
  if (!matches.length)
    throw new Problem(
      `No event matches “${words}”. Tell the user, or look with check_calendar.`,
      "no-event",
      words,
    );
  const infos = matches.map(({ uid }) => calendarOf(uid, context.calendarList));
  if (infos[0] && infos.every((info) => info?.readOnly))
    throw new Problem(
      `That event is in the read-only calendar ${JSON.stringify(infos[0].name)}, and cannot be changed here. Tell the user.`,
      "read-only",
      infos[0].name,
    );
  // A change to a whole series is one change, however many of its dates match.
  const seen = new Set<string>();
  const distinct =
    scope === "this" ? matches : matches.filter(({ uid }) => !seen.has(uid) && seen.add(uid));
  if (all && distinct.length > MAX_CHANGES)
    throw new Problem(
      t`That is ${distinct.length} events, and one card holds ${MAX_CHANGES}. Name a shorter range.`,
    );
  const targets = (all ? distinct : distinct.slice(0, MAX_CHOICES)).flatMap((occurrence) => {
    const event = context.calendar.get(occurrence.uid);
    if (!event) return [];
    const { uid, revision } = event;
    return [
      {
        occurrence,
        target: {
          uid,
          revision,
          key: occurrence.key,
          scope: isSeries(event) ? scope : ("all" as const),
        },
      },
    ];
  });
  return { targets, pick: targets.length > 1 && !all };
}
