import { Chrono, configuration, type ParsingComponents } from "chrono-node/en";
import { MONTH } from "./en-clocks";
import type { Piece, WrittenDate } from "./piece";

// Only the digits that chrono is certain of are kept, so its reference date does not matter.
// Its refiners are left out: they drop 30 February silently, where we must say that it is wrong.
const parsersOf = (littleEndian: boolean) =>
  configuration.createConfiguration(true, littleEndian).parsers;
const monthFirst = new Chrono({ parsers: parsersOf(false), refiners: [] });
// On their own, the day-first parsers take the 21 of "Jan 21" for a year. The earlier reading wins a tie.
const dayFirst = new Chrono({ parsers: [...parsersOf(true), ...parsersOf(false)], refiners: [] });
const REFERENCE = new Date(2024, 5, 15);
const MAY_HOLD_A_DATE = new RegExp(`\\d[-/.]\\d|${MONTH}`, "i");
const OPENS_WITH_MONTH = new RegExp(`^${MONTH}`, "i");
const NUMERIC = /^\W*(?:on )?\d{1,2}[-/.]\d{1,2}/;

/** In "2 February, 10 sessions", "Feb 2, 10 am" and "2 Feb 1400", the last number is no year. */
const NO_YEAR = /(?<=[a-z]\.?(?: \d\d?)?),? (?:0\d|1[0-8]|2[1-3])?\d\d$/i;
/** Wherever dates are written with dots, the day comes first. */
const DOTTED = /\b\d\d?\.\d\d?\.\d{2,4}\b/;

function written(parts: ParsingComponents, text: string): WrittenDate | undefined {
  if (!parts.isCertain("day") || !parts.isCertain("month")) return undefined;
  const [day, month] = [parts.get("day") ?? 0, parts.get("month") ?? 0];
  const year = parts.isCertain("year") ? (parts.get("year") ?? undefined) : undefined;
  return { year, month, day, swappable: NUMERIC.test(text) && day <= 12 && day !== month };
}

const stealsFrom = (previous: Piece, piece: Piece, text: string) =>
  previous.from < piece.from &&
  (OPENS_WITH_MONTH.test(text.slice(previous.from)) || /^\w+,/.test(text.slice(piece.from)));

/** Dates with a day and a month, in the many ways that English writes them. */
export function writtenDates(text: string, daysFirst: boolean): Piece[] {
  if (!MAY_HOLD_A_DATE.test(text)) return [];
  const results = (daysFirst || DOTTED.test(text) ? dayFirst : monthFirst).parse(
    text.replace(/–|(?<=\d )thr(?:ough|u)(?= \d)/g, (dash) => "-".padEnd(dash.length)),
    REFERENCE,
  );
  const pieces: Piece[] = [];
  let longest = 0;
  for (const result of results) {
    const date = written(result.start as ParsingComponents, result.text);
    if (!date || result.tags().has("result/relativeDate")) continue;
    const end = result.end && written(result.end as ParsingComponents, "");
    // "Feb 25 - 3rd grade" is no range.
    const last =
      end &&
      end.month === date.month &&
      end.day < date.day &&
      /[a-z] \d+ ?- ?\d+\w*$/i.test(result.text)
        ? undefined
        : end;
    const whole = (last === end ? result.text : result.text.replace(/-.*/, "")).replace(
      /[\s,.]+$/,
      "",
    );
    const words = date.year && !last ? whole.replace(NO_YEAR, "") : whole;
    if (words !== whole) date.year = undefined;
    const to = result.index + words.length;
    const piece = { date, until: last ? { date: last } : undefined, from: result.index, to };
    const previous = pieces.at(-1);
    if (!previous || previous.to <= piece.from) pieces.push(piece);
    // Neither "Feb 4, Feb 24" nor "22 April, 20 May" has a third date in its middle.
    else if (whole.length > longest && !stealsFrom(previous, piece, text))
      pieces.splice(-1, 1, piece);
    if (pieces.at(-1) === piece) longest = whole.length;
  }
  return pieces;
}
