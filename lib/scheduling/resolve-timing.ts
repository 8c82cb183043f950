import { Problem } from "../base/problem";
import type { CalendarContext } from "../calendar/context";
import type { Occurrence, Timing } from "../calendar/event";
import { checked, intervalOf, startingAt, timingOf } from "../calendar/timing";
import { placeArgument, whenArgument } from "../time/arguments";
import { localIso } from "../time/format";
import { atTypicalHour } from "../time/guesses";
import type { Place } from "../time/places";
import type { When } from "../time/when";
import { clockChangeAt, DAY, type Interval, offsetsOf, parseWall } from "../time/zones";
import { endOf } from "./end-time";
import { anchorIn } from "./finding/anchors";
import { completed } from "./moving";
import type { Note } from "./note";
import { optionOf } from "./review";
import { atUsualHours, searchOf } from "./search";
import { offeredSlots } from "./slots";

/** When an event should be, in a tool's arguments. */
export interface TimeArguments {
  start: string;
  end?: string;
  minutes?: number;
  timezone?: string;
  /** With a day and no time, look for a free slot instead of taking the whole day. */
  needsHour?: boolean;
  /** The length when none is given, in place of the user's default. */
  defaultMinutes?: number;
  /** The hour that the title suggests, such as 19 for dinner. */
  typicalHour?: number;
  /** Other people's busy times, which a free slot avoids. */
  busy?: Interval[];
  /** Where they are, whose working hours a free slot keeps to. */
  zones?: string[];
}

export interface ResolvedTiming {
  timing: Timing;
  notes: Note[];
}

const FREE_SLOT =
  /\b(?:(?:my|the|a) )?(?:(?:first|next|earliest|any) )?(?:free|available|open)(?: (?:time )?slot| time)?\b|(?:第一个|最早的?)?(?:空闲|有空)的?(?:时段|时间|时候)?/i;
export const asksForSlot = (start: string) => FREE_SLOT.test(start);
const ALL_DAY = /\b(?:all|(?:the )?whole)[- ]day\b|全天|一?整天/i;
const wallOf = (time: Temporal.PlainDateTime) => time.toString({ smallestUnit: "second" });
const isOffset = (zone: string) => /^(?:[+-]|UTC$)/.test(zone);

function wholeDays(
  when: When,
  input: TimeArguments,
  context: CalendarContext,
  moving?: Occurrence,
): ResolvedTiming {
  const first = when.start.toPlainDate();
  const spanned = first.until(when.end?.toPlainDate() ?? first).days;
  const lastDay = input.end && endOf(input.end, first.toZonedDateTime("UTC"), context);
  let days = spanned > 1 ? spanned : (moving?.allDay && moving.timing.days) || 1;
  if (lastDay)
    days = Math.floor(checked((lastDay - parseWall(first.toString())) / 1000) / 86_400) + 1;
  else if (input.minutes ?? when.minutes)
    days = Math.ceil((input.minutes ?? when.minutes ?? 0) / 1440);
  const on = (day: Temporal.PlainDate) => ({
    start: day.toString(),
    days: checked(days * 86_400) / 86_400,
  });
  const notes = when.doubts.map(
    ({ about, other }): Note => ({
      kind: "doubt",
      about,
      other: optionOf(on(other.toPlainDate()), context.zone),
    }),
  );
  return { timing: on(first), notes };
}

function freeSlot(
  when: When | undefined,
  minutes: number,
  context: CalendarContext,
  moving?: Occurrence,
  { busy, zones, typicalHour }: Partial<TimeArguments> = {},
): ResolvedTiming {
  const ignore = (other: Occurrence) => other.uid === moving?.uid && other.key === moving.key;
  const hour = when?.hasTime || when?.part ? undefined : typicalHour;
  const [slot] = offeredSlots(
    { ...atUsualHours(searchOf(when, context), hour), ignore, busy, zones },
    minutes,
    1,
    context,
  ).slots;
  if (!slot)
    throw new Problem(
      `There is no free slot of ${minutes} minutes then. Ask the user for another day or time.`,
      "no-slot",
    );
  return { timing: timingOf(slot, context.zone), notes: [] };
}

function atTime(
  when: When,
  input: TimeArguments,
  place: Place | undefined,
  seconds: number,
  context: CalendarContext,
): ResolvedTiming {
  const zone = place?.zone ?? context.zone;
  const at = (time: Temporal.PlainDateTime, where = zone): Timing => {
    const instant = time.toZonedDateTime(where).epochMilliseconds;
    // An ISO offset fixes the instant, but a series needs a real zone to follow.
    const named = input.timezone ? placeArgument(input.timezone, context).zone : context.zone;
    const kept =
      isOffset(where) && offsetsOf(named)(instant) === offsetsOf(where)(instant) ? named : where;
    return timingOf({ start: instant, end: instant + seconds * 1000 }, kept);
  };
  const timing = at(when.start);
  // Nobody means a meeting at 2 in the morning.
  const [earliest, latest] = input.needsHour ? [7, 21] : [5, 22];
  const notes = when.doubts
    .filter(
      ({ about, other }) => about !== "half" || (other.hour >= earliest && other.hour <= latest),
    )
    .map(
      ({ about, other }): Note => ({
        kind: "doubt",
        about,
        other: optionOf(at(other), context.zone),
      }),
    );
  if (place && (place.others.length || /^[A-Z]{3,4}$/i.test(place.name)) && !isOffset(zone)) {
    const others = place.others
      .slice(0, 4)
      .map((other) => optionOf(at(when.start, other), context.zone));
    notes.push({ kind: "zone", name: place.name, zone, others });
  }
  const change = clockChangeAt(parseWall(wallOf(when.start)), offsetsOf(zone));
  if (change === "skipped")
    notes.push({ kind: "skipped", written: wallOf(when.start).slice(11, 16) });
  if (change === "repeated") {
    const later = when.start.toZonedDateTime(zone, { disambiguation: "later" }).epochMilliseconds;
    notes.push({
      kind: "repeated",
      other: optionOf(startingAt(timing, later, context.zone), context.zone),
    });
  }
  return { timing, notes };
}

function secondsOf(
  when: When | undefined,
  input: TimeArguments,
  zone: string,
  context: CalendarContext,
): number | undefined {
  const start = when?.hasTime ? when.start.toZonedDateTime(zone) : undefined;
  if (start && input.end)
    return checked((endOf(input.end, start, context) - start.epochMilliseconds) / 1000);
  if (start && when?.end && !when.minutes)
    return checked(
      (when.end.toZonedDateTime(zone).epochMilliseconds - start.epochMilliseconds) / 1000,
    );
  const minutes = input.minutes ?? when?.minutes;
  return minutes === undefined ? undefined : checked(Math.round(minutes * 60));
}

/** Turns a call's time arguments into a timing. `moving` is the occurrence that it is for, if one exists. */
export function resolveTiming(
  input: TimeArguments,
  context: CalendarContext,
  moving?: Occurrence,
): ResolvedTiming {
  const anySlot = asksForSlot(input.start);
  const wholeDay = ALL_DAY.test(input.start);
  const said = input.start.replace(FREE_SLOT, "").replace(ALL_DAY, "").trim();
  const anchor = anchorIn(said, context);
  const sameDay = wholeDay && moving ? localIso(moving.start, context.zone, true) : "";
  const words = (anchor && (anySlot ? anchor.range : anchor.start)) ?? (said || sameDay);
  const named = input.timezone && !anchor ? placeArgument(input.timezone, context) : undefined;
  const there = { ...context, now: context.now.withTimeZone(named?.zone ?? context.zone) };
  let when = words ? whenArgument(words, there) : undefined;
  const where = when?.place ?? named;
  const zone = where?.zone ?? context.zone;
  const vague = !when?.hasTime;
  if (when && moving && !anySlot && !wholeDay) when = completed(when, moving, zone, context.now);
  else if (when && input.typicalHour && !anySlot && !wholeDay)
    when = atTypicalHour(when, input.typicalHour);

  // For a slot of some length, a range is only where to look.
  const given = secondsOf(anySlot && input.minutes ? undefined : when, input, zone, there);
  const kept = moving && !moving.allDay ? (moving.end - moving.start) / 1000 : undefined;
  const seconds = given ?? kept ?? (input.defaultMinutes ?? context.preferences.minutes) * 60;
  if (when && anchor?.ends && !anySlot) when = { ...when, start: when.start.subtract({ seconds }) };
  const short = given !== undefined && given < DAY / 1000;
  const counted: Note[] = anchor
    ? [{ kind: "anchor", title: anchor.event.title, start: anchor.event.start }]
    : [];
  const takesDays = wholeDay || !(when?.part || short || (input.needsHour && !input.end));
  if (when && !when.hasTime && !anySlot && takesDays) {
    const days = wholeDays(when, input, context, moving);
    return { ...days, notes: [...counted, ...days.notes] };
  }

  const resolved =
    when?.hasTime && !anySlot
      ? atTime(when, input, where, seconds, context)
      : freeSlot(when, Math.max(5, seconds / 60), context, moving, input);
  resolved.notes.unshift(...counted);
  if (!anySlot && (moving ? !when?.hasTime : vague))
    resolved.notes.push({ kind: "assumed", what: "time" });
  if (when && !when.hasDay) resolved.notes.push({ kind: "assumed", what: "day" });
  if ((given ?? kept ?? input.defaultMinutes) === undefined)
    resolved.notes.push({ kind: "assumed", what: "length" });
  // A move names a time at home, but the event keeps following its own zone.
  if (moving && !moving.allDay && !where)
    resolved.timing = startingAt(
      { ...moving.timing, days: undefined, seconds },
      intervalOf(resolved.timing, context.zone).start,
      context.zone,
    );
  return resolved;
}
