import { type TimeContext, todayAt } from "./here";
import { group, type Phrase } from "./phrases/group";
import type { DayPart, Fields, TextSpan } from "./phrases/piece";
import { isImpossible, PART_HOURS, readings, shortestRange } from "./phrases/resolve-clock";
import { type DayDoubt, resolveDay } from "./phrases/resolve-day";
import { hide, plain, scan } from "./phrases/scan";
import type { Place } from "./places";
import type { Interval } from "./zones";

/** A guess, with the start that the other reading gives. */
export interface Doubt {
  about: DayDoubt | "half";
  other: Temporal.PlainDateTime;
}

/** One phrase, as written: a zone in the text is named in `place` and not applied. */
export interface When {
  start: Temporal.PlainDateTime;
  /** Exclusive. Always set for whole days. */
  end?: Temporal.PlainDateTime;
  /** How many days a range of days holds, even if a time is given too: "next week at 9". */
  days?: number;
  hasDay: boolean;
  /** Its day is a weekday with no week: "Friday". */
  anyWeek?: boolean;
  hasTime: boolean;
  part?: DayPart;
  /** A length, such as "for 30 minutes". */
  minutes?: number;
  place?: Place;
  /** The words before the phrase make it a limit: "after 2". */
  limit?: "before" | "after";
  /** "After Friday" leaves Friday out, where "from Friday" does not. */
  beyond?: boolean;
  doubts: Doubt[];
  /** The words name a date or time that does not exist, such as 30 February. */
  impossible: boolean;
  spans: TextSpan[];
}

type Reading = Pick<When, "start" | "end" | "doubts" | "impossible">;

const CONTEXT_LENGTH = 60;
/** Built from its fields,  which is quicker than adding a duration. */
function at(first: Temporal.PlainDate, seconds = 0) {
  const days = Math.floor(seconds / 86_400);
  const { year, month, day } = days ? first.add({ days }) : first;
  const clock = seconds - days * 86_400;
  return new Temporal.PlainDateTime(year, month, day, clock / 3600, (clock / 60) % 60, clock % 60);
}
const isBefore = (a: Temporal.PlainDateTime, b: Temporal.PlainDateTime) =>
  Temporal.PlainDateTime.compare(a, b) < 0;
const namesDay = ({ date, day, weekday, period }: Fields = {}) =>
  Boolean(date ?? day ?? weekday ?? period);

function wholeDays({ start, end }: Phrase, here: TimeContext): Reading {
  // In "the 5th to 7 March" the month is said once, at the end.
  const date = start.date && { ...start.date, month: start.date.month ?? end?.date?.month };
  const sameYear = date?.month !== undefined && date.month <= (end?.date?.month ?? 0);
  if (date && sameYear) date.year ??= end?.date?.year;
  const day = resolveDay({ ...start, date }, here) ?? { first: here.now.toPlainDate(), days: 1 };
  const last = (end && resolveDay(end, here, day.first)) ?? day;
  return {
    start: at(day.first),
    end: at(last.first.add({ days: last.days })),
    doubts: day.alternative
      ? [{ about: day.alternative.doubt, other: at(day.alternative.day) }]
      : [],
    impossible: Boolean(day.impossible || last.impossible),
  };
}

function timed(
  { start, end, endHasOwnDay }: Phrase,
  here: TimeContext,
  now: Temporal.ZonedDateTime,
  context: string,
): Reading {
  // In "2 to 3pm on Tuesday" the day is said once, at the end.
  const dayFrom = namesDay(start) || start.offset || endHasOwnDay || !end ? start : end;
  const day = resolveDay(dayFrom, here);
  const lastDay = dayFrom === start && end ? resolveDay(end, here, day?.first) : undefined;
  let starts = start.clock
    ? readings(start.clock, start.part ?? (end?.part === "dawn" ? undefined : end?.part), context)
    : [0];
  const today = todayAt(now);
  const isPast = (day: Temporal.PlainDate, seconds: number) =>
    isBefore(at(day, seconds), now.toPlainDateTime());
  if (starts.length > 1 && dayFrom.day?.equals(today)) {
    const ahead = starts.filter((seconds) => !isPast(today, seconds));
    if ((ahead[0] ?? 0) > (starts[0] ?? 0)) starts = ahead;
  }

  // "Night" after "1900-0730" names the shift.
  const exact = !start.part && start.clock?.half === "exact" && end?.clock?.half === "exact";
  const ends = end?.clock && readings(end.clock, exact ? undefined : end.part, "");
  // A part of the day after a range may cover only its end: "11 to 1 in the afternoon".
  const possible = start.clock && !start.part ? readings(start.clock, undefined, "") : [];
  const [from, to] =
    ends && !lastDay ? shortestRange(starts, possible, ends) : [starts[0] ?? 0, ends?.[0]];
  let first = day?.first ?? today;
  const rolls =
    !day && !lastDay
      ? 1
      : dayFrom.weekday && !dayFrom.weekday.which && !dayFrom.date && !dayFrom.period
        ? 7
        : 0;
  const rolled = rolls > 0 && isPast(first, from);
  if (rolled) first = first.add({ days: rolls });

  const doubts: Doubt[] = [];
  if (day?.alternative && !rolled)
    doubts.push({ about: day.alternative.doubt, other: at(day.alternative.day, from) });
  const otherHalf = starts.find((seconds) => seconds !== from);
  if (otherHalf !== undefined && (!ends || ends.length > 1))
    doubts.push({ about: "half", other: at(first, otherHalf) });
  const clocks = [start.clock, end?.clock];
  return {
    start: at(first, from),
    end: to === undefined ? lastDay && at(lastDay.first, from) : at(lastDay?.first ?? first, to),
    doubts,
    impossible:
      Boolean(day?.impossible || lastDay?.impossible) ||
      clocks.some((clock) => clock && isImpossible(clock)),
  };
}

function limitOf(text: string, { from, to }: TextSpan): When["limit"] {
  const [before, after] = [text.slice(Math.max(0, from - 16), from), text.slice(to, to + 2)];
  if (/\b(?:before|until|till|by) $/i.test(before) || /^[之以]?前/.test(after)) return "before";
  if (/\b(?:after|from|since|starting) $/i.test(before) || /^(?:[之以]?后|起|开始)/.test(after))
    return "after";
}

/** In "Tuesday 6-8pm, 2 February" the date says which Tuesday, and is no later day to end on. */
function withDateOfWeekday(phrase: Phrase, here: TimeContext): Phrase {
  const { start, end: { date, ...end } = {}, endHasOwnDay } = phrase;
  if (!date || endHasOwnDay || !start.weekday || start.date) return phrase;
  const [named, dated] = [start, { date }].map((day) => resolveDay(day, here)?.first.dayOfWeek);
  return named === dated ? { ...phrase, start: { ...start, date }, end } : phrase;
}

function resolve(phrase: Phrase, text: string, here: TimeContext): When {
  const { start, end, spans } = phrase;
  const place = start.place ?? end?.place;
  const minutes = start.minutes ?? end?.minutes;
  const now = place ? here.now.withTimeZone(place.zone) : here.now;
  const elapsed =
    start.offset && !start.clock && !namesDay(start) && !start.offset.days && !start.offset.months;
  const hasTime = Boolean(start.clock || elapsed);
  const opening = spans[0]?.from ?? 0;
  const context = text.slice(Math.max(0, opening - CONTEXT_LENGTH), opening + CONTEXT_LENGTH);
  // In "6 to 7 next week" the days follow the end.
  const dated = end && !namesDay(start) ? end : start;
  let reading: Reading;
  if (elapsed)
    reading = {
      start: now
        .add(start.offset ?? {})
        .round("minute")
        .toPlainDateTime(),
      doubts: [],
      impossible: false,
    };
  else reading = hasTime ? timed(phrase, here, now, context) : wholeDays(phrase, here);
  return {
    start: reading.start,
    doubts: reading.doubts,
    impossible: reading.impossible,
    end: reading.end ?? (minutes ? reading.start.add({ minutes }) : undefined),
    hasDay: Boolean(start.offset) || namesDay(start) || namesDay(end),
    anyWeek:
      (start.weekday &&
        !(start.weekday.which || start.date || start.day || start.period || start.offset)) ||
      undefined,
    days: dated.wholeWeek ? 7 : dated.weekday || dated.date ? undefined : dated.period?.days,
    hasTime,
    part: start.part,
    minutes,
    place,
    limit: end ? undefined : spans.map((span) => limitOf(text, span)).findLast(Boolean),
    beyond:
      (!end &&
        spans.some(({ from }) => /\bafter $/i.test(text.slice(Math.max(0, from - 7), from)))) ||
      undefined,
    spans,
  };
}

/**
 * Every phrase about time in English or Chinese text. A bare length counts as one.
 * @param allTime the text is known to be a time, so "sat" and "9 to 5" are too.
 */
export function readWhens(source: string, here: TimeContext, allTime = false): When[] {
  const text = plain(source);
  return group(text, scan(text, here), allTime)
    .map((phrase) => resolve(withDateOfWeekday(phrase, here), text, here))
    .filter((when) => isMoment(when) || when.minutes !== undefined);
}

export const isMoment = (when: When) => when.hasDay || when.hasTime || when.part !== undefined;

export const readWhen = (text: string, here: TimeContext) => readWhens(text, here).find(isMoment);

/** The words of a phrase alone, which read the same without the rest of the sentence. */
export const wordsOf = (text: string, when: When) =>
  when.spans.map(({ from, to }) => withSignal(text, from, to)).join(" ");

/** Keeps the small words that give a bare number or month its meaning. */
function withSignal(text: string, from: number, to: number) {
  const lead = /\b(?:at|around|on|in|before|after|by|until|till|from|between) $/i.exec(
    text.slice(Math.max(0, from - 9), from),
  );
  const tail = /^[之以]?[前后]/.exec(text.slice(to, to + 2));
  return `${lead?.[0] ?? ""}${text.slice(from, to)}${tail?.[0] ?? ""}`;
}

/** The text with `mark` in place of each phrase. */
export const withoutWhens = (text: string, whens: { spans: TextSpan[] }[], mark = " ") =>
  hide(
    text,
    whens.flatMap((when) => when.spans),
    () => mark,
  );

export function instantOf(time: Temporal.PlainDateTime, when: When, home: string): number {
  return time.toZonedDateTime(when.place?.zone ?? home).epochMilliseconds;
}

/** The stretch of time to search: "Friday", "tomorrow afternoon", "Wednesday after 11". */
export function windowOf(when: When, home: string): Interval {
  const day = when.start.toPlainDate();
  let [start, end] = [when.start, when.end ?? when.start];
  if (when.hasTime && when.limit === "before") [start, end] = [at(day), when.start];
  else if (when.hasTime && when.limit === "after") end = at(day.add({ days: 1 }));
  else if (!when.hasTime && when.part) {
    const [from, to] = PART_HOURS[when.part];
    [start, end] = [start.add({ hours: from }), end.subtract({ hours: 24 - to })];
  } else if (!when.hasTime && when.beyond) [start, end] = [end, end.add({ days: 1 })];
  return { start: instantOf(start, when, home), end: instantOf(end, when, home) };
}
