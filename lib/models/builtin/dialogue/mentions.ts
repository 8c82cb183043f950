import { isChinese } from "../../../base/chinese";
import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { namesOf } from "../../../calendar/search";
import { byId, idOf } from "../../../scheduling/finding/event-ids";
import { among, asksForAll, subjectOf } from "../../../scheduling/finding/find-event";
import { rowsNamed } from "../../../scheduling/finding/rows";
import { readNumber } from "../../../time/phrases/numbers";
import { eventOf, type Wish } from "../../../understand/requests/wish";
import type { Shown, Situation } from "./situation";

// The events that a chat has been about.

/** The events of a list, or those of a closed card that the calendar still has, as they now stand. */
export function eventsShown(shown: Shown | undefined, context: CalendarContext): Occurrence[] {
  if (shown?.kind !== "outcome") return shown?.kind === "agenda" ? shown.events : [];
  const gone = shown.state === "confirmed" ? "delete" : "create";
  return shown.changes.flatMap(({ op, event }) =>
    op === gone || shown.state === "waiting"
      ? []
      : shown.state === "confirmed"
        ? event
        : byId(idOf(event), context),
  );
}

/** Those that a card or an answer had alone, latest first. */
export function mentionsOf({ history }: Situation, context: CalendarContext): Occurrence[] {
  const seen = new Set<string>();
  return history.flatMap((shown) => {
    const waiting = shown.kind === "outcome" && shown.state === "waiting";
    const events = waiting ? shown.changes.map(({ event }) => event) : eventsShown(shown, context);
    const [event, other] = events;
    const fresh =
      event && !other && !seen.has(event.uid) && (waiting || context.calendar.get(event.uid));
    for (const each of shown.kind === "outcome" ? shown.changes : []) seen.add(each.event.uid);
    return fresh && seen.add(event.uid) ? event : [];
  });
}

export const POINTS = /^(?:that|those|this|his|her) |^the .* (?:thing|one)$|[那这][个家]/i;

/** The one of a few events that the words name. Among so few, its characters in any order will do, or one of them with 那个. */
export function mentioned(events: Occurrence[], words: string, context: CalendarContext) {
  const [named, namesake] = among(events, words, context);
  if (named) return namesake ? undefined : { event: named, sure: true };
  const characters = [...subjectOf(words).filter(isChinese).join("")];
  const [event, other] = events.filter((each) => {
    const shared = characters.filter((one) => `${namesOf(each)} ${each.location}`.includes(one));
    return shared.length && (shared.length === characters.length || POINTS.test(words));
  });
  return event && !other ? { event, sure: false } : undefined;
}

export const OTHER = /^the other(?: one)?$|^(?:另外?一|剩下的?那?)[个场]$/i;

/** The latest list of several, if nothing but cards for its events has come since, and those events. */
function listOf({ history }: Situation) {
  const list = history.find(({ kind }) => kind !== "outcome");
  if (list?.kind !== "agenda" || list.more || list.events.length < 2) return undefined;
  const cards = history.slice(0, history.indexOf(list)).filter((each) => each.kind === "outcome");
  const touched = cards.flatMap(({ state, changes }) =>
    changes.map(({ op, event }) => ({
      uid: event.uid,
      gone: op === "delete" && state === "confirmed",
    })),
  );
  const own = touched.every(({ uid }) => list.events.some((event) => event.uid === uid));
  return own ? { events: list.events, touched } : undefined;
}

/** The rows of the latest list that a wish picks: "the first two", "both", "all but the last", "the other one". */
export function rowsPicked(
  wish: Wish,
  situation: Situation,
  context: CalendarContext,
): Occurrence[] {
  const { events, touched = [] } = listOf(situation) ?? {};
  const { event = "", old } = eventOf(wish) ?? {};
  if (!events || old || (situation.card?.length ?? 0) > 1) return [];
  if (OTHER.test(event || (wish.words.choice?.[0] ?? ""))) {
    const others = events.filter(({ uid }) => !touched.some((each) => each.uid === uid));
    return others.length === 1 ? others : [];
  }
  const placed = (words: string[] = []) =>
    rowsNamed(
      events,
      words.map((each) => ({ label: "choice", words: each })),
      context,
    ).flatMap((row) => events[row] ?? []);
  const { choice, except, count: [count = ""] = [] } = wish.words;
  if (choice && !event) {
    const rows = placed(choice);
    return rows.some(({ uid }) => touched.some((each) => each.gone && each.uid === uid))
      ? []
      : rows;
  }
  const whole = event ? asksForAll(event) && !subjectOf(event).length && except : wish.all;
  const counted = !count || readNumber(count.replace(/both/i, "two")) === events.length;
  if (!whole || !counted || touched.length) return [];
  const spared = except?.map((words) => {
    const named = among(events, words, context);
    return named.length ? named : placed([words]);
  });
  return spared?.some(({ length }) => !length)
    ? []
    : events.filter((each) => !spared?.flat().includes(each));
}
