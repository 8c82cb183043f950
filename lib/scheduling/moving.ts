import { Problem } from "../base/problem";
import { t } from "../base/translate";
import type { Occurrence } from "../calendar/event";
import { checked, intervalOf, startingAt } from "../calendar/timing";
import { nearestTo } from "../time/guesses";
import { PART_HOURS } from "../time/phrases/resolve-clock";
import type { When } from "../time/when";
import { MINUTE, parseWall, printWall, zoned } from "../time/zones";

/** "Friday" is the coming one, or that of the event's own week if that is nearer to the event. */
function inNearerWeek(when: When, old: Temporal.PlainDateTime, now: Temporal.ZonedDateTime): When {
  const [day, from] = [when.start.toPlainDate(), old.toPlainDate()];
  const own = from.add({ days: day.dayOfWeek - from.dayOfWeek });
  const apart = (other: Temporal.PlainDate) => Math.abs(from.until(other).days);
  const days = day.until(own).days;
  if (!when.anyWeek || days <= 0 || apart(own) >= apart(day)) return when;
  const halves = when.doubts.filter(({ about }) => about === "half");
  const coming = day.equals(now.toPlainDate())
    ? []
    : [{ about: "week" as const, other: when.start }];
  return {
    ...when,
    start: when.start.add({ days }),
    end: when.end?.add({ days }),
    doubts: [
      ...coming,
      ...halves.map(({ about, other }) => ({ about, other: other.add({ days }) })),
    ],
  };
}

/** What the words leave out of a move stays: the day in "to 4pm", the time in "to Friday". */
export function completed(
  said: When,
  moving: Occurrence,
  zone: string,
  now: Temporal.ZonedDateTime,
): When {
  const old = zoned(moving.start, zone).toPlainDateTime();
  const dated = inNearerWeek(said, old, now);
  const near = moving.allDay ? dated : nearestTo(dated, old.toPlainTime());
  // Nobody who moves 6 pm to "6:30" means the morning.
  const apart = Math.abs(near.start.toPlainTime().since(old.toPlainTime()).total("hours"));
  const doubts = near.doubts.filter(({ about }) => about !== "half" || moving.allDay || apart > 2);
  const when = { ...near, doubts };
  // "Friday evening" keeps the time of an event that is in the evening already.
  const [from, to] = when.part && when.hasDay ? PART_HOURS[when.part] : [0, when.part ? 0 : 24];
  const elsewhere = !when.start.toPlainDate().equals(old.toPlainDate()) || !when.part;
  const keepsTime =
    !when.hasTime && !moving.allDay && elsewhere && from <= old.hour && old.hour < to;
  if (when.hasDay && !keepsTime) return when;
  const days = when.start.toPlainDate().until(old.toPlainDate());
  // A week or a month names no day, so the weekday stays too.
  const isPeriod = when.end && when.start.until(when.end).days >= 7;
  const weekday = { days: isPeriod ? (old.dayOfWeek - when.start.dayOfWeek + 7) % 7 : 0 };
  const fill = (time: Temporal.PlainDateTime) =>
    keepsTime ? time.add(weekday).withPlainTime(old.toPlainTime()) : time.add(days);
  return {
    ...when,
    start: fill(when.start),
    end: when.end && !keepsTime ? fill(when.end) : undefined,
    hasDay: true,
    hasTime: when.hasTime || keepsTime,
    doubts: when.doubts.map(({ about, other }) => ({ about, other: fill(other) })),
  };
}

/** Whole days keep the clock time across a clock change; anything else is elapsed time. */
export function shifted(event: Occurrence, minutes: number, home: string): Occurrence {
  if (event.allDay && minutes % 1440)
    throw new Problem(t`An all-day event moves by whole days. A day is 1440 minutes.`);
  checked(Math.abs(minutes) * 60);
  const timing =
    minutes % 1440
      ? startingAt(event.timing, event.start + Math.round(minutes) * MINUTE, home)
      : {
          ...event.timing,
          start: printWall(parseWall(event.timing.start) + minutes * MINUTE, event.allDay),
        };
  return { ...event, timing, ...intervalOf(timing, home) };
}
