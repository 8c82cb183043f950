import type { Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { idOf } from "../../scheduling/finding/event-ids";
import { among, asksForAll, findEvents, subjectOf } from "../../scheduling/finding/find-event";
import { invitationsNamed } from "../../scheduling/invited";
import { looseWhen } from "../../time/arguments";
import { localIso, spansDays } from "../../time/format";
import { placeInList } from "../../time/phrases/numbers";
import { type Wish, wordsFor } from "../../understand/requests/wish";
import { FIT } from "./plan";
import type { Situation } from "./situation";

/** An `event` argument, with what it will find. */
export interface Referent {
  event: string;
  found: Occurrence[];
  fit: number;
  scope?: Scope;
}

const exactly = (event: Occurrence, scope?: Scope): Referent => ({
  event: idOf(event),
  found: [event],
  fit: 1,
  scope,
});

function byWords(event: string, context: CalendarContext): Referent {
  const { matches, unsure } = findEvents(event, context);
  return { event, found: matches, fit: unsure ? FIT.unsure : matches.length ? 1 : FIT.unfound };
}

/** What is on the screen comes before the rest of the calendar. Nothing, if the words point at nothing. */
function referentOf(
  { event = "", old = "" }: Wish["targets"][number],
  wish: Wish,
  { card, shown }: Situation,
  context: CalendarContext,
): Referent | undefined {
  const words = `${event} ${old}`.trim();
  if (wish.intent.startsWith("rsvp")) {
    // "Accept Ann's invitation" chooses among the invitations, and not the whole calendar.
    const [only, other] = invitationsNamed(words, context);
    if (only && !other) return exactly(only);
  }
  const general =
    !old && !subjectOf(event).length && !looseWhen(event, context) && !asksForAll(event);
  const place = wordsFor(wish, "choice") ?? (general && !/next|下一/i.test(event) ? event : "");
  const receipt =
    shown?.kind === "outcome" && shown.state === "confirmed"
      ? shown.changes.filter(({ op }) => op !== "delete")
      : [];
  const listed = shown?.kind === "agenda" ? shown.events : receipt.map((change) => change.event);
  const pointed = (events: Occurrence[]) => {
    const at = placeInList(place, events.length);
    if (at !== undefined) return events.slice(at, at + 1);
    return general && !/next|下一/i.test(event) ? events : among(events, words, context);
  };
  const proposed = card?.map((change) => change.event) ?? [];
  const [pending, another] = wish.words.choice && shown?.kind === "agenda" ? [] : pointed(proposed);
  if (pending && !another)
    return { event: `card ${proposed.indexOf(pending) + 1}`, found: [pending], fit: 1 };
  if (pending && !words)
    return { event: "card", found: [], fit: card?.some(({ op }) => op === "create") ? 0 : 1 };

  // Words that name an event choose among a list, but a receipt gives way to the calendar.
  const [only, other] =
    general || wish.words.choice || shown?.kind === "agenda" ? pointed(listed) : [];
  const isNew = receipt.some((change) => change.event === only && change.op === "create");
  if (only && !other && !asksForAll(event))
    return exactly(only, isNew && only.rules && !old ? "all" : undefined);
  if (!words || (general && !/\b(?:next|first|last)\b|[下第后]一/i.test(event))) return undefined;
  const when = looseWhen(words, context);
  // "Clear Friday" is everything then, and "my 3pm" is one thing.
  const moves = wish.intent === "change" && !wish.words.later && !wish.words.earlier;
  const whole = !event && when && !moves && (!when.hasTime || when.limit || when.end);
  const named =
    whole || (wish.all && !when?.hasTime && !asksForAll(words))
      ? `${wish.chinese ? "所有" : "everything"} ${words}`
      : words;
  const day = shown?.kind === "agenda" && !when?.hasDay && !spansDays(shown.range, context.zone);
  const thatDay =
    day && byWords(`${named} ${localIso(shown.range.start, context.zone, true)}`, context);
  return thatDay && thatDay.fit === 1 ? thatDay : byWords(named, context);
}

/** One for each event that a wish names. What one of a list leaves out, it shares with the others. */
export function referentsOf(wish: Wish, situation: Situation, context: CalendarContext) {
  const targets = (wish.targets.length ? wish.targets : [{}]).flatMap((target) =>
    target.old && !/between/i.test(target.old)
      ? target.old.split(/ and |[和、]/).map((old) => ({ ...target, old }))
      : target,
  );
  const [named, dated] = [targets.find(({ event }) => event), targets.find(({ old }) => old)];
  const dates = [wordsFor(wish, "following"), wordsFor(wish, "once")].filter(
    (words) => words && looseWhen(words, context)?.hasDay,
  );
  const spared = wish.words.except ? ` except ${wish.words.except.join(" and ")}` : "";
  return targets.map((target) => {
    const event = target.event ?? (target.old && named?.event);
    const find = (old?: string) => {
      const found = referentOf(
        {
          event,
          old: [dates[0], old?.replace(/^\d[\d.]{0,4}$/, "at $&")].filter(Boolean).join(" "),
        },
        wish,
        situation,
        context,
      );
      return found && spared ? byWords(found.event + spared, context) : found;
    };
    const shared = !target.old && dated ? find(dated.old) : undefined;
    if (shared?.fit === 1) return shared;
    const own = find(target.old);
    // In "it ends at 9:30, not 9", the old time is no start.
    return own?.fit !== 1 && event && wish.words.end && wish.instead ? find() : own;
  });
}
