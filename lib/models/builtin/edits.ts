import type { ToolArguments } from "../../agent/tool";
import type { Scope } from "../../calendar/change";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { peopleOf } from "../../calendar/people/attendees";
import { repeating } from "../../calendar/recurrence/repeat";
import { idOf } from "../../scheduling/finding/event-ids";
import { findEvents } from "../../scheduling/finding/find-event";
import { resolveTiming } from "../../scheduling/resolve-timing";
import { readArgument } from "../../time/arguments";
import { localIso } from "../../time/format";
import { findPlace } from "../../time/places";
import type { Intent } from "../../understand/requests/labels";
import { type Wish, wordsFor } from "../../understand/requests/wish";
import { asTitle } from "./bookings";
import { attempt, FIT, type Plan, saying, step } from "./plan";
import { type Referent, referentsOf } from "./referents";
import type { Situation } from "./situation";
import { minutesOf, shiftIn, timesOf, zoneOf } from "./times";

type Edit = Omit<ToolArguments["update_appointment"], "event">;

const CLEARS = {
  reminders: /remi?n|alert|alarm|notif|提|通知|闹/i,
  place: /loc|ad+ress|room|venue|place|地[点址]|位置|会议室/i,
  notes: /note|descr|备注|说明|描述/i,
  people: /guest|attendee|people|参|名单/i,
};

const SETS = { reminders: "remind", place: "place", notes: "note", people: "who" } as const;

const ANSWERS: Partial<Record<Intent, ToolArguments["answer_invitation"]["answer"]>> = {
  "rsvp.yes": "accept",
  "rsvp.no": "decline",
  "rsvp.maybe": "maybe",
};

function scopeOf({ words }: Wish, referent: Referent): Scope | undefined {
  return words.once
    ? "this"
    : words.following
      ? "following"
      : words.series
        ? "all"
        : referent.scope;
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

function editOf(wish: Wish, event: Occurrence | undefined, context: CalendarContext): Edit {
  const amount = (more: "later" | "longer", less: "earlier" | "shorter") =>
    (minutesOf(wish, more, context)?.[0] ?? 0) - (minutesOf(wish, less, context)?.[0] ?? 0) ||
    undefined;
  const { starts, repeat } = timesOf(wish, context);
  const delay = shiftIn(starts.join(), context);
  const start = wish.words.slot
    ? `first free slot ${starts.join(" ")}`
    : (event?.allDay && runOf(starts, context)) || starts.join(", ") || undefined;
  const cleared = (wish.words.clear ?? []).map(
    (words) =>
      (Object.keys(CLEARS) as (keyof typeof CLEARS)[]).find((field) => CLEARS[field].test(words)) ??
      "repeat",
  );
  const clear = cleared
    .filter((field) => field !== "repeat")
    .filter((field) => !wish.words[SETS[field]]);
  const people = peopleEdit(wish, event);
  const title = wordsFor(wish, "title");
  return {
    ...people,
    title: wordsFor(wish, "name") ?? (title && asTitle(title)) ?? people.title,
    start: delay ? undefined : start,
    // "An hour later, so 4" says one thing twice.
    shift_minutes: start ? delay : amount("later", "earlier"),
    extend_minutes: wish.words.end ? undefined : amount("longer", "shorter"),
    end: wordsFor(wish, "end"),
    minutes: minutesOf(wish, "length", context)?.[0],
    timezone: zoneOf(wish, context),
    place: wordsFor(wish, "place"),
    notes: wordsFor(wish, "note"),
    repeat: repeat ?? (cleared.includes("repeat") ? "never" : undefined),
    reminders: minutesOf(wish, "remind", context),
    video: wish.words.video && "yes",
    clear: clear.length ? clear : undefined,
  };
}

/** A change to events that exist, or that are on the waiting card. */
export function editing(wish: Wish, situation: Situation, context: CalendarContext): Plan {
  const referents = referentsOf(wish, situation, context).flatMap((each) =>
    each?.fit ? each : [],
  );
  if (referents.length < Math.max(1, wish.targets.length)) return saying("askEvent", FIT.unsure);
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
    return { steps, fit, wide, gist: gist(wide && reach) };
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
  const timing =
    start &&
    attempt(
      () =>
        resolveTiming({ start, timezone, end, minutes }, context, referents[0]?.found[0]).timing,
    );
  const event = referents[0]?.found[0];
  const repeats =
    !edit.repeat ||
    !event ||
    attempt(() => repeating(edit.repeat ?? "", event.timing, context, event.rules?.[0]));
  if ((start && !timing) || !repeats || (timezone && !findPlace(timezone, context.zone)))
    fit *= FIT.unreadable;
  const steps = referents.map((each, at) =>
    step("update_appointment", { event: each.event, scope: scopeOf(wish, each), ...edits[at] }),
  );
  const changed = Object.entries(rest).flatMap(([field, value]) =>
    typeof value === "number" ? value : value ? field : [],
  );
  return { steps, fit, gist: gist([timing ?? [end, minutes], changed]) };
}
