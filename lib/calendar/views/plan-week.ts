import { startOfWeek } from "../../time/here";
import { dayInterval, dayOf, HOUR, type Interval, overlaps } from "../../time/zones";
import type { Preferences } from "../storage/preferences";

type Week = Pick<Preferences, "weekStart" | "workStart" | "workEnd"> & { zone: string };

/** The seven days on which a plan is drawn, and where in its day an event stands. */
export function planWeek(planned: Interval[], { zone, weekStart, workStart, workEnd }: Week) {
  const [first, last] = [Math.min, Math.max].map((edge) =>
    dayOf(edge(...planned.map(({ start }) => start)), zone),
  ) as [Temporal.PlainDate, Temporal.PlainDate];
  const week = startOfWeek(first, weekStart);
  // A plan that runs over the week's end is drawn from its first day.
  const from = week.until(last).days < 7 ? week : first;
  const days = Array.from({ length: 7 }, (_, at) => dayInterval(from.add({ days: at }), zone));
  const hours = planned.flatMap(({ start, end }) =>
    days.flatMap((day) =>
      overlaps(day, { start, end }) ? [(start - day.start) / HOUR, (end - day.start) / HOUR] : [],
    ),
  );
  const top = Math.min(Number.parseInt(workStart, 10), ...hours);
  const bottom = Math.max(Number.parseInt(workEnd, 10), ...hours);
  const placed = (day: Interval, { start, end }: Interval) => {
    const [above = 0, below = 0] = [start, end].map((at) =>
      Math.min(100, Math.max(0, (100 * ((at - day.start) / HOUR - top)) / (bottom - top))),
    );
    return { top: `${above}%`, height: `${below - above}%` };
  };
  return { range: dayInterval(from, zone, 7), days, placed };
}
