import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { looseWhen } from "../../time/arguments";
import { HAN_NUMBER, NUMBER_WORD, placeInList, readNumber } from "../../time/phrases/numbers";
import { type When, windowOf } from "../../time/when";
import { zoned } from "../../time/zones";
import { among } from "./find-event";

const RUN = new RegExp(
  `(?:(first |top |前面?)|last |[后後]面?)(\\d+|${NUMBER_WORD}|${HAN_NUMBER})`,
  "i",
);

/** "The first three" or "the second" as places in a list. */
function placesIn(words: string, length: number): number[] {
  const [, fromTop, count] = RUN.exec(words) ?? [];
  const all = Array.from({ length }, (_, at) => at);
  if (count) return fromTop ? all.slice(0, readNumber(count)) : all.slice(-readNumber(count));
  return words.split(/,| and |[和、]/).flatMap((part) => placeInList(part, length) ?? []);
}

/** "The Friday ones" are those of any week, and "the mornings" those of any day. */
function isDuring({ start }: Occurrence, when: When, zone: string): boolean {
  const time = zoned(start, zone).toPlainDateTime();
  if (when.anyWeek && time.dayOfWeek !== when.start.dayOfWeek) return false;
  const days =
    when.anyWeek || !when.hasDay ? when.start.toPlainDate().until(time.toPlainDate()).days : 0;
  const window = windowOf(
    { ...when, start: when.start.add({ days }), end: when.end?.add({ days }) },
    zone,
  );
  return start === window.start || (window.start < start && start < window.end);
}

/** "At 9" is the one at 9pm, if none is at 9am. */
function during(events: Occurrence[], when: When, zone: string): Occurrence[] {
  const halves = when.end ? [] : when.doubts.filter(({ about }) => about === "half");
  const found = [when.start, ...halves.map(({ other }) => other)].map((start) =>
    events.filter((event) => isDuring(event, { ...when, start }, zone)),
  );
  return found.find(({ length }) => length) ?? [];
}

/** The rows of a card that some words name: any of the things, at any of the times. None, if a name fits no row. */
export function rowsNamed(
  events: Occurrence[],
  spans: { label: string; words: string }[],
  context: CalendarContext,
): number[] {
  const rowsOf = ({ label, words }: (typeof spans)[number]) => {
    if (label === "choice") return placesIn(words, events.length);
    const when =
      /old|when/.test(label) && (looseWhen(words, context) ?? looseWhen(`in ${words}`, context));
    const named = when
      ? during(events, when, context.zone)
      : events.filter((event) => among([event], words, context).length);
    return events.flatMap((event, at) => (named.includes(event) ? at : []));
  };
  const groups = [true, false]
    .map((timed) => spans.filter(({ label }) => /old|when/.test(label) === timed).map(rowsOf))
    .filter((group) => group.length);
  if (!groups.length || groups.flat().some((rows) => !rows.length)) return [];
  return events.flatMap((_, at) => (groups.every((group) => group.flat().includes(at)) ? at : []));
}
