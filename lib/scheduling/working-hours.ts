import type { Weekly } from "../calendar/storage/memory";
import type { Preferences } from "../calendar/storage/preferences";
import { DAY, dayInterval, dayOf, HOUR, type Interval, overlaps } from "../time/zones";

type WorkingWeek = Pick<Preferences, "workDays" | "workStart" | "workEnd">;

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

export function weeklyHours(range: Interval, zone: string, { days, from, to }: Weekly): Interval[] {
  const hours: Interval[] = [];
  const at = (day: Temporal.PlainDate, plainTime: string) =>
    day.toZonedDateTime({ timeZone: zone, plainTime }).epochMilliseconds;
  // From the day before, for a shift that runs past midnight.
  for (
    let day = dayOf(range.start - DAY, zone);
    at(day, from) < range.end;
    day = day.add({ days: 1 })
  )
    if (days.includes(day.dayOfWeek))
      hours.push({ start: at(day, from), end: at(day.add({ days: to <= from ? 1 : 0 }), to) });
  return hours;
}

/** @param named takes the place of the working days or hours. */
export const workingHours = (
  range: Interval,
  zone: string,
  { workDays, workStart, workEnd }: WorkingWeek,
  anyDay: boolean,
  named: Partial<Weekly> = {},
) =>
  weeklyHours(range, zone, {
    days: named.days ?? (anyDay ? EVERY_DAY : workDays),
    from: named.from ?? workStart,
    to: named.to ?? workEnd,
  });

/** What is left of a range between one working day and the next. */
export function outsideWork(range: Interval, week: WorkingWeek & { zone: string }): Interval[] {
  const hours = workingHours(range, week.zone, week, false);
  return [range.start, ...hours.map(({ end }) => end)]
    .map((start, at) => ({ start, end: hours[at]?.start ?? range.end }))
    .filter(({ start, end }) => end > start);
}

const TICKS = [3, 9, 15, 21];

/** The first slot's day at home, `zones[0]`, with everything in it as shares of its width. */
export function workdaysBeside(
  slots: Interval[],
  range: Interval,
  zones: string[],
  week: WorkingWeek,
) {
  const [home = "UTC"] = zones;
  const day = dayInterval(dayOf(slots[0]?.start ?? range.start, home), home);
  const share = (length: number) => `${(100 * length) / (day.end - day.start)}%`;
  const drawn = (spans: Interval[]) =>
    spans
      .filter((span) => overlaps(span, day))
      .map(({ start, end }) => ({ start: Math.max(start, day.start), end: Math.min(end, day.end) }))
      .map(({ start, end }) => ({ left: share(start - day.start), width: share(end - start) }));
  return {
    day: day.start,
    ticks: TICKS.map((hours) => ({ at: day.start + hours * HOUR, left: share(hours * HOUR) })),
    rows: zones.map((zone) => ({ zone, hours: drawn(workingHours(day, zone, week, true)) })),
    marks: drawn(slots),
  };
}
