import type { CalendarContext } from "../../calendar/context";
import { alternativesIn } from "../../scheduling/offers";
import { offersTo, timesMeant } from "../../scheduling/plans/holds";
import { searchFor } from "../../scheduling/search";
import { readArgument } from "../../time/arguments";
import { HAN_NUMBER, NUMBER_WORD, readNumber } from "../../time/phrases/numbers";
import { findPlace } from "../../time/places";
import { readRepeat } from "../../time/repeats";
import { EACH_WEEKDAY, weeklyArgument } from "../../time/weekly";
import { windowOf } from "../../time/when";
import { type Wish, wordsFor } from "../../understand/requests/wish";
import { ARTICLE, asTitle } from "./bookings";
import { attempt, FIT, type Plan, type Step, saying, step } from "./plan";
import { minutesOf } from "./times";

// Wishes for work to be placed, a day replanned, times held or something remembered.

const COUNTS: [RegExp, number][] = [
  [/twice|couple|俩/i, 2],
  [/thrice|few|several|handful|some|几|仨|两三|三四/i, 3],
  [/dozen/i, 12],
  [/once/i, 1],
];
const NUMBER = new RegExp(`${HAN_NUMBER}|${NUMBER_WORD}`, "i");
const PER = /(?<=\S) (?:a|per|each|every) (?:day|week|month)\b.*/i;
const PERIODS = {
  month: /month|月/i,
  week: /w(?:ee)?k|周|星期|礼拜/i,
  day: /day|daily|morning|evening|[天日早晚]/i,
};

function countOf(wish: Wish) {
  const words = wordsFor(wish, "count");
  return words === undefined
    ? undefined
    : (COUNTS.find(([pattern]) => pattern.test(words))?.[1] ?? readNumber(NUMBER.exec(words)?.[0]));
}

const listOf = (words?: string[]) => words?.join(", ");
const isTime = (words: string, context: CalendarContext) =>
  Boolean(readArgument(words, context) ?? attempt(() => weeklyArgument(words, context)));

/** With the times that are ruled out, as `searchFor` reads them. */
function whenOf({ words }: Wish, context: CalendarContext, joint = ", ") {
  const days = words.except?.filter((each) => isTime(each, context)) ?? [];
  return (
    [words.when?.join(joint), ...days.map((day) => `except ${day}`)].filter(Boolean).join(" ") ||
    undefined
  );
}

const titleIn = (wish: Wish) =>
  asTitle((wordsFor(wish, "title", "name") ?? "").replace(ARTICLE, "")) || undefined;
/** @param read what code makes of the words that matter. Nothing, if they cannot be read. */
const calling = (call: Step, read: unknown): Plan => ({
  steps: [call],
  fit: read ? 1 : FIT.unfound,
  gist: JSON.stringify([call.name, read]),
});

function searched(words: string | undefined, context: CalendarContext, ...more: unknown[]) {
  const search = attempt(() => searchFor(words, context, true));
  return search && [search.range, search.weekly, ...more];
}

const weekdaysOf = (wish: Wish, context: CalendarContext) =>
  readRepeat(wordsFor(wish, "repeat") ?? "", context)?.weekdays;

/** From this length on, nobody wants one slot for their own work. */
const LONG_WORK = 180;

/** "Find 6 hours for the report next week" is a plan, whether it was put as a search or as a booking. */
function isLongWork(wish: Wish, context: CalendarContext) {
  const { title, who, zone, place, repeat, anchor, slot } = wish.words;
  const [minutes = 0] = minutesOf(wish, "length", context) ?? [];
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  const open =
    when && (when.limit === "before" ? when.hasDay : when.days && !when.hasTime && minutes < 1440);
  return (
    /^(?:free|book)$/.test(wish.intent) &&
    minutes >= LONG_WORK &&
    title &&
    open &&
    !(who ?? zone ?? place ?? repeat ?? anchor ?? slot)
  );
}

/** A wish as its words make it, whether it was read as a plan or as a booking. */
export function plannedOrBooked(wish: Wish, context: CalendarContext): Wish {
  if (isLongWork(wish, context)) return { ...wish, intent: "plan" };
  const { repeat = [], length, each } = wish.words;
  const when = readArgument(wordsFor(wish, "when") ?? "", context);
  const count = countOf(wish);
  // One clock time, once or on named weekdays, leaves nothing to place.
  const fixed = repeat.length ? weekdaysOf(wish, context) : !count && !when?.limit && !when?.days;
  if (wish.intent !== "plan" || !when?.hasTime || when.end || !fixed) return wish;
  const times = count ? [wish.chinese ? `共${count}次` : `${count} times`] : [];
  const words = {
    ...wish.words,
    length: length ?? each,
    repeat: repeat[0] ? [...repeat, ...times] : undefined,
  };
  return { ...wish, intent: "book", words };
}

function work(wish: Wish, context: CalendarContext): Plan {
  // A span may hold "a week" after its length, and a second length is that of a block.
  const lengths = wish.words.length?.map((words) => words.replace(PER, ""));
  const [minutes, other] =
    minutesOf({ ...wish, words: { length: lengths } }, "length", context) ?? [];
  const block = minutesOf(wish, "each", context)?.[0] ?? other;
  const [sessions, title, days] = [countOf(wish), titleIn(wish), weekdaysOf(wish, context)];
  const named = days?.map((day) => EACH_WEEKDAY[day - 1]) ?? [];
  const when = [...named, whenOf(wish, context)].join(" ").trim() || undefined;
  const repeat = wordsFor(wish, "repeat") ?? PER.exec(wordsFor(wish, "length") ?? "")?.[0];
  const length = minutes ?? block;
  if (!length) return saying("askLength", FIT.incomplete);
  if (!title) return saying("askTitle", FIT.incomplete);
  const per =
    days && !sessions
      ? "day"
      : (["month", "week", "day"] as const).find((unit) => PERIODS[unit].test(repeat ?? ""));
  // "Six hours in three sessions" gives the whole, and "three runs" is each a run.
  const shares = sessions && minutes && !block && minutes >= 240 && minutes % sessions === 0;
  const input = {
    title: sessions && !wish.chinese && !shares ? title.replace(/(?<=\w\w[^s])s$/, "") : title,
    minutes: sessions ? (block ?? (shares ? length / sessions : length)) : length,
    sessions,
    block_minutes: sessions ? undefined : block,
    when,
    per,
  };
  const sensible = sessions !== 0 && (per || !repeat) && !(sessions && input.minutes > 1440);
  return calling(
    step("plan_time", input),
    sensible && searched(when, context, input.minutes, sessions, block, per),
  );
}

function replanning(wish: Wish, context: CalendarContext): Plan {
  const [late] = minutesOf(wish, "later", context) ?? [];
  if (wish.intent === "replan.late")
    return late
      ? calling(step("replan", { late_minutes: late }), late)
      : saying("askLate", FIT.incomplete);
  const named = [...new Set(wish.targets.flatMap(({ old }) => old ?? []))];
  const to = whenOf(wish, context);
  if (!named.length) return saying("askCleared", FIT.incomplete);
  const when = named
    .filter((words, at) => !at || readArgument(words, context))
    .join(readArgument(named.join(" "), context) ? " " : " to ")
    .replace(/^my |\bthe (?=afternoon|morning|evening)/i, "");
  const cleared = readArgument(when, context);
  const except = listOf(wish.words.except?.filter((each) => !isTime(each, context))) || undefined;
  return calling(
    step("replan", { when, to, except }),
    cleared && searched(to, context, windowOf(cleared, context.zone), except),
  );
}

function holding(wish: Wish, context: CalendarContext): Plan {
  const [person, when] = [listOf(wish.words.who), whenOf(wish, context)];
  if (wish.intent === "hold") {
    const [minutes] = minutesOf(wish, "length", context) ?? [];
    const input = {
      with: person,
      when: wish.words.except ? when : whenOf(wish, context, " or "),
      count: countOf(wish) || undefined,
      minutes,
      title: titleIn(wish),
      timezone: wish.words.zone?.[0],
    };
    const read = alternativesIn(input.when ?? "", context).length > 1 || searched(when, context);
    return calling(step("offer_times", input), read && [read, input.count, minutes]);
  }
  const offers = offersTo(person, context);
  const took =
    wish.intent === "hold.free" ? "none" : (wordsFor(wish, "when") ?? wordsFor(wish, "choice"));
  if (!took) return saying("askTaken", offers.length ? FIT.incomplete : FIT.unfound);
  const held = offers.flatMap((offer) =>
    took === "none" ? offer.times : timesMeant(took, offer, context),
  );
  return calling(
    step("settle_offer", { with: person, took }),
    held.length && held.map(({ uid }) => uid),
  );
}

function remembering(wish: Wish, context: CalendarContext): Plan {
  const [person, place, keep_free] = [
    listOf(wish.words.who),
    wish.words.zone?.at(-1),
    listOf(wish.words.when),
  ];
  const [gap_minutes] = minutesOf(wish, "length", context) ?? [];
  if (wish.intent === "remember.zone" && person && place)
    return calling(step("remember", { person, place }), findPlace(place, context.zone)?.zone);
  // One message may give a gap and some hours together.
  const hours = keep_free && attempt(() => weeklyArgument(keep_free, context));
  if (wish.intent === "remember.avoid" ? keep_free : wish.intent === "remember.gap" && gap_minutes)
    return calling(
      step("remember", { keep_free, title: titleIn(wish), gap_minutes }),
      (!keep_free || hours) && [hours, gap_minutes],
    );
  return saying("askMemory", FIT.unsure);
}

export const PLANNERS = { plan: work, replan: replanning, hold: holding, remember: remembering };
