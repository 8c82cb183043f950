import { pointerIn } from "../../time/anaphora";
import { readArgument } from "../../time/arguments";
import type { TimeContext } from "../../time/here";
import { scan } from "../../time/phrases/scan";
import { isMoment, readWhens, wordsOf } from "../../time/when";
import type { Clause, Reading, Span } from "../../understand/requests/reader";
import type { Wish } from "../../understand/requests/wish";
import { withPlaces } from "./place-spans";

// The time parser and the calendar know things that the tagger does not, so they have a say in its readings.

const NAMES = /title|name|place|who|note/;

/** The clause's phrases about time, each with the small word that leads it. */
export function timesIn(text: string, { from, to }: Clause, here: TimeContext) {
  const words = " ".repeat(from) + text.slice(from, to);
  return readWhens(words, here)
    .filter(isMoment)
    .flatMap((when) =>
      when.spans.map((span) => {
        const said = wordsOf(words, { ...when, spans: [span] });
        return { from: words.lastIndexOf(said, span.from), to: span.to, words: said };
      }),
    );
}
type Times = ReturnType<typeof timesIn>;

export const outside = (times: Times, spans: Span[]) =>
  times.filter(({ from, to }) => !spans.some((span) => span.from < to && from < span.to));

/** The times that a reading passes over, or takes for part of a name. */
export const passedOver = (times: Times, { spans }: Reading) =>
  outside(
    times,
    spans.filter(({ label }) => !NAMES.test(label)),
  );

/** In "[Mon], 4 Jan" the weekday is no title, as it is all inside a longer time. */
export function withoutTimeTitles(reading: Reading, times: Times): Reading {
  const isTime = ({ label, from, to }: Span) =>
    label === "title" &&
    times.some((time) => time.from <= from && to <= time.to && time.to - time.from > to - from);
  const spans = reading.spans.map(
    (span): Span => (isTime(span) ? { ...span, label: "when" } : span),
  );
  return { ...reading, spans };
}

/** A booking as it would be with those times as its own: "[Launch on 4 May] at 3" or "on the 31st, [6am]". */
export function completed(reading: Reading, times: Times, text: string): Reading[] {
  const more = passedOver(times, reading).filter(({ from, to }) =>
    reading.spans.every(
      (span) =>
        span.to <= from ||
        to <= span.from ||
        (span.from < from && !/[\p{L}\d]/u.test(text.slice(to, span.to))),
    ),
  );
  const lacks =
    reading.intent === "change" && reading.spans.every(({ label }) => label === "event");
  if (!(reading.intent === "book" || lacks) || !more.length) return [];
  const trimmed = reading.spans.map((span) => {
    const inside = more.find(({ from }) => span.from < from && from < span.to);
    return inside ? { ...span, to: inside.from } : span;
  });
  const spans = [...trimmed, ...more.map(({ from, to }): Span => ({ label: "when", from, to }))];
  return [{ ...reading, spans: spans.sort((a, b) => a.from - b.from) }];
}

const DEADLINE = /\b(?:no|until|till|by|before|deadline|due(?: by| on)?) $/i;
const ENDING = /\b(?:ending|finishing|to (?:end|finish)) $/i;
const BOUND = /^(?:[之以]前|期间)的/;
const STARTING = /\b(?:starting|starts|beginning|begins|from)(?: from| in)? $|从$/i;

/** "Until [Friday]", "from [next week]" and "ending [before lunch]" with the limit inside the span, as it changes the time's meaning. */
function withLimitWords(reading: Reading, text: string, here: TimeContext): Reading {
  const repeats = reading.spans.some(({ label }) => label === "repeat");
  const spans = reading.spans.map((span, at) => {
    const { label, from, to } = span;
    const gap = text.slice(reading.spans[at - 1]?.to, from);
    if (label === "anchor") return { label, from: from - (ENDING.exec(gap)?.[0].length ?? 0), to };
    const rest = text.slice(to, reading.spans[at + 1]?.from);
    if (label === "event") return { label, from, to: to + (BOUND.exec(rest)?.[0].length ?? 0) };
    if (label !== "when") return span;
    if (reading.intent === "plan")
      return { label, from: from - (DEADLINE.exec(gap)?.[0].length ?? 0), to };
    if (!repeats || !readArgument(text.slice(from, to), here)?.days) return span;
    const [lead = ""] = STARTING.exec(gap) ?? [];
    const [tail = ""] = /^(?:开始|起)/.exec(rest) ?? [];
    return { label, from: from - lead.length, to: to + tail.length };
  });
  return { ...reading, spans };
}

const DENIED = /(?:\bnot|\binstead of|\brather than) (?:on |at |in |the )*$|不是$/i;

/** In "not [the 21st], [the 28th]" only the second is meant. */
function withoutDenied(reading: Reading, text: string): Reading {
  const denied = ({ from }: Span) => DENIED.test(text.slice(0, from));
  const spans = reading.spans.filter(
    (span) =>
      !/^(?:event|old|when|length|place|title)$/.test(span.label) ||
      !denied(span) ||
      !reading.spans.some((other) => other.label === span.label && !denied(other)),
  );
  return { ...reading, spans };
}

const WEEKS = /\b(?:weeks?|months?)\b|个?[周月]$|个星期$/i;

/** Beside a rule, "three weeks" is how long the series runs, and not each of its dates. */
export function withLasting(wish: Wish, stored?: string[]): Wish {
  const { repeat = stored, length: [length = ""] = [] } = wish.words;
  if (!repeat || !WEEKS.test(length) || !/book|change|more/.test(wish.intent)) return wish;
  const lasts = `${wish.chinese ? "共" : "for "}${length}`;
  return { ...wish, words: { ...wish.words, length: undefined, repeat: [...repeat, lasts] } };
}

const WITHDRAWS =
  /^[\s,.，。…]*(?:sorry|no,? wait|wait,? no|no|I mean|哦?不对|不)[\s,.，。]*(?:make (?:that|it) )?$/i;

/** In "[Sunday at 4], sorry, [5]" the second clock time takes the place of the first, and is no end. */
function withoutWithdrawn(reading: Reading, text: string, here: TimeContext): Reading {
  const at = reading.spans.findLastIndex(({ label }) => label === "when" || label === "end");
  const later = reading.spans[at];
  const first = reading.spans.slice(0, at).findLast(({ label }) => label === "when");
  if (!later || !first || !WITHDRAWS.test(text.slice(reading.spans[at - 1]?.to, later.from)))
    return reading;
  const [old, now] = [first, later].map(({ from, to }) => scan(text.slice(from, to), here));
  const clock = old?.at(-1);
  // As in "tonight, no, this afternoon".
  if (
    !old?.some((piece) => piece.clock) &&
    now?.some((piece) => piece.day ?? piece.weekday ?? piece.date)
  )
    return { ...reading, spans: reading.spans.filter((span) => span !== first) };
  if (!clock?.clock || !now?.every((piece) => piece.clock)) return reading;
  const spans = reading.spans
    .map(
      (span): Span =>
        span === first
          ? { ...span, to: span.from + clock.from }
          : span === later
            ? { ...span, label: "when" }
            : span,
    )
    .filter(({ from, to }) => !/^(?:at )?$/i.test(text.slice(from, to)));
  return { ...reading, spans };
}

/** "[The Friday] before it" and 后面[那天] are each one time. */
function withWholePointers(reading: Reading, text: string): Reading {
  const pointer = pointerIn(text);
  const met = reading.spans.filter(
    ({ from, to }) => pointer && from < pointer.to && pointer.from < to,
  );
  const [first, last] = [met[0], met.at(-1)];
  if (
    !pointer ||
    !first ||
    !last ||
    !/when|choice/.test(first.label) ||
    /cancel/.test(reading.intent)
  )
    return reading;
  const whole: Span = {
    label: "when",
    from: Math.min(pointer.from, first.from),
    to: Math.max(pointer.to, last.to),
  };
  return {
    ...reading,
    spans: reading.spans.toSpliced(reading.spans.indexOf(first), met.length, whole),
  };
}

const REPAIRS = [withWholePointers, withoutWithdrawn, withoutDenied, withLimitWords, withPlaces];

export const repaired = (reading: Reading, text: string, here: TimeContext) =>
  REPAIRS.reduce((sofar, repair) => repair(sofar, text, here), reading);
