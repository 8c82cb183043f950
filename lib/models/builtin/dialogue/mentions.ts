import { isChinese } from "../../../base/chinese";
import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { namesOf } from "../../../calendar/search";
import { byId, idOf } from "../../../scheduling/finding/event-ids";
import { among, subjectOf } from "../../../scheduling/finding/find-event";
import { rowsNamed } from "../../../scheduling/finding/rows";
import { eventOf, type Wish } from "../../../understand/requests/wish";
import { eventsOnScreen, type Shown, type Situation } from "./situation";

// The events that a chat has been about.

/** After this many cards and answers, "the second one" is no longer of a list. */
const MAX_SINCE_LIST = 2;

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

/** The rows of the latest list that a wish picks: "the first two", "all three", or after one of two, "the other". */
export function rowsPicked(
  wish: Wish,
  situation: Situation,
  context: CalendarContext,
): Occurrence[] {
  const at = situation.history.findIndex(
    (each) => each.kind === "agenda" && each.events.length > 1,
  );
  const list = situation.history[at];
  if (
    list?.kind !== "agenda" ||
    list.more ||
    at > MAX_SINCE_LIST ||
    (situation.card?.length ?? 0) > 1
  )
    return [];
  const { event = "", old = "" } = eventOf(wish) ?? {};
  if (
    /^the other(?: one)?$|^(?:另外?一|剩下的?那?)[个场]$/i.test(event) &&
    list.events.length === 2
  ) {
    const { uid } = eventsOnScreen(situation)[0] ?? {};
    return at ? list.events.filter((each) => each.uid !== uid) : [];
  }
  if (event || wish.words.except) return [];
  const choice = wish.words.choice?.map((words) => ({ label: "choice", words }));
  if (choice && !old)
    return rowsNamed(list.events, choice, context).flatMap((row) => list.events[row] ?? []);
  return wish.all && !old && !at && !situation.card ? list.events : [];
}
