import type { ToolArguments } from "../../agent/tool";
import type { Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { repeating } from "../../calendar/recurrence/repeat";
import { idOf } from "../../scheduling/finding/event-ids";
import { asksForAll, findEvents } from "../../scheduling/finding/find-event";
import { specificWords } from "../../scheduling/finding/matching";
import { resolveTiming } from "../../scheduling/resolve-timing";
import { withAntecedent } from "../../time/anaphora";
import { localIso } from "../../time/format";
import { findPlace } from "../../time/places";
import type { Intent } from "../../understand/requests/labels";
import { eventOf, subjectIn, type Wish, wordsFor } from "../../understand/requests/wish";
import { type Referent, referentsOf } from "./dialogue/referents";
import type { Situation } from "./dialogue/situation";
import { editOf, isOn, withReplacement } from "./edit-arguments";
import { attempt, FIT, type Plan, saying, step } from "./plan";

const UNTITLED = /^(?:Busy|Meeting with .*|忙碌|与.*的会面)$/;

const ANSWERS: Partial<Record<Intent, ToolArguments["answer_invitation"]["answer"]>> = {
  "rsvp.yes": "accept",
  "rsvp.no": "decline",
  "rsvp.maybe": "maybe",
};

function scopeOf({ words, all, question }: Wish, referent: Referent): Scope | undefined {
  // "This one and the later ones" has both.
  return words.following
    ? "following"
    : words.once
      ? "this"
      : words.series || (all && !question && referent.shown && !referent.scope)
        ? "all"
        : referent.scope;
}

/** Words in a remark are often taken for a new title, a place or someone who leaves. */
function isOdd({ words, targets }: Wish, event: Occurrence, context: CalendarContext) {
  const { title, ...others } = words;
  return (
    (title &&
      Object.values(others).some(Boolean) &&
      specificWords(event.title).length > 0 &&
      !UNTITLED.test(event.title)) ||
    (words.later && words.earlier && targets.length > 0) ||
    words.without?.some((name) => !isOn(event, name)) ||
    words.place?.some((place) => withAntecedent(place, context.now.toPlainDateTime(), context))
  );
}

/** A change to events that exist, or that are on the waiting card. */
export function editing(said: Wish, situation: Situation, context: CalendarContext): Plan {
  const referents = referentsOf(said, situation, context).flatMap((each) =>
    each?.fit ? each : [],
  );
  const [first] = referents[0]?.found ?? [];
  // 周三体检以后的 is the rest of that day, as the event does not repeat.
  const after = /^[以之]后/.test(wordsFor(said, "following") ?? "") && eventOf(said)?.old;
  const several = said.all || asksForAll(subjectIn(said) ?? "");
  if (after && several && first && !first.rules && referents[0]?.found.length === 1) {
    const words = { ...said.words, following: undefined };
    const targets = [{ event: `everything after ${idOf(first)}` }];
    return editing({ ...said, words, targets }, situation, context);
  }
  const wish = withReplacement(said, first);
  if (referents.length < Math.max(1, wish.targets.length))
    return saying(
      "askEvent",
      situation.follows || Object.keys(wish.words).length ? FIT.unsure : FIT.incomplete,
    );
  let fit = Math.min(...referents.map((each) => each.fit));
  const gist = (what: unknown) =>
    JSON.stringify([wish.intent, referents.map(({ found }) => found.map(idOf)), what]);
  if (wish.intent === "cancel") {
    const inputs = referents.map((each) => ({ event: each.event, scope: scopeOf(wish, each) }));
    const wide = referents.some(({ found }) => found.length > 1 || found[0]?.key);
    const steps = inputs.map((input) => step("delete_appointment", input));
    const reach = inputs.map(({ event, scope }) => {
      const said = attempt(() => findEvents(event, context));
      return scope ? scope !== "this" : Boolean(said?.all || said?.scope === "following");
    });
    // It would leave the card as it is.
    if (situation.card?.[0]?.op === "delete" && inputs[0]?.event === "card 1") fit *= FIT.unsure;
    const sweeps = referents.some(({ found }) => found.length > 1) && !subjectIn(wish);
    return { steps, fit, wide, sweeps, gist: gist(wide && reach) };
  }
  const answer = ANSWERS[wish.intent];
  if (answer) {
    const steps = referents.map(({ event }) => step("answer_invitation", { event, answer }));
    return { steps, fit, gist: gist("") };
  }
  if (wish.intent === "swap") {
    const pair = referents.flatMap(({ found }) => found);
    if (pair.length !== 2 || fit < 1) return saying("askSwap", FIT.unfound);
    const steps = pair.map((event, at) =>
      step("update_appointment", {
        event: idOf(event),
        start: localIso(pair[1 - at]?.start ?? 0, context.zone, event.allDay),
      }),
    );
    return { steps, fit, gist: gist("") };
  }
  const edits = referents.map(({ found: [event] }) => editOf(wish, event, context));
  const [edit = {}] = edits;
  if (Object.values(edit).every((value) => value === undefined))
    return saying("askChange", fit * FIT.incomplete);
  const { start, timezone, end, minutes, ...rest } = edit;
  const event = referents[0]?.found[0];
  const from = start ?? (end && event && localIso(event.start, context.zone, event.allDay));
  const timing =
    from &&
    attempt(() => resolveTiming({ start: from, timezone, end, minutes }, context, event).timing);
  const repeats =
    !edit.repeat ||
    !event ||
    attempt(() => repeating(edit.repeat ?? "", event.timing, context, event.rules?.[0]));
  if ((from && !timing) || !repeats || (timezone && !findPlace(timezone, context.zone)))
    fit *= FIT.unreadable;
  if (event && isOdd(wish, event, context)) fit *= FIT.unfound;
  const steps = referents.map((each, at) =>
    step("update_appointment", { event: each.event, scope: scopeOf(wish, each), ...edits[at] }),
  );
  const changed = Object.entries(rest).flatMap(([field, value]) =>
    typeof value === "number" ? value : value ? field : [],
  );
  // "Same time" changes nothing.
  const moved = timing && JSON.stringify(timing) !== JSON.stringify(event?.timing);
  return { steps, fit, gist: gist([moved ? timing : [end, minutes], changed]) };
}
