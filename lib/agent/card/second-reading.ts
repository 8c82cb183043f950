import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import type { Note } from "../../scheduling/note";
import { resolveTiming } from "../../scheduling/resolve-timing";
import { optionOf } from "../../scheduling/review";
import { readArgument } from "../../time/arguments";
import { isRequest, reader } from "../../understand/requests/trained";
import { wordsFor } from "../../understand/requests/wish";
import { wishOf } from "../../understand/requests/wish-of";

const CONFIDENT = 0.7;

/** The time that the built-in reader takes from a message, if it is sure and a model proposed another. */
export function secondReading(
  text: string,
  proposed: Occurrence,
  context: CalendarContext,
): Note[] {
  const [clause, another] = isRequest(text) ? reader().read(text, context) : [];
  // The card has its own fix for a time that is past.
  if (!clause || another || proposed.end < context.now.epochMilliseconds) return [];
  const wishes = clause.readings
    .filter(({ intent }) => intent === "book" || intent === "change" || intent === "more")
    .map((reading) => ({ chance: reading.chance, wish: wishOf(reading, text, clause) }));
  const wish = wishes[0]?.wish;
  const words = wish && wordsFor(wish, "when");
  const chance = wishes.reduce(
    (sum, each) => sum + (wordsFor(each.wish, "when") === words ? each.chance : 0),
    0,
  );
  const when = words && readArgument(words, context);
  // Other words bear on the time too, and a week or an afternoon leaves the model a choice.
  const exact = when && !when.limit && !when.days && (when.hasTime || !when.part);
  if (
    !exact ||
    chance < CONFIDENT ||
    wordsFor(wish, "anchor", "zone", "repeat", "slot", "later", "earlier")
  )
    return [];
  const meant = resolveTiming({ start: words }, context, proposed);
  const other = optionOf(meant.timing, context.zone);
  const readings = [
    other,
    ...meant.notes.flatMap((note) => (note.kind === "doubt" ? note.other : [])),
  ];
  return readings.some(({ start }) => start === proposed.start)
    ? []
    : [{ kind: "meant", words, other }];
}
