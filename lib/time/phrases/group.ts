import type { Fields, Piece, TextSpan } from "./piece";

/** The pieces that describe one moment or range, and where they stand in the text. */
export interface Phrase {
  start: Fields;
  end?: Fields;
  /** As in "2pm till tomorrow 4pm", where the day is the end's alone. */
  endHasOwnDay?: boolean;
  spans: TextSpan[];
}

const FILLER =
  /^(?:[\s,，@(（)）·⋅|]|\b(?:on|at|of|the|in|from|for|around|about|approx|between|btwn|starting)\b|[的从在于]|大约){0,12}$/i;
const RANGE =
  /^[\s,]{0,3}(?:[-–—~〜/到至]|to|till?|until|through|thru)(?: on| the| at| ?次日|第二天|隔天)?\s{0,3}$/i;
const SEPARATE = /\b(?:or|and|then)\b|[或;；]|然后/i;
const FIELDS = [
  "date",
  "day",
  "weekday",
  "period",
  "offset",
  "anchored",
  "wholeWeek",
  "clock",
  "part",
  "minutes",
  "place",
] as const;

const namesDay = (fields: Fields) =>
  Boolean(fields.date || fields.day || fields.weekday || fields.period);

function conflicts(side: Fields, piece: Piece, adjacent: boolean): boolean {
  if (
    FIELDS.some(
      (field) => field !== "part" && side[field] !== undefined && piece[field] !== undefined,
    )
  )
    return true;
  if (side.part && piece.part && !adjacent) return true;
  // "Thursday 21 Jan" is one day, but "tomorrow ... 21 Jan" is two.
  return !adjacent && namesDay(side) && namesDay(piece);
}

function add(side: Fields, piece: Piece) {
  for (const field of FIELDS)
    if (piece[field] !== undefined) Object.assign(side, { [field]: piece[field] });
}

function isRange(text: string, before: Piece, after: Piece, opening = before.from) {
  const gap = text.slice(before.to, after.from);
  if (RANGE.test(gap)) return true;
  return /^ and $/i.test(gap) && /between $/i.test(text.slice(Math.max(0, opening - 8), opening));
}

/** Whether a weak piece has a neighbour that makes it a time. */
function isSupported(text: string, piece: Piece, before?: Piece, after?: Piece): boolean {
  const joins = (a: Piece, b: Piece) => FILLER.test(text.slice(a.to, b.from));
  const follows = before !== undefined && joins(before, piece);
  const leads = after !== undefined && joins(piece, after);
  if (piece.afterWeekday) return follows && before.weekday !== undefined;
  if (!piece.clock) {
    const signalled =
      piece.weekday && /\b(?:on|for) $/i.test(text.slice(Math.max(0, piece.from - 5), piece.from));
    // "Morning standup" after a time and "JAZZ NIGHT" before one are titles.
    if (piece.part)
      return (
        (follows && !text.slice(before.to, piece.from).includes("\n")) ||
        (leads && /^ (?:of|at) /i.test(text.slice(piece.to)))
      );
    return Boolean(signalled) || (follows && !before.weak) || leads;
  }
  if (
    follows &&
    (namesDay(before) || before.part) &&
    !text.slice(before.to, piece.from).includes("\n")
  )
    return true;
  if (leads && (after.part || after.place)) return true;
  return (
    (before !== undefined &&
      !before.weak &&
      (before.clock ?? before.day) !== undefined &&
      !/\//.test(text.slice(before.to, piece.from)) &&
      (isRange(text, before, piece) || /^ and $/.test(text.slice(before.to, piece.from)))) ||
    (after?.clock !== undefined && isRange(text, piece, after))
  );
}

function withoutStrays(text: string, pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  pieces.forEach((piece, index) => {
    const [after, beyond] = [pieces[index + 1], pieces[index + 2]];
    // Two bare numbers, as in "5-7", are a range of hours only beside a day.
    const bareRange = piece.clock && after?.clock && after.weak && !after.clock.half;
    const anchor =
      bareRange && beyond && !beyond.weak && FILLER.test(text.slice(after.to, beyond.from));
    const next = bareRange && !anchor ? undefined : after;
    if (!piece.weak || isSupported(text, piece, kept.at(-1), next))
      kept.push({ ...piece, weak: false });
  });
  return kept;
}

/** Chinese names a zone before its time, so the zone is no part of an earlier phrase. */
const opensTime = (text: string, { place, to }: Piece) =>
  Boolean(place) && /^时间\s?(?:\d|[上中下]午|[早晚]上|凌晨)/.test(text.slice(to - 2, to + 3));

/** Chinese names a day before its time too, so one after a comma starts the next. */
const opensDay = (gap: string, piece: Piece) => namesDay(piece) && /[，、]/.test(gap);

/** Joins pieces into phrases. A piece that repeats a field starts the next one. */
export function group(text: string, pieces: Piece[], allTime = false): Phrase[] {
  const phrases: Phrase[] = [];
  let previous: Piece | undefined;
  let clockAt = 0;
  /** Where the open phrase's start stops and its end begins, if a word parts them. */
  let parted: TextSpan | undefined;
  for (const piece of allTime ? pieces : withoutStrays(text, pieces)) {
    let phrase = phrases.at(-1);
    const gap = previous ? text.slice(previous.to, piece.from) : "";
    const range =
      previous && (isRange(text, previous, piece) || isRange(text, previous, piece, clockAt));
    // The dash in "Jan 21 - 10:00" joins a day to its time.
    const opensEnd =
      range &&
      phrase &&
      !phrase.end &&
      // "9am PT / 12pm ET" is one time said twice.
      !(phrase.start.place && gap.includes("/")) &&
      (phrase.start.clock || namesDay(piece)) &&
      !piece.place &&
      !piece.minutes;
    const adjacent = Boolean(range) || FILLER.test(gap);
    if (phrase && opensEnd) {
      Object.assign(phrase, { end: {}, endHasOwnDay: namesDay(piece) });
      parted = /[a-z到至]/i.test(gap)
        ? { from: piece.from - gap.length, to: piece.from }
        : undefined;
    } else if (phrase?.end?.clock && parted && piece.clock && /^ ?[-–] ?$/.test(gap)) {
      // "From 10 to 2:30–3:30" is one time and then a range.
      Object.assign(phrase.spans.at(-1) ?? {}, { to: parted.from });
      const start = phrase.end;
      phrase.end = undefined;
      phrase = { start, end: {}, spans: [{ from: parted.to, to: piece.to }] };
      phrases.push(phrase);
      parted = undefined;
    } else if (
      !phrase ||
      (!adjacent && SEPARATE.test(gap) && namesDay(piece)) ||
      (!adjacent && phrase.start.clock && opensTime(text, piece)) ||
      (phrase.start.clock && opensDay(gap, piece)) ||
      conflicts(phrase.end ?? phrase.start, piece, adjacent) ||
      (!adjacent && conflicts(phrase.start, piece, false))
    ) {
      phrase = { start: {}, spans: [] };
      phrases.push(phrase);
      parted = undefined;
    }
    // A time after "Jan 5-7" is when it starts.
    const side = phrase.end && (phrase.start.clock || !piece.clock) ? phrase.end : phrase.start;
    add(side, piece);
    if (piece.until) phrase.end = piece.until;
    if (piece.clock) clockAt = piece.from;
    const last = phrase.spans.at(-1);
    if (last && adjacent) last.to = piece.to;
    else phrase.spans.push({ from: piece.from, to: piece.to });
    previous = piece;
  }
  return phrases.map((phrase) => {
    // In "4pm - Tuesday 19 January" the dash opens no range.
    const { start, end, spans } = phrase;
    const joins =
      end &&
      !end.clock &&
      start.clock &&
      !namesDay(start) &&
      /[-–—]/.test(text.slice(spans[0]?.from, spans.at(-1)?.to));
    return joins ? { start: { ...start, ...end }, spans } : phrase;
  });
}
