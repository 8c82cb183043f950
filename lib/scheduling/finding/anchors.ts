import { Problem } from "../../base/problem";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { looseWhen, minutesIn, readArgument } from "../../time/arguments";
import { localIso } from "../../time/format";
import { readWeekday, WEEKDAY } from "../../time/phrases/en-days";
import { wordsOf } from "../../time/when";
import { dayOf, MINUTE } from "../../time/zones";
import { findEvents } from "./find-event";

/** A time that counts from an event, put into words that stand alone. */
export interface Anchored {
  event: Pick<Occurrence, "title" | "start">;
  start: string;
  /** `start` is when the new event should be over. */
  ends?: boolean;
  /** For a search. */
  range: string;
}

interface Relation {
  before: boolean;
  amount: string;
  event: string;
  /** It counts from this end of the event, if the words say. */
  edge?: "start" | "end";
  /** The second event of "between". */
  next?: string;
}

const AMOUNT = String.raw`(?:[\d.半一二两俩三四五六七八九十]+个?半?(?:分钟|小时|钟头|天|日|晚|周|星期|礼拜)|第二天|那天)(?:[早晚]上|[上中下]午)?`;
const ENGLISH =
  /^(.*?) ?\b(?:(before|ahead of|prior to|in advance of)|after|following|once|when|as soon as) (.+?)(?: (?:(ends|finishes|is over|is done)|(starts|begins)))?$/i;
const CHINESE = new RegExp(
  `^在?(?:[开看吃上下打接送]完|下了|紧接着)?(.+?)(?:一?结束|一?完了?|开始|开场|起飞|落地)?的?(?:[之以]?(前)[面头]?|[之以]?[后後]面?|(?<=结束|完了?))的?(${AMOUNT})?(.*)$`,
);
const BETWEEN = /^(.*?) ?\bbetween (.+) and (.+)$|^在?()(.+)[和跟与](.+?)[之中]间$/i;
const EMPHASIS = /\b(?:right|just|straight|immediately|directly|for|on)\b/gi;

const ENDING = /^(?:ending|finishing|to (?:end|finish)) /i;
const edgeOf = (starts: unknown, ends: unknown) => (ends ? "end" : starts ? "start" : undefined);

function relationIn(text: string): Relation | undefined {
  const [, lead, one, other, , first, second] = BETWEEN.exec(text) ?? [];
  const [event, next] = [one ?? first, other ?? second];
  if (event && next) return { before: false, amount: lead ?? "", event, next };
  const [, gap = "", earlier, name, ends, starts] = ENGLISH.exec(text) ?? [];
  if (name)
    return { before: Boolean(earlier), amount: gap, event: name, edge: edgeOf(starts, ends) };
  const [, named, before, amount = "", rest = ""] = CHINESE.exec(text) ?? [];
  const edge = edgeOf(/开[始场][之以]?[后後]/.test(text), /结束[之以]?前/.test(text));
  return named
    ? { before: Boolean(before), amount: `${amount} ${rest}`, event: named, edge }
    : undefined;
}

const DAY_PART = /\b(morning|afternoon|evening|night)\b|([早晚]上|[上中下]午|晚)/i;
const ONE_DAY = /\b(?:the |a )?(?:day|morning|afternoon|evening|night)\b|一[天日晚]|第二天|那天/i;
const HAN_CLOCK = /[\d一二两三四五六七八九十]+[点:].*$/;
const NAMED_DAY = new RegExp(`^the (${WEEKDAY})$`, "i");

/** Whole days from the event, as in "the evening before", "two days after" or "the Monday after". */
function daysIn({ amount, before }: Relation, day: Temporal.PlainDate, context: CalendarContext) {
  const weekday = readWeekday(NAMED_DAY.exec(amount)?.[1]);
  if (weekday) return ((before ? day.dayOfWeek - weekday : weekday - day.dayOfWeek) + 7) % 7 || 7;
  const minutes = /day|week|[天日周期拜]/i.test(amount) ? minutesIn(amount, context) : undefined;
  return minutes
    ? minutes / 1440
    : Number(ONE_DAY.test(amount) && !looseWhen(amount, context)?.hasDay);
}

const SAME_DAY = /^(.*?)\b(?:on )?the (?:same day as|day of) (.+)/i;

/** "On the same day as physio", with a clock time before or after it. */
function onDayOf(words: string, lead: string, context: CalendarContext): Anchored | undefined {
  const clock = /(?:\bat )?\d[\d:.]* ?(?:[ap]m)?$/i.exec(words)?.[0] ?? "";
  const event = eventFor(words.replace(clock, ""), false, context);
  const start = event && `${dayOf(event.start, context.zone)} ${lead} ${clock}`.trim();
  return start ? { event, start, range: start } : undefined;
}

/** "30 minutes before my dentist", "the evening before the flight" or "周会结束后". Nothing, if the words are a plain time. */
export function anchorIn(words: string, context: CalendarContext): Anchored | undefined {
  const [, lead = "", same] = SAME_DAY.exec(words) ?? [];
  if (same) return onDayOf(same, lead, context);
  const found = relationIn(words.trim().replace(ENDING, ""));
  if (!found) return undefined;
  const amount = found.amount.replace(EMPHASIS, "").trim();
  const relation = { ...found, amount };
  const { before } = relation;
  const plain = readArgument(words, context);
  const byDay = daysIn(relation, context.now.toPlainDate(), context) > 0;
  const minutes = byDay ? undefined : minutesIn(amount, context);
  // "After 3" and "the day before Christmas" need no event, but "an hour before my 3pm" does.
  if (plain && !minutes && readArgument(relation.event, context) && !/\bmy\b/i.test(relation.event))
    return undefined;

  // After a count of days, a clock time is the new event's. Any other time says which event is meant.
  const dayOfEvent = looseWhen(amount, context);
  const besides = byDay
    ? HAN_CLOCK.exec(amount)?.[0]
    : minutes
      ? dayOfEvent?.hasDay && wordsOf(amount, dayOfEvent)
      : amount;
  const said = `${relation.event} ${besides || ""}`;
  const clock = byDay
    ? /(?:\bat )?\d[\d:.]* ?(?:[ap]m)?$|[\d一二两三四五六七八九十]+[点:].*$/i.exec(said.trim())?.[0]
    : undefined;
  const named = said.replace(clock ?? "", "").trim();
  const dated = plain && !plain.hasDay && !plain.hasTime ? `${named} today` : named;
  const event = eventFor(dated, Boolean(plain), context);
  if (!event) return undefined;

  const iso = (instant: number) => localIso(instant, context.zone);
  if (byDay) {
    const day = dayOf(before ? event.start : Math.max(event.start, event.end - 1), context.zone);
    const days = daysIn(relation, day, context);
    const [, english, han] = DAY_PART.exec(amount) ?? [];
    const start = [
      day.add({ days: before ? -days : days }),
      english ?? han?.replace(/^晚$/, "晚上"),
      clock,
    ]
      .filter(Boolean)
      .join(" ");
    return { event, start, range: start };
  }
  const edge = relation.edge ?? (before ? "start" : "end");
  const start = iso(event[edge] + (before ? -1 : 1) * (minutes ?? 0) * MINUTE);
  const next = relation.next && eventFor(`${relation.next} ${start.slice(0, 10)}`, false, context);
  const range = next ? `${start} to ${iso(next.start)}` : `${before ? "before" : "after"} ${start}`;
  return { event, start, ends: ENDING.test(words) || (before && !minutes), range };
}

const PRONOUN = /^(?:it|that|this|them|[那这]个?|它)$/i;

/** @param optional the words also read as a time, as "after lunch" does. */
function eventFor(words: string, optional: boolean, context: CalendarContext) {
  const { matches, unsure } = findEvents(words, context);
  // Words that name nothing match every event.
  if (matches[0] && !unsure && !PRONOUN.test(words)) return matches[0];
  const moment = readArgument(words, context);
  if (moment?.hasTime) {
    const start = moment.start.toZonedDateTime(
      moment.place?.zone ?? context.zone,
    ).epochMilliseconds;
    return { title: words, start, end: start };
  }
  if (optional) return undefined;
  throw new Problem(
    `No event matches “${words}”, which that time counts from. Ask the user.`,
    "no-event",
    words,
  );
}
