import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { searchBetween } from "../../calendar/search";
import { rangeArgument, whenArgument } from "../../time/arguments";
import { periodOf } from "../../time/phrases/periods";
import { dayInterval, type Interval, MINUTE } from "../../time/zones";
import { ABOUT_ONE, type Answer, answerOf, type Question } from "../answers";
import { anchorIn } from "./anchors";
import { asksForAll, findEvents, subjectOf } from "./find-event";
import { bestFits } from "./matching";

interface Asked {
  when?: string;
  until?: string;
  search?: string;
  question?: Question;
}

const DAYS_SEARCHED = 365;
const WEEKLY: (Question | undefined)[] = ["hours", "count", "busiest", "quietest"];

function rangeOf({ when, until, search, question }: Asked, context: CalendarContext): Interval {
  const { zone, now } = context;
  const today = now.toPlainDate();
  if (when || until) {
    const said = whenArgument(when ? (anchorIn(when, context)?.range ?? when) : "today", context);
    const range = rangeArgument(said, until, context);
    if (range.end > range.start) return range;
    return { ...range, end: range.start + context.preferences.minutes * MINUTE };
  }
  if (question === "last")
    return dayInterval(today.subtract({ days: DAYS_SEARCHED }), zone, DAYS_SEARCHED + 1);
  if (WEEKLY.includes(question)) return dayInterval(periodOf("week", 0, context).first, zone, 7);
  const days =
    search !== undefined || question === "until" ? DAYS_SEARCHED : question === "clashes" ? 14 : 1;
  return dayInterval(today, zone, days);
}

function named(range: Interval, search: string, { calendar, zone }: CalendarContext): Occurrence[] {
  const words = subjectOf(search);
  const { occurrences } = searchBetween(calendar, range, zone, words.join(" "));
  if (!words.length)
    return /meeting|会/i.test(search) ? occurrences.filter(({ allDay }) => !allDay) : occurrences;
  // Each event is listed for the user to see, so a loose fit does no harm.
  return occurrences.length
    ? occurrences
    : bestFits(calendar.between(range, zone).occurrences, search, words, calendar).events;
}

/** The events that `check_calendar` is asked about, and the answer to its question. */
export function lookUp(
  asked: Asked,
  context: CalendarContext,
): { range: Interval; found: Occurrence[]; answer?: Answer } {
  const { when, search = "", question } = asked;
  const range = rangeOf(asked, context);
  let found: Occurrence[] = [];
  if (search && ABOUT_ONE.some((each) => each === question)) {
    const { matches } = findEvents([search, when].join(" "), context);
    // Of a day's "meetings" all are meant, and of "my dentist appointments" the next.
    found = when || asksForAll(search) ? matches : matches.slice(0, 1);
  }
  if (!found.length) found = named(range, search, context);
  // With none to come, "where was that lunch?" is about the last.
  if (
    !found.length &&
    subjectOf(search).length &&
    !when &&
    !asked.until &&
    /where|who|length/.test(question ?? "")
  )
    found = named(rangeOf({ question: "last" }, context), search, context).slice(-1);
  if (!question) return { range, found };
  if (!search && question !== "count" && question !== "free" && found.some(({ allDay }) => !allDay))
    found = found.filter(({ allDay }) => !allDay);
  const { events, ...answer } = answerOf(question, found, range, context);
  return { range, found: events, answer };
}
