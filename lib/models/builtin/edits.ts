import type { ToolArguments } from "../../agent/tool";
import type { Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { peopleOf } from "../../calendar/people/attendees";
import { repeating } from "../../calendar/recurrence/repeat";
import { namesOf } from "../../calendar/search";
import { idOf } from "../../scheduling/finding/event-ids";
import { findEvents } from "../../scheduling/finding/find-event";
import { specificWords } from "../../scheduling/finding/matching";
import { resolveTiming } from "../../scheduling/resolve-timing";
import { dayPointedAt, withAntecedent } from "../../time/anaphora";
import { minutesIn, readArgument } from "../../time/arguments";
import { localIso, spansDays } from "../../time/format";
import { findPlace } from "../../time/places";
import { dayOf, zoned } from "../../time/zones";
import type { Intent } from "../../understand/requests/labels";
import { subjectIn, type Wish, wordsFor } from "../../understand/requests/wish";
import { asTitle } from "./bookings";
import { type Referent, referentsOf } from "./dialogue/referents";
import type { Situation } from "./dialogue/situation";
import { attempt, FIT, type Plan, saying, step } from "./plan";
import { withLasting } from "./repairs";
import { minutesOf, timesOf, zoneOf } from "./times";

type Edit = Omit<ToolArguments["update_appointment"], "event">;

const CLEARS = {
  reminders: /remi?n|alert|alarm|notif|提|通知|闹/i,
  place: /loc|ad+ress|room|venue|place|地[点址]|位置|会议室/i,
  notes: /note|descr|备注|说明|描述/i,
  people: /guest|attendee|people|参|名单/i,
};

const UNTITLED = /^(?:Busy|Meeting with .*|忙碌|与.*的会面)$/;

const SETS = { reminders: "remind", place: "place", notes: "note", people: "who" } as const;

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

const isOn = (event: Occurrence, name: string) =>
  name.includes("@") || namesOf(event).toLowerCase().includes(name.toLowerCase());

/** In "not Jo, Sam", whoever is not on the event yet is the one who joins. */
function withReplacement(wish: Wish, event?: Occurrence): Wish {
  const { who = [], without = [] } = wish.words;
  if (!event || !wish.instead || who.length + without.length !== 2) return wish;
  const [leaving, joining] = [true, false].map((on) =>
    [...who, ...without].filter((name) => isOn(event, name) === on),
  );
  return leaving?.length === 1
    ? { ...wish, words: { ...wish.words, who: joining, without: leaving } }
    : wish;
}

/** "With Sam instead" also renames "Lunch with Jo". */
function peopleEdit(wish: Wish, event?: Occurrence): Edit {
  const [joining, leaving] = [wish.words.who, wish.words.without];
  const known = event ? peopleOf(event) : [];
  const replaced = joining && (leaving ?? (wish.instead && known.length === 1 ? known : undefined));
  const names = joining?.join(", ") ?? "";
  const title = replaced?.[0]
    ? event?.title.replace(replaced[0], () => names)
    : names && event?.title === "Meeting"
      ? `Meeting with ${names}`
      : undefined;
  return {
    with: joining?.join(", "),
    without: (replaced ?? leaving)?.join(", "),
    title: title && title !== event?.title ? title : undefined,
  };
}

/** For an all-day event, "the 1st and 2nd" is one stretch. */
function runOf(starts: string[], context: CalendarContext) {
  const days = starts.flatMap((words) => readArgument(words, context)?.start.toPlainDate() ?? []);
  const adjacent = days.every((day, at) => days[0]?.add({ days: at }).equals(day));
  return (
    days.length > 1 && days.length === starts.length && adjacent && `${days[0]} to ${days.at(-1)}`
  );
}

/** "The day after" and "an hour later" count from the event, and not from now. */
function moveOf(words: string, event: Occurrence, context: CalendarContext) {
  const day = dayOf(event.start, context.zone);
  const pointed = dayPointedAt(words, day);
  // As a shift, it also fits the other events of a set.
  if (pointed && !readArgument(pointed.rest, context))
    return { delay: day.until(pointed.day).days * 1440 };
  if (/ later$/i.test(words) && !pointed) return { delay: minutesIn(words, context) };
  const old = zoned(event.start, context.zone).toPlainDateTime();
  return {
    start: (pointed || !readArgument(words, context)) && withAntecedent(words, old, context),
  };
}

/** An hour's event does not end days later: 延到周五 moves it, and "until March" ends its series. */
function withDayAsEnd(wish: Wish, event: Occurrence | undefined, context: CalendarContext): Wish {
  const { end, ...words } = wish.words;
  const said = end?.join(" ").replace(/^(?:(?:un)?till?|through|to) |^一?直?到/i, "");
  const when = said && readArgument(said, context);
  if (!when || when.hasTime || !when.hasDay || !event || event.allDay) return wish;
  if (event.rules)
    return { ...wish, words: { ...words, repeat: [...(words.repeat ?? []), `until ${said}`] } };
  return words.when || spansDays(event, context.zone)
    ? wish
    : { ...wish, words: { ...words, when: [said] } };
}

function editOf(said: Wish, event: Occurrence | undefined, context: CalendarContext): Edit {
  const wish = withDayAsEnd(event?.rules ? withLasting(said, []) : said, event, context);
  const amount = (more: "later" | "longer", less: "earlier" | "shorter") =>
    (minutesOf(wish, more, context)?.[0] ?? 0) - (minutesOf(wish, less, context)?.[0] ?? 0) ||
    undefined;
  const { starts, repeat } = timesOf(wish, context);
  const { delay, start: pointed } = event ? moveOf(starts.join(", "), event, context) : {};
  const start = wish.words.slot
    ? `first free slot ${pointed || starts.join(" ")}`
    : pointed || (event?.allDay && runOf(starts, context)) || starts.join(", ") || undefined;
  const cleared = (wish.words.clear ?? []).map(
    (words) =>
      (Object.keys(CLEARS) as (keyof typeof CLEARS)[]).find((field) => CLEARS[field].test(words)) ??
      "repeat",
  );
  const clear = cleared
    .filter((field) => field !== "repeat")
    .filter((field) => !wish.words[SETS[field]]);
  const people = peopleEdit(wish, event);
  const leads = minutesOf(wish, "remind", context);
  const title = wordsFor(wish, "title");
  return {
    ...people,
    title: wordsFor(wish, "name") ?? (title && asTitle(title)) ?? people.title,
    start: delay ? undefined : start,
    // "An hour later, so 4" says one thing twice.
    shift_minutes: start ? delay : amount("later", "earlier"),
    extend_minutes: wish.words.end ? undefined : amount("longer", "shorter"),
    end: wordsFor(wish, "end"),
    minutes: (minutesOf(wish, "length", context) ?? minutesOf(wish, "each", context))?.[0],
    timezone: zoneOf(wish, context),
    place: wordsFor(wish, "place"),
    notes: wordsFor(wish, "note"),
    repeat: repeat ?? (cleared.includes("repeat") ? "never" : undefined),
    reminders: leads && wish.again ? [...(event?.reminders ?? []), ...leads] : leads,
    video: wish.words.video && "yes",
    clear: clear.length ? clear : undefined,
  };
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
  const wish = withReplacement(said, referents[0]?.found[0]);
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
