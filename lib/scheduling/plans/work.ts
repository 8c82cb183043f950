import type { CalendarContext } from "../../calendar/context";
import { startOfWeek } from "../../time/here";
import { DAY, dayInterval, dayOf, type Interval, MINUTE } from "../../time/zones";
import { freeTime, openTime, type SlotQuery } from "../slots";
import { EVERY_DAY } from "../working-hours";
import { placed, totalOf, type Work } from "./placing";
import type { Remark } from "./remark";

export type Per = "day" | "week" | "month";

/** How far a deadline is put off in search of room. */
const MAX_DELAY = 28;
const AHEAD = { day: { days: 7 }, week: { weeks: 4 }, month: { months: 1 } };
/** With fewer days left, a week's sessions start next week. */
const LEAST_WEEK = 5;

const within = (free: Interval[], range: Interval) =>
  free
    .map(({ start, end }) => ({
      start: Math.max(start, range.start),
      end: Math.min(end, range.end),
    }))
    .filter(({ start, end }) => end > start);

/** The days over which sessions come round, when the user has named none. */
export function defaultRange(per: Per, { now, zone, weekStart }: CalendarContext): Interval {
  const today = now.toPlainDate();
  const week = startOfWeek(today, weekStart);
  const first =
    per !== "week" ? today : week.add({ weeks: week.until(today).days > 7 - LEAST_WEEK ? 1 : 0 });
  return dayInterval(first, zone, first.until(first.add(AHEAD[per])).days);
}

function periodsIn(range: Interval, per: Per | undefined, zone: string): Interval[] {
  const periods: Interval[] = [];
  for (let start = range.start; start < range.end; ) {
    const next = per && dayOf(start, zone).add({ [`${per}s`]: 1 });
    const end = next ? Math.min(range.end, dayInterval(next, zone).start) : range.end;
    periods.push({ start, end });
    start = end;
  }
  return periods;
}

const NAMES = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** The hours and days of each week, in words that `searchFor` reads back. */
function weeklyWords({ days, from, to }: SlotQuery["weekly"] = {}) {
  const others = EVERY_DAY.filter((day) => days && !days.includes(day)).map(
    (day) => ` except ${NAMES[day - 1]}`,
  );
  return [from && to && `daily ${from}-${to}`, days && `any day${others.join("")}`]
    .filter(Boolean)
    .join(", ");
}

/** The earliest day with which it all fits, and longer days if those would do instead. */
function waysToFit(query: SlotQuery, work: Work, context: CalendarContext) {
  const { zone, preferences } = context;
  const { range } = query;
  const fits = (free: Interval[]) => totalOf(placed(free, work)) >= work.total;
  const [first, last] = [dayOf(range.start, zone), dayOf(range.end - 1, zone)];
  const words = (until: Temporal.PlainDate, weekly: SlotQuery["weekly"]) =>
    [`${first} to ${until}`, weeklyWords(weekly)].filter(Boolean).join(", ");
  const ways: { when: string; by?: number }[] = [];
  // A week at a time, as the answer is usually near.
  for (let days = 0, free: Interval[] = []; days <= MAX_DELAY && !ways.length; days++) {
    const { start, end } = dayInterval(last.add({ days }), zone);
    if (days % 7 === 0)
      free = freeTime(
        { ...query, hours: "working", range: { ...range, end: end + 7 * DAY } },
        context,
      );
    if (fits(within(free, { ...range, end })))
      ways.push({ when: words(last.add({ days }), query.weekly), by: start });
  }
  const weekly = { days: EVERY_DAY, from: preferences.workStart, to: "22:00" };
  if (!query.weekly && query.hours !== "any" && fits(freeTime({ ...query, weekly }, context)))
    ways.push({ when: words(last, weekly) });
  return ways;
}

/** Blocks for the work, which with `per` is that of each day, week or month. Each says when its period ends. */
export function planWork(
  query: SlotQuery,
  work: Work,
  per: Per | undefined,
  context: CalendarContext,
) {
  const free = freeTime(query, context);
  // A day with no working time at all owes no session.
  const periods = periodsIn(query.range, per, context.zone).filter(
    (period) =>
      per !== "day" ||
      within(openTime(query, context), period).some(
        ({ end }) => end > context.now.epochMilliseconds,
      ),
  );
  const blocks = periods.flatMap((period) =>
    placed(within(free, period), work).map((block) => ({
      ...block,
      from: period.start,
      by: period.end,
    })),
  );
  const minutes = (Math.max(1, periods.length) * work.total - totalOf(blocks)) / MINUTE;
  const remarks: Remark[] = per ? [{ kind: "until", end: query.range.end }] : [];
  if (minutes > 0)
    remarks.push({
      kind: "short",
      minutes,
      ways: per || query.busy ? undefined : waysToFit(query, work, context),
    });
  return { blocks, remarks };
}
