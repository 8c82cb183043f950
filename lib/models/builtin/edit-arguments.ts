import type { ToolArguments } from "../../agent/tool";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { peopleOf } from "../../calendar/people/attendees";
import { namesOf } from "../../calendar/search";
import { dayPointedAt, withAntecedent } from "../../time/anaphora";
import { minutesIn, readArgument } from "../../time/arguments";
import { spansDays } from "../../time/format";
import { dayOf, zoned } from "../../time/zones";
import { type Wish, wordsFor } from "../../understand/requests/wish";
import { asTitle } from "./bookings";
import { withLasting } from "./repairs";
import { minutesOf, timesOf, zoneOf } from "./times";

// From a wish to the fields of `update_appointment`.

type Edit = Omit<ToolArguments["update_appointment"], "event">;

const CLEARS = {
  reminders: /remi?n|alert|alarm|notif|提|通知|闹/i,
  place: /loc|ad+ress|room|venue|place|地[点址]|位置|会议室/i,
  notes: /note|descr|备注|说明|描述/i,
  people: /guest|attendee|people|参|名单/i,
};

const SETS = { reminders: "remind", place: "place", notes: "note", people: "who" } as const;

export const isOn = (event: Occurrence, name: string) =>
  name.includes("@") || namesOf(event).toLowerCase().includes(name.toLowerCase());

/** In "not Jo, Sam", whoever is not on the event yet is the one who joins. */
export function withReplacement(wish: Wish, event?: Occurrence): Wish {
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

export function editOf(said: Wish, event: Occurrence | undefined, context: CalendarContext): Edit {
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
    minutes: (minutesOf(wish, "length", context) ?? minutesOf(wish, "each", context))?.at(-1),
    timezone: zoneOf(wish, context),
    place: wordsFor(wish, "place"),
    notes: wordsFor(wish, "note"),
    repeat: repeat ?? (cleared.includes("repeat") ? "never" : undefined),
    reminders: leads && wish.again ? [...(event?.reminders ?? []), ...leads] : leads,
    video: wish.words.video && "yes",
    clear: clear.length ? clear : undefined,
  };
}
