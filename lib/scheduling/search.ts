import type { CalendarContext } from "../calendar/context";
import type { Weekly } from "../calendar/storage/memory";
import { readArgument, whenArgument } from "../time/arguments";
import { PART_HOURS } from "../time/phrases/resolve-clock";
import { takeWeekly, weeklyArgument } from "../time/weekly";
import { type When, windowOf } from "../time/when";
import { DAY, dayInterval, dayOf, HOUR } from "../time/zones";
import type { SlotQuery } from "./slots";
import { EVERY_DAY, weeklyHours } from "./working-hours";

// From words such as "next week, evenings" to where a slot is looked for.

const DAYS_SEARCHED = 14;

/** Someone who asks on a Thursday for a slot "on Thursday" would otherwise have said "today". */
function notToday(when: When, { now }: CalendarContext): When {
  if (!when.anyWeek || when.hasTime || !when.start.toPlainDate().equals(now.toPlainDate()))
    return when;
  return { ...when, start: when.start.add({ weeks: 1 }), end: when.end?.add({ weeks: 1 }) };
}

const clockOf = (time: Temporal.PlainDateTime) => time.toPlainTime().toString().slice(0, 5);
const WAKING = { from: "06:00", to: "22:00" };

/** A morning or an afternoon is that part of the working day. An evening is of any day. */
export function hoursOf(
  when: When,
  { preferences: { workStart, workEnd } }: CalendarContext,
): Partial<Weekly> {
  const clock = clockOf(when.start);
  if (when.hasTime && when.limit === "before")
    return { from: clock > workStart ? workStart : WAKING.from, to: clock };
  if (when.hasTime)
    return {
      from: clock,
      to: when.end ? clockOf(when.end) : clock < workEnd ? workEnd : WAKING.to,
    };
  if (when.part === "morning")
    return { from: workStart < "12:00" ? workStart : WAKING.from, to: "12:00" };
  if (when.part === "dawn") return { from: WAKING.from, to: "09:00" };
  if (when.part === "noon") return { from: "12:00", to: "14:00" };
  if (when.part === "afternoon")
    return { from: "12:00", to: workEnd > "12:00" ? workEnd : "18:00" };
  return { from: "18:00", to: WAKING.to, days: EVERY_DAY };
}

/** Where to look for a slot. Naming one day or some hours overrules the user's working week. */
export function searchOf(said: When | undefined, context: CalendarContext): SlotQuery {
  const when = said && notToday(said, context);
  const window = when && windowOf(when, context.zone);
  const start = window?.start ?? context.now.epochMilliseconds;
  if (!when || !window || (when.limit === "after" && !when.hasTime))
    return { range: { start, end: start + DAYS_SEARCHED * DAY } };
  if (when.limit === "before" && !when.hasTime)
    return { range: { start: context.now.epochMilliseconds, end: start } };
  if (window.end === start)
    return {
      range: { start, end: dayInterval(dayOf(start, context.zone), context.zone).end },
      hours: "any",
    };
  if (when.days && (when.part || when.hasTime)) {
    const range = dayInterval(when.start.toPlainDate(), context.zone, when.days);
    return { range, weekly: hoursOf(when, context), hours: when.days > 2 ? "working" : "any-day" };
  }
  const late = when.part === "evening" || when.part === "night" || when.part === "dawn";
  const afterWork =
    when.limit === "after" && when.start.toPlainTime().toString() >= context.preferences.workEnd;
  if (late || afterWork || (when.hasTime && !when.limit)) return { range: window, hours: "any" };
  return { range: window, hours: window.end - start <= 2 * DAY + HOUR ? "any-day" : "working" };
}

const BY =
  /^(?:between now and|(?:from now )?(?:to|(?:un)?till?|through)|no later than|due(?: by| on)?|deadline(?: is)?) (.+)|^(?:最[晚迟]|截[止至]到?)(.+)|^(?:by )?(.+?)(?:截止|为止|下班之?前| close of business| COB)$/i;
const AHEAD_OF = /\b(?:ahead of|prior to|b4)\b/i;

/**
 * As `searchOf`, for words that may also name days or hours of each week. "By Friday" includes Friday.
 * @param lasting hours with no day are those of each day, not today's.
 */
function searchWithin(
  said: string | undefined,
  context: CalendarContext,
  lasting = false,
): SlotQuery & { when?: When } {
  const { days, hours, rest } = takeWeekly(said ?? "");
  const words = rest
    .replace(BY, (_, ...days) => `by ${days.find(Boolean)}`)
    .replace(AHEAD_OF, "before");
  const when = words ? whenArgument(words, context) : undefined;
  const daily = lasting && when && !when.hasDay ? when : hours && whenArgument(hours, context);
  const search = searchOf(daily === when ? undefined : when, context);
  if (lasting && when?.hasDay && when.limit === "before") {
    const { start, end } = windowOf({ ...when, limit: undefined }, context.zone);
    const range = {
      start: context.now.epochMilliseconds,
      end: /\bby\b/i.test(words) ? end : start,
    };
    Object.assign(search, { range, hours: "working", weekly: undefined });
  } else if (when?.limit === "before" && !when.hasTime && /\bby\b/i.test(words))
    search.range.end = windowOf(when, context.zone).end;
  if (!days && !daily) return { ...search, when };
  const weekly = { ...search.weekly, ...(daily && hoursOf(daily, context)), ...(days && { days }) };
  return { ...search, when, weekly, hours: search.hours === "any" ? "any-day" : search.hours };
}

/** Where to look for time. Words after "except" rule out a weekday, some hours of every day, or else a date. */
export function searchFor(said: string | undefined, context: CalendarContext, lasting = false) {
  const [words, ...excepted] = (said ?? "").split(/(?:^|,? )(?:but not|except|not) /i);
  const search = searchWithin(words, context, lasting);
  for (const each of excepted.flatMap((some) => some.split(/ or |(?<!between \S+) and /))) {
    const when = readArgument(each, context);
    const days =
      search.weekly?.days ??
      (search.hours === "any-day" ? EVERY_DAY : context.preferences.workDays);
    if (when?.anyWeek && !when.hasTime && !when.part && search.hours !== "any") {
      const left = days.filter((day) => day !== when.start.dayOfWeek);
      search.weekly = { ...search.weekly, days: left };
      continue;
    }
    const busy = when?.hasDay
      ? [windowOf(when, context.zone)]
      : weeklyArgument(each, context).flatMap((hours) =>
          weeklyHours(search.range, context.zone, hours),
        );
    search.busy = [...(search.busy ?? []), ...busy];
  }
  return search;
}

/** How long after its usual hour a meal may still go on. */
const USUAL_HOURS = 3;

/** A dinner is looked for in the evening, unless the search has hours of its own. */
export function atUsualHours(search: SlotQuery, hour: number | undefined): SlotQuery {
  if (hour === undefined || search.hours === "any" || search.weekly?.from) return search;
  const [from, to] = [hour, (hour + USUAL_HOURS) % 24].map((each) =>
    new Temporal.PlainTime(each).toString().slice(0, 5),
  );
  const days = hour >= PART_HOURS.evening[0] ? EVERY_DAY : undefined;
  return { ...search, weekly: { days, ...search.weekly, from, to } };
}
