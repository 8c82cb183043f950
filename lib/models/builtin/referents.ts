import type { Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { byId, idOf } from "../../scheduling/finding/event-ids";
import { among, asksForAll, findEvents, subjectOf } from "../../scheduling/finding/find-event";
import { rowsNamed } from "../../scheduling/finding/rows";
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

const POINTS = /^(?:that|the) .* (?:thing|one)$|那个$/i;

function byWords(event: string, context: CalendarContext): Referent {
  const { matches, unsure } = findEvents(event, context);
  return { event, found: matches, fit: unsure ? FIT.unsure : matches.length ? 1 : FIT.unfound };
}

/** The events of a list, or those of a closed card that the calendar still has, as they now stand. */
function eventsShown(shown: Situation["shown"], context: CalendarContext): Occurrence[] {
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
  const listed = eventsShown(shown, context);
  const proposed = card?.map((change) => change.event) ?? [];
  const pointed = (events: Occurrence[]) => {
    const at = placeInList(place, events.length);
    // At a card of one, "drop that second one" counts the chat's bookings.
    if (at && events === proposed && events.length === 1 && wish.intent === "cancel") return events;
    if (at !== undefined) return events.slice(at, at + 1);
    return general && !/next|下一/i.test(event) ? events : among(events, words, context);
  };
  // "Not tomorrow, Tuesday" names the card by the time that it has.
  const byTime = wish.intent === "change" && !event && old && !wish.all;
  const [pending, another] =
    wish.words.choice && shown?.kind === "agenda"
      ? []
      : byTime
        ? rowsNamed(proposed, [{ label: "old", words: old }], context).flatMap(
            (at) => proposed[at] ?? [],
          )
        : pointed(proposed);
  if (pending && !another)
    return { event: `card ${proposed.indexOf(pending) + 1}`, found: [pending], fit: 1 };
  if (pending && !words)
    return { event: "card", found: [], fit: card?.some(({ op }) => op === "create") ? 0 : 1 };

  // Words that name an event choose among a list, but a receipt gives way to the calendar.
  const [only, other] =
    general || wish.words.choice || shown?.kind === "agenda" ? pointed(listed) : [];
  const isNew =
    shown?.kind === "outcome" &&
    shown.changes.some((change) => change.event === only && change.op === "create");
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
    day && byWords(`${localIso(shown.range.start, context.zone, true)} ${named}`, context);
  const referent = thatDay && thatDay.fit === 1 ? thatDay : byWords(named, context);
  // "That doctor thing" fits nothing by its words, and is what was last proposed or booked.
  const [latest, second] = card ? proposed : shown?.kind === "outcome" ? listed : [];
  if (
    !referent.found.length &&
    latest &&
    !second &&
    !old &&
    wish.intent === "change" &&
    POINTS.test(event)
  )
    return card
      ? { event: "card 1", found: [latest], fit: FIT.incomplete }
      : { ...exactly(latest), fit: FIT.incomplete };
  // Beside a card, a day that singles out no event is more likely the card's new one.
  return card && byTime && referent.found.length > 1 ? { ...referent, fit: FIT.unfound } : referent;
}

/** One for each event that a wish names. What one of a list leaves out, it shares with the others. */
export function referentsOf(wish: Wish, situation: Situation, context: CalendarContext) {
  const month = looseWhen(wish.targets.find(({ old }) => old)?.old ?? "", context);
  // In "Feb 8, 10 and 12" the month is said once.
  const withMonth = (old: string) =>
    month?.hasDay &&
    !month.hasTime &&
    !month.anyWeek &&
    /^\d\d?$/.test(old) &&
    Number(old) > month.start.day
      ? month.start
          .toPlainDate()
          .with({ day: Number(old) })
          .toString()
      : old;
  const targets = (wish.targets.length ? wish.targets : [{}]).flatMap((target) =>
    target.old && !/between/i.test(target.old)
      ? target.old
          .split(/ and |[和、]|, (?=\d\d?(?:,| and ))/)
          .map((old) => ({ ...target, old: withMonth(old) }))
      : target,
  );
  const [named, dated] = [targets.find(({ event }) => event), targets.find(({ old }) => old)];
  const hasDay = (words = "") => looseWhen(words, context)?.hasDay;
  const date = [wordsFor(wish, "following"), wordsFor(wish, "once")].find(hasDay);
  const spared = wish.words.except ? ` except ${wish.words.except.join(" and ")}` : "";
  return targets.map((target) => {
    const event = target.event ?? (target.old && named?.event);
    const find = (old?: string) => {
      const found = referentOf(
        {
          event,
          old: [!hasDay(old) && date, old?.replace(/^\d[\d.]{0,4}$/, "at $&")]
            .filter(Boolean)
            .join(" "),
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
