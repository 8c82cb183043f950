import type { Scope } from "../../../calendar/change";
import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { idOf } from "../../../scheduling/finding/event-ids";
import {
  among,
  asksForAll,
  findEvents,
  REST,
  subjectOf,
} from "../../../scheduling/finding/find-event";
import { rowsNamed } from "../../../scheduling/finding/rows";
import { invitationsNamed } from "../../../scheduling/invited";
import { looseWhen } from "../../../time/arguments";
import { localIso, spansDays } from "../../../time/format";
import { placeInList } from "../../../time/phrases/numbers";
import { type Wish, wordsFor } from "../../../understand/requests/wish";
import { FIT } from "../plan";
import { timesOf } from "../times";
import { eventsShown, mentioned, mentionsOf, OTHER, POINTS, rowsPicked } from "./mentions";
import { eventsOnScreen, type Situation } from "./situation";

/** An `event` argument, with what it will find. */
export interface Referent {
  event: string;
  found: Occurrence[];
  fit: number;
  scope?: Scope;
  /** The chat says which event it is, and not the words alone. */
  shown?: boolean;
}

const exactly = (event: Occurrence, scope?: Scope): Referent => ({
  event: idOf(event),
  found: [event],
  fit: 1,
  scope,
  shown: true,
});

function byWords(event: string, context: CalendarContext): Referent {
  const { matches, unsure } = findEvents(event, context);
  return { event, found: matches, fit: unsure ? FIT.unsure : matches.length ? 1 : FIT.unfound };
}

/** What is on the screen comes before the rest of the calendar. Nothing, if the words point at nothing. */
function referentOf(
  { event = "", old = "" }: Wish["targets"][number],
  wish: Wish,
  situation: Situation,
  context: CalendarContext,
): Referent | undefined {
  const { card, shown } = situation;
  const words = `${event} ${old}`.trim();
  if (wish.intent.startsWith("rsvp")) {
    // "Accept Ann's invitation" chooses among the invitations, and not the whole calendar.
    const [only, other] = invitationsNamed(words, context);
    if (only && !other) return exactly(only);
  }
  // Whichever it is, it is not the one on the screen.
  if (OTHER.test(words || (wish.words.choice?.[0] ?? ""))) return undefined;
  const [subject, rival] = eventsOnScreen(situation);
  if (REST.test(words) && !subjectOf(words).length && !looseWhen(words, context))
    return subject?.rules && !rival
      ? { ...byWords(`${subject.title} from now on`, context), shown: true, scope: "following" }
      : undefined;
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
  const timed = (events: Occurrence[]) =>
    rowsNamed(events, [{ label: "old", words: old }], context).flatMap((at) => events[at] ?? []);
  // A new time is for the one change that has a time.
  const kept = card?.flatMap((change) => (change.op === "delete" ? [] : change.event)) ?? [];
  const alone = wish.intent === "change" && !words && !place && kept.length === 1;
  const [pending, another] = alone ? kept : byTime ? timed(proposed) : pointed(proposed);
  const of = (one: Occurrence, fit = 1): Referent => ({
    ...exactly(one),
    ...(proposed.includes(one) && { event: `card ${proposed.indexOf(one) + 1}` }),
    fit,
  });
  // Naming its date narrows a card for a whole series.
  const narrows = old && wish.intent === "cancel" && !wish.all;
  if (pending && !another) return { ...of(pending), scope: narrows ? "this" : undefined };
  // A bare date does not turn several cancellations into moves.
  const fixed = card?.some(
    ({ op }) => op === "create" || (op === "delete" && !wish.targets.length),
  );
  if (pending && !words) return { event: "card", found: [], fit: fixed ? 0 : 1 };

  const mentions = mentionsOf(situation, context);
  const [latest, earlier] = mentions;
  // After two answers, "the first one" is that of the first.
  const several = shown?.kind === "agenda" && asksForAll(shown.search ?? "all");
  if (earlier && listed.length === 1 && !several && placeInList(place, 2) === 0) return of(earlier);

  // Words that name an event choose among a list, but a receipt gives way to the calendar.
  const [only, other] =
    general || wish.words.choice || shown?.kind === "agenda"
      ? pointed(listed)
      : byTime
        ? timed(listed)
        : [];
  const isNew =
    shown?.kind === "outcome" &&
    shown.changes.some((change) => change.event === only && change.op === "create");
  if (only && !other && !asksForAll(event))
    return exactly(only, isNew && only.rules && !old && !wish.words.choice ? "all" : undefined);
  // "It" reaches past an answer about time, but not past an event that is gone or was not found.
  const missing =
    shown?.kind === "outcome"
      ? !words
      : shown?.kind === "agenda" && shown.search && shown.answer?.question !== "clashes";
  const reaches = general && !listed.length && !missing && wish.intent !== "cancel";
  if (latest && reaches && !/next|下一/i.test(event)) return of(latest, FIT.incomplete);
  // "The one on the 1st" is a date of the series that is being spoken of.
  const series = (!rival && subject) || latest;
  const dated =
    series?.rules &&
    old &&
    !subjectOf(event).length &&
    !wish.all &&
    wish.targets.length &&
    byWords(`${series.title} ${old}`, context);
  if (dated && dated.fit === 1 && (event || wish.again || wish.words.once)) return dated;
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
  const vague = referent.fit < 1 || (referent.found.length > 1 && !asksForAll(named));
  const recalled = vague && !when ? mentioned(mentions, words, context) : undefined;
  if (recalled && (recalled.sure || wish.intent !== "cancel"))
    return of(recalled.event, recalled.sure ? 1 : FIT.incomplete);
  // "That doctor thing" fits nothing by its words, and is what the chat is about.
  const guesses = wish.intent === "change" ? !earlier || card : wish.intent.startsWith("agenda");
  if (!referent.found.length && latest && guesses && !old && POINTS.test(event))
    return of(latest, FIT.incomplete);
  // Beside a card, a bare day is more likely the card's new one.
  return card && byTime && (referent.found.length > 1 || !when?.hasTime)
    ? { ...referent, fit: FIT.unfound }
    : referent;
}

/** One for each event that a wish names. What one of a list leaves out, it shares with the others. */
export function referentsOf(wish: Wish, situation: Situation, context: CalendarContext) {
  const rows = rowsPicked(wish, situation, context);
  if (rows.length) return rows.map((event) => exactly(event, event.key ? "this" : undefined));
  const targets = (wish.targets.length ? wish.targets : [{}]).flatMap((target) => {
    // A cancellation has no new time, so an anchor says which events.
    if (wish.intent === "cancel" && wish.words.anchor)
      return { event: [target.event ?? "everything", target.old, ...wish.words.anchor].join(" ") };
    if (!target.old || /between/i.test(target.old)) return target;
    // Each of a list of days, though the month is said once.
    const when = target.old.replace(/\bboth /i, "").replace(/ or /gi, " and ");
    const { starts } = timesOf({ ...wish, intent: "cancel", words: { when: [when] } }, context);
    return (starts.length > 1 ? starts : when.split(/ and |[和、]/)).map((old) => ({
      ...target,
      old,
    }));
  });
  const [named, dated] = [targets.find(({ event }) => event), targets.find(({ old }) => old)];
  const hasDay = (words = "") => looseWhen(words, context)?.hasDay;
  const date = [wordsFor(wish, "following"), wordsFor(wish, "once")].find(hasDay);
  // "Everything else" leaves the event on the screen.
  const [shown, rival] = eventsOnScreen(situation);
  const besides =
    shown && !rival && !situation.card && /\belse\b|其[他它余]|别的/i.test(named?.event ?? "");
  const except = wish.words.except ?? (besides ? [shown.title] : []);
  const spared = except.length ? ` except ${except.join(" and ")}` : "";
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
      return found && spared && (found.found.length > 1 || !found.found[0] || found.found[0].rules)
        ? byWords(found.event + spared, context)
        : found;
    };
    const shared = !target.old && dated ? find(dated.old) : undefined;
    if (shared?.fit === 1) return shared;
    const own = find(target.old);
    // In "it ends at 9:30, not 9", the old time is no start.
    return own?.fit !== 1 && event && wish.words.end && wish.instead ? find() : own;
  });
}
