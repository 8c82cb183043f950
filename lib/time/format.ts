import { LANGUAGE, t } from "../base/translate";
import { DAY, HOUR, type Interval, MINUTE, offsetsOf, printWall, toWall } from "./zones";

export interface TimeFormat {
  zone: string;
  locale: string;
  /** Left out, the locale decides. */
  hour12?: boolean;
}

export type Span = Interval & { allDay?: boolean };

const formats = new Map<string, Intl.DateTimeFormat>();

/** Formats the wall clock as UTC, so that fixed offsets work as zones too. */
export function formatWith(
  instant: number,
  style: TimeFormat,
  options: Intl.DateTimeFormatOptions,
) {
  const key = style.locale + JSON.stringify(options);
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(style.locale, { ...options, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(toWall(instant, offsetsOf(style.zone))).replace(/\s/g, " ");
}

export function formatTime(instant: number, style: TimeFormat): string {
  if (style.hour12 === undefined) return formatWith(instant, style, { timeStyle: "short" });
  return formatWith(instant, style, {
    timeStyle: "short",
    hourCycle: style.hour12 ? "h12" : "h23",
  });
}

export function formatDay(instant: number, style: TimeFormat, withYear = false): string {
  const year = withYear ? "numeric" : undefined;
  return formatWith(instant, style, { weekday: "short", day: "numeric", month: "short", year });
}

const dayNumber = (instant: number, zone: string) =>
  Math.floor(toWall(instant, offsetsOf(zone)) / DAY);

/** Calendar days from one clock's date to another's. */
export const dayShift = (a: number, aZone: string, b: number, bZone: string) =>
  dayNumber(b, bZone) - dayNumber(a, aZone);

/** An event that ends at midnight does not reach the next day. */
export const spansDays = ({ start, end }: Interval, zone: string) =>
  dayShift(start, zone, Math.max(start, end - 1), zone) > 0;

export function formatTimes({ start, end }: Interval, style: TimeFormat): string {
  const from = formatTime(start, style);
  return end === start ? from : `${from}–${formatTime(end, style)}`;
}

/** "Thu 21 Jan 2027 · 15:00–15:30", or the days alone for an all-day span. */
export function formatSpan(span: Span, style: TimeFormat, withYear = true): string {
  const day = (instant: number) => formatDay(instant, style, withYear);
  const moment = (instant: number) => `${day(instant)} ${formatTime(instant, style)}`;
  if (!spansDays(span, style.zone))
    return span.allDay ? day(span.start) : `${day(span.start)} · ${formatTimes(span, style)}`;
  if (span.allDay) return `${day(span.start)} – ${day(span.end - 1)}`;
  return `${moment(span.start)} – ${moment(span.end)}`;
}

/** A stretch that was searched: days alone when it runs from midnight to midnight. */
export function formatRange(range: Interval, style: TimeFormat, withYear = true): string {
  const atMidnight = (instant: number) => toWall(instant, offsetsOf(style.zone)) % DAY === 0;
  return formatSpan(
    { ...range, allDay: atMidnight(range.start) && atMidnight(range.end) },
    style,
    withYear,
  );
}

/** `2027-01-21T15:00` in a zone, which every time argument accepts. */
export const localIso = (instant: number, zone: string, dateOnly = false) =>
  printWall(toWall(instant, offsetsOf(zone)), dateOnly).slice(0, 16);

/** "UTC+5:30". */
export function formatOffset(instant: number, zone: string): string {
  const minutes = Math.round(offsetsOf(zone)(instant) / MINUTE);
  const rest = Math.abs(minutes) % 60;
  const hours = Math.floor(Math.abs(minutes) / 60);
  return `UTC${minutes < 0 ? "-" : "+"}${hours}${rest ? `:${String(rest).padStart(2, "0")}` : ""}`;
}

/** "America/New_York" is "New York", or in Chinese 北美东部. */
export function zoneName(zone: string, locale = LANGUAGE): string {
  if (/^[+-]/.test(zone)) return formatOffset(0, zone);
  const city = zone.split("/").at(-1)?.replaceAll("_", " ") ?? zone;
  if (!locale.startsWith("zh") || !zone.includes("/")) return city;
  try {
    // Browsers leave out the Chinese names of cities, but have those of countries and regions.
    const names = (["shortGeneric", "longGeneric"] as const).map(
      (timeZoneName) =>
        new Intl.DateTimeFormat(locale, { timeZone: zone, timeZoneName })
          .formatToParts(Date.UTC(2027, 0))
          .find(({ type }) => type === "timeZoneName")?.value,
    );
    return (
      names.map((name) => /^(\p{sc=Han}+?)(?:标准)?时间$/u.exec(name ?? "")?.[1]).find(Boolean) ??
      city
    );
  } catch {
    // A file may define a zone of its own.
    return city;
  }
}

/** "9 AM" or "09", for an axis. */
export function formatHour(instant: number, style: TimeFormat): string {
  const hourCycle = style.hour12 === undefined ? undefined : style.hour12 ? "h12" : "h23";
  return formatWith(instant, style, { hour: "numeric", hourCycle });
}

/** "09:00 in New York", with the weekday when it is another day there. */
export function formatElsewhere(instant: number, zone: string, home: TimeFormat): string {
  const there = { ...home, zone };
  const day = dayShift(instant, home.zone, instant, zone)
    ? `${formatWith(instant, there, { weekday: "short" })} `
    : "";
  return t`${day}${formatTime(instant, there)} in ${zoneName(zone)}`;
}

const NEAR_DAYS = [t`Yesterday`, t`Today`, t`Tomorrow`];

/** "Today" or "Tomorrow", or the year when it is not this one. */
export function formatRelativeDay(instant: number, now: number, zone: string): string {
  const year = (at: number) => localIso(at, zone).slice(0, 4);
  return (
    NEAR_DAYS[dayShift(now, zone, instant, zone) + 1] ??
    (year(instant) === year(now) ? "" : year(instant))
  );
}

/** "In 25 minutes", "in 3 hours" or "in 2 days". */
export function formatWait(left: number, locale: string) {
  const [count, unit] =
    left < 90 * MINUTE
      ? [left / MINUTE, "minute" as const]
      : left < 36 * HOUR
        ? [left / HOUR, "hour" as const]
        : [left / DAY, "day" as const];
  return new Intl.RelativeTimeFormat(locale).format(Math.max(1, Math.round(count)), unit);
}
