import { isChinese } from "../../base/chinese";
import type { CalendarContext } from "../../calendar/context";
import { repeating, splitSkipped } from "../../calendar/recurrence/repeat";
import { holdsWords, mayHold, wordsIn } from "../../calendar/search";
import { intervalOf } from "../../calendar/timing";
import { termsIn } from "../../calendar/vocabulary";
import { subjectOf } from "../../scheduling/finding/find-event";
import { shareIn, specificWords } from "../../scheduling/finding/matching";
import { alternativesIn, isFree } from "../../scheduling/offers";
import { resolveTiming } from "../../scheduling/resolve-timing";
import { dayPointedAt } from "../../time/anaphora";
import { looseWhen, readArgument } from "../../time/arguments";
import { localIso } from "../../time/format";
import { PART_HOURS } from "../../time/phrases/resolve-clock";
import { takesAnHour, typicalHourOf } from "../../time/typical-hours";
import { readWhen, type When, withoutWhens } from "../../time/when";
import { DAY, dayInterval, dayOf } from "../../time/zones";
import { type Wish, withWhen, wordsFor } from "../../understand/requests/wish";
import { attempt, FIT, type Plan, saying, step } from "./plan";
import { minutesOf, timesOf, zoneOf } from "./times";

export const ARTICLE = /^(?:(?:an?|the|my|our|some) |一?[个场次](?!人))/i;
export const NO_TITLE =
  /^(?:|it|that|this|(?:the )?same(?: again)?|another(?: one)?|event|something|one|time|slot|事件|活动|日程|它|预?约(?:一下)?)$/i;

const NEAR_DAYS = 30;

export const asTitle = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

function titleOf(wish: Wish, people: string[]): string | undefined {
  const { chinese, reminder } = wish;
  const name = wordsFor(wish, "name");
  if (name) return name;
  const words = (wordsFor(wish, "title") ?? "").replace(ARTICLE, "");
  const what = NO_TITLE.test(words) ? "" : asTitle(words);
  const others = people.filter((person) => !what.toLowerCase().includes(person.toLowerCase()));
  const names = new Intl.ListFormat(chinese ? "zh" : "en").format(others);
  const withThem = chinese
    ? what
      ? `和${names}${isChinese(what) ? "" : " "}${what}`
      : `与${names}的会面`
    : `${what || "Meeting"} with ${names}`;
  const title = names ? withThem : what;
  return title && reminder ? `${chinese ? "提醒：" : "Reminder: "}${title}` : title || undefined;
}

/** In "If I haven't met Jo this week, book a catch-up", it is with Jo. */
function personIn(unless: string, context: CalendarContext) {
  const when = looseWhen(unless, context);
  const [word = "", ...more] = subjectOf(when ? withoutWhens(unless, [when]) : unless);
  const isPerson = (each: { attendees?: { name?: string; address?: string }[] }) =>
    each.attendees?.some(({ name, address }) => holdsWords(`${name} ${address}`, [word]));
  return !more.length && termsIn(word).length && [...context.calendar.events()].some(isPerson)
    ? [asTitle(word)]
    : [];
}

/** "Block Friday afternoon" is all of it, as far as that is working time. */
function wholePart(
  { start, part }: When,
  { preferences: { workStart, workEnd } }: CalendarContext,
) {
  const [from = "", to = ""] = PART_HOURS[part ?? "morning"].map(
    (hour) => `${String(hour).padStart(2, "0")}:00`,
  );
  const atWork = from < workEnd && workStart < to;
  return `${start.toPlainDate()} ${atWork && from < workStart ? workStart : from} to ${atWork && to > workEnd ? workEnd : to}`;
}

/** "Service the boiler at 10 instead" and "food bank shift ends at 11" are more likely about the event that they name. */
function isNewsOfEvent({ instead }: Wish, title: string, context: CalendarContext) {
  const [start, share] = [context.now.epochMilliseconds, shareIn(title)];
  const words = specificWords(title);
  const word = words.find((each) => termsIn(each).some((term) => context.calendar.knows(term)));
  if (!word) return false;
  return context.calendar
    .between({ start, end: start + NEAR_DAYS * DAY }, context.zone, (event) =>
      mayHold(event, [word]),
    )
    .occurrences.some((event) => {
      const own = specificWords(event.title).length;
      return (
        share({ ...event, attendees: undefined }) === 1 &&
        (instead || (own > 1 && words.length > own))
      );
    });
}

export function booking(wish: Wish, context: CalendarContext): Plan {
  const needless = wordsFor(wish, "unless");
  const people = wish.words.who ?? (needless ? personIn(needless, context) : []);
  const unless = needless?.replace(/\b(?:him|her|them)\b|[他她]们?/i, (word) => people[0] ?? word);
  const { starts, repeat: rule } = timesOf(wish, context);
  const repeat =
    rule &&
    [rule, ...(wish.words.except ? [wish.words.except.join(" and ")] : [])].join(" except ");
  const [minutes] = minutesOf(wish, "length", context) ?? [];
  const when = readArgument(starts[0] ?? "", context);
  // "If I'm free on Thursday" leaves the time open.
  const words =
    wish.words.iffree && !when?.hasTime
      ? { ...wish.words, iffree: undefined, slot: [""] }
      : wish.words;
  if (wish.all && when?.part && !when.hasTime && !when.days && !minutes && !words.slot)
    starts[0] = wholePart(when, context);
  const blocksTime = !words.place && Boolean(minutes || (when?.hasTime ? when.end : when?.part));
  const untitled =
    words.title && words.title[0] !== "something"
      ? wish.chinese
        ? "会议"
        : "Meeting"
      : blocksTime && (wish.chinese ? "忙碌" : "Busy");
  // Where someone is for whole days is what they are doing.
  const away = when && !when.hasTime && !when.part && wordsFor(wish, "place")?.replace(ARTICLE, "");
  const title = titleOf(wish, people) || (away && asTitle(away)) || untitled;
  if (!starts.length && !repeat && !words.slot) return saying("askWhen", FIT.incomplete);
  if (!title) return saying("askTitle", FIT.incomplete);
  if (when && !when.hasDay && !repeat) {
    // A Halloween party at 8 is not tonight, and need not be on Halloween. A Valentine's Day lunch is on the day.
    const holiday = readWhen(`on ${title}`, context);
    const dated = holiday?.hasDay && withWhen(wish, `${holiday.start.toPlainDate()} ${starts[0]}`);
    if (dated && /\b(?:day|eve)\b|除夕/i.test(title)) return booking(dated, context);
    if (dated || dayPointedAt(starts[0] ?? "", context.now.toPlainDate()))
      return saying("askDay", FIT.incomplete, { offers: dated ? [dated] : undefined });
  }
  const needsHour = !wish.reminder && (people.length > 0 || takesAnHour(title));
  const hourless = starts.length
    ? when && !when.hasTime && !when.part && !/all.day|全天/i.test(starts[0] ?? "")
    : true;
  const oneDay = !when?.end || when.start.until(when.end).days <= 1;
  if (needsHour && hourless && oneDay && !words.slot && !words.end && !typicalHourOf(title))
    return saying("askTime", 1, { offers: [{ ...wish, words: { ...words, slot: [""] } }] });

  // "An hour between 10 and 2" leaves the choice open, as does a slot with no clock time.
  const room = when?.hasTime && when.end && when.start.until(when.end).total("minutes");
  const chooses = room ? minutes && minutes < room : words.slot && !when?.hasTime;
  const inputs = (starts.length ? starts : [repeat ? "today" : ""]).map((start) => ({
    title,
    start: chooses ? `first free slot ${start}`.trim() : start,
    end: wordsFor(wish, "end"),
    minutes,
    timezone: zoneOf(wish, context),
    with: (!wish.reminder && people.join(", ")) || undefined,
    place: wordsFor(wish, "place"),
    notes: wordsFor(wish, "note"),
    repeat,
    reminders: minutesOf(wish, "remind", context),
    video: wish.words.video && ("yes" as const),
    unless,
  }));
  const timings = inputs.map((input) =>
    attempt(() => {
      const start = alternativesIn(input.start, context)[0] ?? "";
      const { timing } = resolveTiming(
        { ...input, start, needsHour, typicalHour: typicalHourOf(title) },
        context,
      );
      return repeating(splitSkipped(repeat)[0] ?? "never", timing, context);
    }),
  );
  const first = timings[0]?.timing;
  const span = first && intervalOf(first, context.zone);
  const gist = `book ${JSON.stringify(timings)}`;
  if (span && words.iffree && !isFree(first, context)) {
    const [from, to] = [span.start, span.end].map((instant) => localIso(instant, context.zone));
    return {
      steps: [step("check_calendar", { when: `${from} to ${to}`, question: "free" })],
      fit: 1,
      gist,
    };
  }
  // "Dentist tomorrow at 4" may be news of one that is booked, for then or for 3.
  const known =
    span &&
    context.calendar
      .between(dayInterval(dayOf(span.start, context.zone), context.zone), context.zone)
      .occurrences.some((other) =>
        other.start === span.start
          ? holdsWords(other.title, wordsIn(title))
          : shareIn(title)({ ...other, attendees: undefined }) >= 0.5,
      );
  const news = known || isNewsOfEvent(wish, title, context);
  const fit = timings.includes(undefined) ? FIT.unreadable : news ? FIT.unsure : 1;
  return { steps: inputs.map((input) => step("make_appointment", input)), fit, gist };
}
