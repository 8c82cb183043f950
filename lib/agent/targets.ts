import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { Scope } from "../calendar/change";
import { isSeries, type Occurrence } from "../calendar/event";
import { calendarOf } from "../calendar/homes";
import { among, type EventMatches, findEvents } from "../scheduling/finding/find-event";
import { looseWhen } from "../time/arguments";
import type { ToolContext, WaitingChange } from "./tool";

const MAX_CHANGES = 100;
const MAX_CHOICES = 8;
const CARD = /^(?:the )?card(?: (\d+))?$/i;

export interface ResolvedTarget {
  /** As it now stands, on the waiting card if it is there. */
  occurrence: Occurrence;
  target: { uid: string; revision: string; key?: string; scope?: Scope };
  /** Its place on the waiting card. */
  corrects?: number;
}

function onCard({ change, event }: WaitingChange, corrects: number, scope?: Scope): ResolvedTarget {
  const { uid, revision, key } = event;
  const target = {
    uid,
    revision,
    key,
    scope: change.op === "create" ? "all" : (scope ?? change.scope),
  };
  return { occurrence: event, target, corrects };
}

/** The waiting changes that are named by their place, or that are new events named by their words. */
function waitingFor(words: string, context: ToolContext): WaitingChange[] {
  const { waiting = [] } = context;
  const [card, place] = CARD.exec(words.trim()) ?? [];
  const chosen = waiting.filter((item) => item.chosen);
  if (card)
    return place
      ? waiting.slice(Number(place) - 1, Number(place))
      : chosen.length
        ? chosen
        : waiting;
  const added = chosen.filter(({ change }) => change.op === "create");
  const named = among(
    added.map(({ event }) => event),
    words,
    context,
  );
  return added.filter(({ event }) => named.includes(event));
}

/** "Move standup to 10 tomorrow" is about tomorrow's standup, if there is one. */
function onDayOf(
  start: string | undefined,
  found: EventMatches,
  words: string,
  context: ToolContext,
) {
  const when = start && !found.scope ? looseWhen(start, context) : undefined;
  if (!when?.hasDay || found.matches.length !== 1) return found;
  const { matches } = findEvents(`${words} ${when.start.toPlainDate()}`, context);
  const same = matches.filter(({ uid }) => uid === found.matches[0]?.uid);
  return { ...found, matches: same.length ? same : found.matches, scope: "this" as const };
}

/** The events that an `event` argument names. Unless it surely asks for all of them, the user picks. */
export function resolveTargets(
  { event: words, scope: asked, start }: { event: string; scope?: Scope; start?: string },
  context: ToolContext,
): { targets: ResolvedTarget[]; pick: boolean } {
  const { waiting = [] } = context;
  const held = waitingFor(words, context);
  if (held.length)
    return { targets: held.map((item) => onCard(item, waiting.indexOf(item), asked)), pick: false };
  const found = findEvents(words, context);
  const { matches, unsure, ...said } = asked ? found : onDayOf(start, found, words, context);
  // Events of one name are a series to the user, however they are stored.
  const alike = matches.every(({ title }) => title === matches[0]?.title);
  const all = said.all || (alike && (asked === "following" || asked === "all"));
  const scope = asked ?? said.scope;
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
    const { uid, key } = occurrence;
    const at = waiting.findIndex(({ event }) => event.uid === uid && event.key === key);
    if (waiting[at]) return onCard(waiting[at], at, scope);
    const event = context.calendar.get(uid);
    if (!event) return [];
    const { revision } = event;
    return {
      occurrence,
      target: { uid, revision, key, scope: isSeries(event) ? scope : ("all" as const) },
    };
  });
  return { targets, pick: Boolean(unsure) || (targets.length > 1 && !all) };
}
