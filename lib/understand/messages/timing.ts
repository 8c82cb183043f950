import { minutesIn, readArgument } from "../../time/arguments";
import { atTypicalHour, nearestTo } from "../../time/guesses";
import type { TimeContext } from "../../time/here";
import { findPlace, type Place } from "../../time/places";
import { typicalHourOf } from "../../time/typical-hours";
import { type When, windowOf } from "../../time/when";
import { MINUTE } from "../../time/zones";
import type { PageEvent } from "../page-event";
import { bestOf } from "./details";
import type { Label } from "./labels";
import type { Occasion } from "./occasions";
import type { Parts } from "./parts";
import type { Span, Time } from "./reader";
import { seriesOf } from "./series";
import { clockOf } from "./times";
import { zoneIn, zoneOfAddress, zoneOfStop } from "./zones";

// From the words about an event's time to a tool's arguments.

export interface Setting {
  here: TimeContext;
  title: string;
  travels?: boolean;
  /** The hotel's address, for a stay. */
  stay?: string;
  /** The zone that the message's other times are in. */
  place?: Place;
  /** The text uses the 24-hour clock, so "7:30" is in the morning. */
  literal: boolean;
  /** A range may be only the time to choose from, so a length counts beside it. */
  offered?: boolean;
}

/** Anything longer is how long a course or an offer runs. */
const DAY_MINUTES = 1440;
/** Words that parse as a length or a zone need less from the reader. */
const [LEAST_LENGTH, LEAST_ZONE] = [0.35, 0.3];
const wall = (time: Temporal.PlainDateTime) => time.toString({ smallestUnit: "minute" });
const named = (zone: string) => zone.replace(/^[+-]/, "UTC$&");

/** A zone as the text wrote it, so that the card can question "IST" and a reply can say "ET". */
function nameOf(zone: string, written: Place | undefined, home: string) {
  if (written?.zone === zone && findPlace(written.name, home)?.zone === zone) return written.name;
  return zone === home ? undefined : named(zone);
}

/** The day's own words if the card should question them, as it does "03/04". Otherwise its date. */
function dayWords(day: Time | undefined, date: Temporal.PlainDate, here: TimeContext) {
  const doubted = day?.when.doubts.some(({ about }) => about !== "half");
  const again = doubted && day ? readArgument(day.words, here) : undefined;
  return again?.start.toPlainDate().equals(date) ? day?.words : undefined;
}

function clockMeant(clock: Time, { title, literal }: Setting): When {
  const [when, typical] = [clockOf(clock), typicalHourOf(title)];
  if (!literal || !/\d[:：]\d/.test(clock.words))
    return typical ? atTypicalHour(when, typical) : when;
  const other = when.doubts.find(({ about }) => about === "half")?.other;
  const early = other && other.hour < when.start.hour && other.hour > 4;
  const [start, end] = early ? [other, when.end?.subtract({ hours: 12 })] : [when.start, when.end];
  return { ...when, start, end, doubts: [] };
}

/** A span may hold only part of a length, so it is taken as the time parser has it. */
export function lengthOf(parts: Parts, here: TimeContext) {
  const minutesOf = ({ line, at, words }: Span) => {
    const [from, to] = [at - line.offset, at - line.offset + words.length];
    const { tokens, text } = line;
    const within = tokens.filter((token) => token.time && token.from < to && from < token.to);
    const first = tokens.findLast(
      (token) => token.opens && token.from <= (within.at(-1)?.from ?? -1),
    );
    const next = tokens.find(
      (token) => first && token.from > first.from && (token.opens || !token.time),
    );
    return (first && minutesIn(text.slice(first.from, next?.from), here)) ?? minutesIn(words, here);
  };
  const minutes = parts
    .ranked("length")
    .filter(({ score }) => score > LEAST_LENGTH)
    .map(minutesOf)
    .find(Boolean);
  return minutes && minutes < DAY_MINUTES ? minutes : undefined;
}

export const statedZone = (parts: Parts, { now }: TimeContext) =>
  parts
    .ranked("zone")
    .filter(({ score }) => score > LEAST_ZONE)
    .map(({ words }) => zoneIn(words, now.timeZoneId))
    .find(Boolean);

function zonesOf(parts: Parts, { here, stay, travels, place }: Setting) {
  const home = here.now.timeZoneId;
  const ofStop = (label: Label) => {
    const { line, at = 0, words } = bestOf(parts, label) ?? {};
    // The code may stand just after the name.
    const code = /^ ?\(?[A-Z]{3}\b\)?/.exec(
      line?.text.slice(at - line.offset + (words?.length ?? 0)) ?? "",
    );
    return words && zoneOfStop(words + (code?.[0] ?? ""), home);
  };
  const stops = stay ? [zoneOfAddress(stay, home)] : travels ? [ofStop("from"), ofStop("to")] : [];
  const from = stops[0] || statedZone(parts, here) || place?.zone;
  return { from, to: (stops[0] && stops[1]) || undefined };
}

/** The first moment after the start at which the clock of that zone shows this time. */
function nextAt(time: Temporal.PlainTime, start: Temporal.ZonedDateTime, zone: string) {
  const there = start.withTimeZone(zone).toPlainDateTime();
  const end = there.withPlainTime(time);
  return Temporal.PlainDateTime.compare(end, there) > 0 ? end : end.add({ days: 1 });
}

/** A bare weekday that ends something is the first one from its start. */
const dayAfter = (start: Temporal.PlainDateTime, end?: Time) =>
  end?.when.anyWeek
    ? start.add({ days: (end.when.start.dayOfWeek - start.dayOfWeek + 7) % 7 })
    : end?.when.start;

function wholeDays({ day }: Occasion, first: Temporal.PlainDate, parts: Parts, setting: Setting) {
  const { here } = setting;
  const ending = parts
    .times("end")
    .find(({ when }) => when.hasDay)
    ?.when.start.toPlainDate();
  const days = day?.when.end && !day.when.minutes ? day.when.start.until(day.when.end).days : 1;
  const last = ending && first.until(ending).days > 0 ? ending : first.add({ days: days - 1 });
  const words =
    dayWords(day, first, here) ?? [`${first}`, day?.when.part].filter(Boolean).join(" ");
  const part = day?.when.part && readArgument(words, here);
  const [start = 0, end = 0] = [first, last.add({ days: 1 })].map(
    (date) => date.toZonedDateTime(here.now.timeZoneId).epochMilliseconds,
  );
  if (part) return { start: words, span: windowOf(part, here.now.timeZoneId) };
  const timing = { start: `${words} all day`, end: last.equals(first) ? undefined : `${last}` };
  return { ...timing, free: true, span: { start, end } };
}

export function timingOf(
  occasion: Occasion,
  parts: Parts,
  setting: Setting,
): Omit<PageEvent, "title"> {
  const { day, clock } = occasion;
  const { here } = setting;
  const series = seriesOf(parts, day, here);
  const when = clock && clockMeant(clock, setting);
  const date = series?.first ?? (day ?? clock)?.when.start.toPlainDate() ?? here.now.toPlainDate();
  if (!clock || !when) {
    const days = wholeDays(occasion, date, parts, setting);
    const repeat = series?.wordsFor(`${date}`, here.now.timeZoneId);
    const minutes = setting.offered ? lengthOf(parts, here) : undefined;
    return { ...days, ...(repeat && { repeat, end: undefined }), minutes };
  }
  const zones = zonesOf(parts, setting);
  const place = when.place ?? clock.phrase.place;
  // A ticket's "CST" is that of its airport.
  const own = zones.to && place?.others.length ? undefined : place;
  const zone = own?.zone ?? zones.from ?? here.now.timeZoneId;
  const start = date.toPlainDateTime(when.start.toPlainTime());
  const opening = start.toZonedDateTime(zone);

  const counted = when.minutes && when.end?.equals(when.start.add({ minutes: when.minutes }));
  const ranged = counted ? undefined : when.end;
  const ends = series
    ? []
    : parts
        .times("end")
        .filter(({ line }) => (line.section === "quoted") === (clock.line.section === "quoted"));
  // An end before the start's own words is that of an earlier version.
  const endClocks = ends.filter((each) => each.when.hasTime);
  const endClock = endClocks.find(({ at }) => at > clock.at) ?? endClocks[0];
  const endZone = (!zones.to && endClock?.when.place?.zone) || zones.to || zone;
  const endTime = endClock
    ? nearestTo(clockMeant(endClock, setting), start.toPlainTime().add({ hours: 4 })).start
    : ranged;
  const spread =
    !series && day !== clock && day?.when.end && day.when.start.until(day.when.end).days > 1;
  const endDay =
    dayAfter(start, endClock?.when.hasDay ? endClock : ends.find((each) => each.when.hasDay)) ??
    (spread ? day.when.end?.subtract({ days: 1 }) : undefined) ??
    (ranged && !series && when.start.until(ranged).days > 0 ? ranged : undefined);
  const dated = endDay?.withPlainTime((endTime ?? start).toPlainTime());
  const follows =
    dated && dated.toZonedDateTime(endZone).epochMilliseconds > opening.epochMilliseconds;
  const end = follows ? dated : endTime && nextAt(endTime.toPlainTime(), opening, endZone);
  const minutes =
    end && !setting.offered
      ? undefined
      : when.minutes && when.minutes < DAY_MINUTES
        ? when.minutes
        : lengthOf(parts, here);

  const unsure =
    when.doubts.some(({ about }) => about === "half") &&
    !end &&
    (start.hour > 12 || !clock.words.includes(":"));
  const words = series ? undefined : dayWords(day, date, here);
  const time = unsure
    ? `at ${start.hour % 12}:${wall(start).slice(-2)}`
    : start.toLocaleString("en-US", { timeStyle: "short" });
  const undated = !day && !series;
  return {
    start:
      words && day === clock
        ? words
        : words || unsure || undated
          ? `${undated ? "" : (words ?? date)} ${time}`.trim()
          : wall(start),
    end: end && (endZone === zone ? wall(end) : `${wall(end)} ${named(endZone)}`),
    minutes,
    timezone: nameOf(zone, own ?? setting.place, here.now.timeZoneId),
    repeat: series?.wordsFor(`${start}`, zone),
    span: {
      start: opening.epochMilliseconds,
      end:
        end?.toZonedDateTime(endZone).epochMilliseconds ??
        opening.epochMilliseconds + (minutes ?? 0) * MINUTE,
    },
  };
}
