import type { Preferences } from "../calendar/storage/preferences";
import { DAY, dayInterval, dayOf, HOUR, type Interval, overlaps } from "../time/zones";

type WorkingWeek = Pick<Preferences, "workDays" | "workStart" | "workEnd">;

export function workingHours(
  range: Interval,
  zone: string,
  preferences: WorkingWeek,
  anyDay: boolean,
): Interval[] {
  const { workDays, workStart, workEnd } = preferences;
  const hours: Interval[] = [];
  const at = (day: Temporal.PlainDate, plainTime: string) =>
    day.toZonedDateTime({ timeZone: zone, plainTime }).epochMilliseconds;
  // From the day before, for a shift that runs past midnight.
  for (
    let day = dayOf(range.start - DAY, zone);
    at(day, workStart) < range.end;
    day = day.add({ days: 1 })
  ) {
    const end = at(day.add({ days: workEnd <= workStart ? 1 : 0 }), workEnd);
    if (anyDay || workDays.includes(day.dayOfWeek)) hours.push({ start: at(day, workStart), end });
  }
  return hours;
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
