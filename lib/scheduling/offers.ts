import type { CalendarContext } from "../calendar/context";
import type { Timing } from "../calendar/event";
import { intervalOf } from "../calendar/timing";
import { zoneName } from "../time/format";
import type { TimeContext } from "../time/here";
import { WEEKDAY } from "../time/phrases/en-days";
import { isMoment, readWhen, readWhens, wordsOf } from "../time/when";
import { overlaps } from "../time/zones";
import type { Note } from "./note";
import { blocks } from "./slots";

const OR = new RegExp(`,? or |或者?|还是|(?<=${WEEKDAY})/(?=${WEEKDAY})`, "i");

/** "Tue 3pm or 4pm, or Wed 10am ET" as three phrases that each stand alone. */
export function alternativesIn(text: string, here: TimeContext): string[] {
  const sides = text.split(OR).map((side) => side.replace(/^(?=\d{1,2}$)/, "at "));
  const pieces = sides.flatMap((side) =>
    readWhens(side, here, true)
      .filter(isMoment)
      .map((when) => ({ when, words: wordsOf(side, when) })),
  );
  if (pieces.length < 2 || sides.length < 2) return [text];
  const zone = pieces.find(({ when }) => when.place)?.when.place?.name;
  return pieces.map(({ when, words }, at) => {
    const dated =
      pieces.slice(0, at).findLast((other) => other.when.hasDay) ??
      pieces.find((other) => other.when.hasDay);
    const timed = pieces.find((other) => other.when.hasTime);
    const day = !when.hasDay && dated?.when.start.toPlainDate();
    const time = !when.hasTime && !when.part && timed?.when.start.toPlainTime();
    return [day, words, time, !when.place && zone].filter(Boolean).join(" ");
  });
}

export function isFree(timing: Timing, context: CalendarContext): boolean {
  const { calendar, zone, now } = context;
  const span = intervalOf(timing, zone);
  return (
    span.start >= now.epochMilliseconds &&
    !calendar
      .between(span, zone)
      .occurrences.some((other) => blocks(other, context) && overlaps(other, span))
  );
}

export function offerNote(words: string, timing: Timing, context: CalendarContext): Note {
  const zone = timing.zone ?? context.zone;
  const written =
    readWhen(words, context)?.place?.name.replace(/^.*\/.*$/, "") ||
    (zone === context.zone ? "" : zoneName(zone, "en"));
  return {
    kind: "offer",
    start: intervalOf(timing, context.zone).start,
    zone,
    name: written,
  };
}
