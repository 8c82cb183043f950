import { messageOf } from "../base/problem";
import { z } from "../base/schema";
import { t } from "../base/translate";
import { type Change, uidOf, writesFor } from "../calendar/change";
import type { CalendarContext } from "../calendar/context";
import { type CalendarEvent, isSeries, Occurrence, type Timing } from "../calendar/event";
import { watched } from "../calendar/gaps";
import { refusalOf } from "../calendar/homes";
import { patched } from "../calendar/patch";
import { isCancelled, occurrenceAt, occurrencesOf, upcoming } from "../calendar/recurrence/series";
import { holdsWords, wordsIn } from "../calendar/search";
import { staleIn } from "../calendar/storage/calendar-list";
import { intervalOf, startingAt } from "../calendar/timing";
import { localIso } from "../time/format";
import { DAY, dayInterval, dayOf, MINUTE, overlaps, zoned } from "../time/zones";
import { blocks, firstSlots } from "./slots";
import { brief, consequencesOf, Neighbour, TimeOption, Warning } from "./warnings";
import { weeklyHours, workingHours } from "./working-hours";

/** Everything that a card shows about one change, worked out by code. */
export const Review = z.object({
  before: Occurrence.optional(),
  after: Occurrence.optional(),
  warnings: z.array(Warning),
  neighbours: z.array(Neighbour),
  otherTimes: z.array(TimeOption),
  /** A series' first dates. */
  dates: z.array(z.object({ start: z.number(), clash: z.boolean() })),
  /** Dates from which a series kept in another zone falls at another time of the user's day. */
  shifts: z.array(z.number()),
});
export type Review = z.infer<typeof Review>;

const DATES_SHOWN = 5;
const DATES_CHECKED = 26;
const MAX_CLASHES = 5;
const NEARBY = 120 * MINUTE;
/** Booking "now" takes a moment. */
const GRACE = 5 * MINUTE;

const sameTitle = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();

export const optionOf = (timing: Timing, zone: string): TimeOption => ({
  timing,
  start: intervalOf(timing, zone).start,
});

/** The same date in the coming year if the year is wrong, or the same time on the next day. */
function comingTime(after: Occurrence, context: CalendarContext): TimeOption | undefined {
  const then = zoned(
    after.start,
    after.timing.observances ? context.zone : (after.timing.zone ?? context.zone),
  );
  const age = context.now.epochMilliseconds - after.start;
  const tries =
    age < DAY
      ? [then.add({ days: 1 })]
      : age < 7 * DAY
        ? [then.add({ weeks: 1 })]
        : [0, 1].map((years) => then.with({ year: context.now.year + years }));
  const next = tries.find((time) => time.epochMilliseconds > context.now.epochMilliseconds);
  return (
    next && optionOf(startingAt(after.timing, next.epochMilliseconds, context.zone), context.zone)
  );
}

function otherTimes(
  after: Occurrence,
  isSelf: (other: Occurrence) => boolean,
  context: CalendarContext,
): TimeOption[] {
  const day = dayInterval(dayOf(after.start, context.zone), context.zone);
  const minutes = Math.max(5, (after.end - after.start) / MINUTE);
  // A dinner is not offered working hours.
  const atWork = workingHours(day, context.zone, context.preferences, true).some((hours) =>
    overlaps(hours, after),
  );
  const range = atWork
    ? day
    : { start: after.start - NEARBY, end: Math.min(after.end + NEARBY, day.end) };
  return firstSlots(
    { range, hours: atWork ? "any-day" : "any", ignore: isSelf },
    minutes,
    48,
    context,
  )
    .filter((slot) => !overlaps(slot, after))
    .sort((a, b) => Math.abs(a.start - after.start) - Math.abs(b.start - after.start))
    .slice(0, 3)
    .sort((a, b) => a.start - b.start)
    .map((slot) => optionOf(startingAt(after.timing, slot.start, context.zone), context.zone));
}

function shiftsOf(series: CalendarEvent, first: Occurrence, zone: string): number[] {
  if (
    !series.timing.zone ||
    series.timing.zone === zone ||
    /HOUR|MINUTE|SECOND/.test(series.rules?.join() ?? "")
  )
    return [];
  const clocks = occurrencesOf(
    { ...series, overrides: undefined },
    { start: first.start, end: first.start + 366 * DAY },
    zone,
  )
    .map(({ start }) => ({ start, clock: localIso(start, zone).slice(11) }))
    .sort((a, b) => a.start - b.start);
  return clocks
    .filter(({ clock }, index) => index > 0 && clock !== clocks[index - 1]?.clock)
    .map(({ start }) => start);
}

/** The occurrence as it would be, and the series if the change reaches more than that one. */
function preview(
  change: Change,
  context: CalendarContext,
): Pick<Review, "before" | "after"> & { series?: CalendarEvent } {
  if (change.op === "create") {
    const { event } = change;
    return {
      after: occurrenceAt(event, undefined, context.zone),
      series: isSeries(event) ? event : undefined,
    };
  }
  const event = context.calendar.get(change.uid);
  if (!event) throw new Error(t`This event is no longer in the calendar.`);
  if (change.key && isCancelled(event, change.key))
    throw new Error(t`This date has already been cancelled.`);
  const before = occurrenceAt(event, change.key, context.zone);
  // One date cannot have a rule of its own.
  const scope = change.scope ?? (change.op === "update" && change.patch.rules ? "all" : "this");
  const result = writesFor([{ ...change, scope, revision: event.revision }], context.calendar).at(
    -1,
  )?.after;
  if (change.op === "delete" || !result) return { before };
  const timing = change.patch.timing ?? before.timing;
  const after = {
    ...patched(before, change.patch),
    ...intervalOf(timing, context.zone),
    allDay: timing.start.length === 10,
    rules: result.rules,
  };
  return {
    before,
    after,
    series: isSeries(result) && (scope !== "this" || !isSeries(event)) ? result : undefined,
  };
}

/** @param alongside what the card's earlier changes would add, which this one can clash with too. */
export function reviewChange(
  change: Change,
  context: CalendarContext,
  alongside: Occurrence[] = [],
  leaving: Pick<Occurrence, "uid" | "key">[] = [],
): Review {
  const review: Review = { warnings: [], neighbours: [], otherTimes: [], dates: [], shifts: [] };
  let consequences: Warning[];
  let shown: ReturnType<typeof preview>;
  try {
    shown = preview(change, context);
    consequences = consequencesOf(change, context);
  } catch (error) {
    return { ...review, warnings: [{ kind: "blocked", reason: messageOf(error) }] };
  }
  const { before, after, series } = shown;
  const subject = after ?? before;
  if (!subject) return review;
  const reason = refusalOf(uidOf(change), context.calendarList);
  if (reason) return { ...review, before, after, warnings: [{ kind: "blocked", reason }] };
  review.warnings.push(...consequences);
  if (consequences[0]?.kind === "blocked") return { ...review, before, after };

  const isSelf = (other: Occurrence) =>
    other.uid === subject.uid && (series !== undefined || other.key === subject.key);
  const isLeaving = (other: Occurrence) =>
    leaving.some(({ uid, key }) => uid === other.uid && key === other.key);
  const { calendar, gaps } = watched(context.calendar);
  const around = (range: { start: number; end: number }) => [
    ...calendar
      .between(range, context.zone)
      .occurrences.filter((other) => !isSelf(other) && !isLeaving(other)),
    ...alongside.filter((other) => overlaps(other, range)),
  ];
  const sameDay = around(dayInterval(dayOf(subject.start, context.zone), context.zone));
  review.neighbours = sameDay
    .filter((other) => !other.allDay)
    .slice(0, 48)
    .map(brief);
  const moves =
    change.op === "create" ||
    (change.op === "update" && (change.patch.timing || change.patch.rules));
  if (!after || !moves) return { ...review, before, after };

  const dates = series ? upcoming(series, after.start, DATES_CHECKED, context.zone) : [after];
  const clashesOf = (date: Occurrence) =>
    blocks(date, context)
      ? around(date).filter((other) => blocks(other, context) && overlaps(other, date))
      : [];
  const clashes = dates.map(clashesOf);
  const twin = !after.planned && sameDay.find((other) => sameTitle(other.title, after.title));
  if (twin) review.warnings.push({ kind: "duplicate", with: brief(twin) });
  for (const other of clashes.flat().slice(0, MAX_CLASHES))
    review.warnings.push({ kind: "clash", with: brief(other) });
  const time = context.preferences.reserved?.find(
    (each) =>
      !after.allDay &&
      blocks(after, context) &&
      // Lunch may be booked in the lunch hour.
      !(each.title && holdsWords(after.title, wordsIn(each.title))) &&
      weeklyHours(after, context.zone, each).some((hours) => overlaps(hours, after)),
  );
  if (time) review.warnings.push({ kind: "reserved", time });
  if ((after.allDay ? after.end : after.start + GRACE) <= context.now.epochMilliseconds)
    review.warnings.push({ kind: "past", fix: comingTime(after, context) });
  for (const stale of staleIn(context.calendarList, context.now.epochMilliseconds))
    review.warnings.push({ kind: "stale", ...stale });
  for (const text of gaps()) review.warnings.push({ kind: "gap", text });
  if (!after.allDay && !after.free && !series && !after.planned)
    review.otherTimes = otherTimes(after, isSelf, context).filter(
      ({ start }) => start !== before?.start,
    );
  if (series) {
    review.dates = dates
      .slice(0, DATES_SHOWN)
      .map(({ start }, index) => ({ start, clash: Boolean(clashes[index]?.length) }));
    review.shifts = shiftsOf(series, dates[0] ?? after, context.zone);
  }
  return { ...review, before, after };
}
