import { Problem } from "../base/problem";
import { t } from "../base/translate";
import { dayPointedAt } from "../time/anaphora";
import { whenArgument } from "../time/arguments";
import type { TimeContext } from "../time/here";
import { MINUTE, zoned } from "../time/zones";

const LONGEST_NIGHT = 16 * 60 * MINUTE;

/** The end is read from the start's day, so that "4pm" or "Sunday" follows it. */
export function endOf(said: string, start: Temporal.ZonedDateTime, context: TimeContext): number {
  // "8am the next morning" counts from the start.
  const pointed = dayPointedAt(said, start.toPlainDate());
  const later = pointed && start.toPlainDate().until(pointed.day).sign > 0;
  const text = later ? `${pointed.day} ${pointed.rest}` : said;
  const when = whenArgument(text, { ...context, now: start }, true);
  if (!when.hasDay && !when.hasTime && when.minutes)
    return start.epochMilliseconds + when.minutes * MINUTE;
  // "Tomorrow" still counts from today.
  const relative = /today|tonight|tomorrow|next|\bin\b|[今明后下]/i.test(text)
    ? whenArgument(text, context)
    : when;
  const readings = [
    relative.start,
    ...relative.doubts.filter(({ about }) => about === "half").map(({ other }) => other),
  ];
  // With no day, each reading may fall on the start's own.
  const sameDay = relative.hasDay
    ? []
    : readings.map((time) => start.toPlainDate().toPlainDateTime(time.toPlainTime()));
  const times = relative.hasTime
    ? [...readings, ...sameDay]
    : [relative.start.withPlainTime(start.toPlainTime())];
  const instants = times.map(
    (time) => time.toZonedDateTime(relative.place?.zone ?? start.timeZoneId).epochMilliseconds,
  );
  const [end = instants[0] ?? 0] = instants
    .filter((instant) => instant > start.epochMilliseconds)
    .sort((a, b) => a - b);
  // "22:00 to 01:00" runs overnight, but "15:00 to 14:00" is a slip.
  const slipped =
    !when.hasDay &&
    end - start.epochMilliseconds > LONGEST_NIGHT &&
    zoned(end, start.timeZoneId).day !== start.day;
  if (slipped) throw new Problem(t`The end is before the start.`);
  return end;
}
