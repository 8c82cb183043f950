import { localIso, type Span } from "../../time/format";
import { startOfWeek } from "../../time/here";
import { DAY, dayInterval, HOUR, MINUTE, parseWall, printWall, zoned } from "../../time/zones";
import type { Draft } from "../editing/draft";
import type { Occurrence } from "../event";
import type { Preferences } from "../storage/preferences";

// The date arithmetic of the Calendar tab.

export type Layout = "Agenda" | "Day" | "Week" | "Month";
export const AGENDA_DAYS = 30;

export const firstDayOf = (layout: Layout, day: Temporal.PlainDate, weekStart: number) =>
  layout === "Agenda" || layout === "Day"
    ? day
    : startOfWeek(layout === "Week" ? day : day.with({ day: 1 }), weekStart);

export const rangeOf = (
  layout: Layout,
  first: Temporal.PlainDate,
  zone: string,
  agendaDays: number,
) => dayInterval(first, zone, { Agenda: agendaDays, Day: 1, Week: 7, Month: 42 }[layout]);

export const stepped = (layout: Layout, day: Temporal.PlainDate, steps: number) =>
  day.add(layout === "Month" ? { months: steps } : { days: steps * (layout === "Day" ? 1 : 7) });

/** Six whole weeks, so that the picker keeps its height. */
export function monthGrid(month: Temporal.PlainDate, weekStart: number): Temporal.PlainDate[] {
  const first = startOfWeek(month.with({ day: 1 }), weekStart);
  return Array.from({ length: 42 }, (_, days) => first.add({ days }));
}

/** An event on the home clock, which is all that the grid knows of. Dates alone make it all-day. */
export interface Walls {
  start: string;
  end: string;
}

export function wallsOf({ start, end, allDay }: Span, home: string): Walls {
  const wall = (instant: number) => localIso(instant, home, allDay) + (allDay ? "" : ":00");
  return { start: wall(start), end: wall(end) };
}

const [EMPTY_DAY, WIDEST_DAY] = [0.6, 3];

/** Each day's share of a narrow week: as many events as stand side by side in it. */
export const dayWidths = (events: Span[], first: Temporal.PlainDate, zone: string) =>
  Array.from({ length: 7 }, (_, days) => {
    const day = dayInterval(first.add({ days }), zone);
    const own = events.filter(({ start, end }) => start < day.end && day.start < end);
    const edges = own
      .flatMap(({ start, end, allDay }) =>
        allDay
          ? []
          : [
              { at: start, step: 1 },
              { at: end, step: -1 },
            ],
      )
      .sort((a, b) => a.at - b.at || a.step - b.step);
    let [open, most] = [0, own.length ? 1 : EMPTY_DAY];
    for (const { step } of edges) {
      open += step;
      most = Math.max(most, open);
    }
    return Math.min(most, WIDEST_DAY);
  });

/** With its start and its end each moved by so many milliseconds on the home clock. */
export function shifted(event: Occurrence, home: string, startBy: number, endBy: number): Walls {
  const move = (wall: string, by: number) => printWall(parseWall(wall) + by, event.allDay);
  const { start, end } = wallsOf(event, home);
  return { start: move(start, startBy), end: move(end, endBy) };
}

/** Moved or stretched by key. An all-day event goes by days alone. */
export function nudged(
  event: Occurrence,
  home: string,
  minutes: number,
  endOnly: boolean,
): Walls | undefined {
  if (event.allDay && minutes % 1440) return undefined;
  const moved = shifted(event, home, endOnly ? 0 : minutes * MINUTE, minutes * MINUTE);
  return endOnly && moved.end <= moved.start ? undefined : moved;
}

/** The next full hour today, or the start of work on another day. */
export function defaultStart(
  day: Temporal.PlainDate,
  now: number,
  zone: string,
  workStart: string,
) {
  const isToday = zoned(now, zone).toPlainDate().equals(day);
  return isToday ? `${localIso(now + HOUR, zone).slice(0, 14)}00:00` : `${day}T${workStart}:00`;
}

/** A new event's form. With no end, it has the default length. */
export function blankDraft(
  { start, end }: { start: string; end?: string },
  { zone, minutes, reminder }: Pick<Preferences, "minutes" | "reminder"> & { zone: string },
): Draft {
  const allDay = start.length === 10;
  const lastDay = printWall(end ? parseWall(end) - DAY : parseWall(start), true);
  const last = end ?? printWall(parseWall(start) + minutes * MINUTE);
  return {
    title: "",
    allDay,
    start: allDay ? `${start}T09:00` : start.slice(0, 16),
    end: allDay ? `${lastDay}T10:00` : last.slice(0, 16),
    zone,
    repeat: "",
    people: "",
    location: "",
    notes: "",
    free: false,
    reminder: allDay ? null : reminder,
  };
}

export const nameOf = ({ uid, key }: Pick<Occurrence, "uid" | "key">) => `${uid} ${key ?? ""}`;
