import { Problem } from "../../base/problem";
import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { searchBetween } from "../../calendar/search";
import { looseWhen, rangeArgument, whenArgument } from "../../time/arguments";
import { periodOf } from "../../time/phrases/periods";
import { withoutWhens, wordsOf } from "../../time/when";
import { dayInterval, type Interval, MINUTE } from "../../time/zones";
import { ABOUT_ONE, type Answer, answerOf, type Question } from "../answers";
import { blocks } from "../slots";
import { anchorIn } from "./anchors";
import { byId, idOf } from "./event-ids";
import { among, asksForAll, findEvents, subjectOf } from "./find-event";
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

/** Of a series, these first dates are checked. */
const DATES_CHECKED = 26;

/** Each of some events that overlaps another, followed by those others. */
function clashesOf(events: Occurrence[], search: string, context: CalendarContext) {
  const checked = events.slice(0, DATES_CHECKED);
  const [first, last] = [checked[0], checked.at(-1)];
  if (!first || !last) throw new Problem(`No event matches “${search}”.`, "no-event", search);
  const pairs = checked.flatMap((event) => {
    const others = context.calendar
      .between(event, context.zone)
      .occurrences.filter(
        (other) => idOf(other) !== idOf(event) && !other.allDay && blocks(other, context),
      );
    return others.length ? [event, ...others] : [];
  });
  const found = [...new Map(pairs.map((event) => [idOf(event), event])).values()];
  return { range: { start: first.start, end: last.end }, found };
}

/** The events that `check_calendar` is asked about, and the answer to its question. */
export function lookUp(
  asked: Asked,
  context: CalendarContext,
): { range: Interval; found: Occurrence[]; answer?: Answer } {
  const { when, search = "", question } = asked;
  // A search for "this week's meetings" names only a time.
  const said = when ? undefined : looseWhen(search, context);
  if (said?.days && !subjectOf(withoutWhens(search, [said])).length)
    return lookUp(
      { ...asked, when: wordsOf(search, said), search: withoutWhens(search, [said]) },
      context,
    );
  const range = rangeOf(asked, context);
  const aboutOne = ABOUT_ONE.some((each) => each === question);
  const { matches = [], unsure } =
    search && aboutOne ? findEvents([search, when].join(" "), context) : { unsure: false };
  // Of a day's "meetings" all are meant, and of "my dentist appointments" the next.
  let found = when || asksForAll(search) ? matches : matches.slice(0, 1);
  if (question === "clashes") found = byId(search, context);
  // With none to come, "where was that lunch?" is about the last.
  if (
    aboutOne &&
    question !== "until" &&
    (unsure || !found.length) &&
    subjectOf(search).length &&
    !when &&
    !asked.until
  ) {
    const past = lookUp({ search, question: "last" }, context);
    const [last] = past.found;
    if (last && (!found.length || among(past.found, search, context).length))
      return question === "when" ? past : { ...past, answer: question && { question } };
  }
  if (!found.length) found = named(range, search, context);
  if (!question) return { range, found };
  if (question === "clashes" && subjectOf(search).length)
    return { ...clashesOf(found, search, context), answer: { question } };
  if (!search && question !== "count" && question !== "free" && found.some(({ allDay }) => !allDay))
    found = found.filter(({ allDay }) => !allDay);
  const { events, ...answer } = answerOf(question, found, range, context);
  return { range, found: events, answer };
}
