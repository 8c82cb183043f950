import type { CalendarContext } from "../../../calendar/context";
import type { Occurrence } from "../../../calendar/event";
import { upcoming } from "../../../calendar/recurrence/series";
import { among, findEvents, subjectOf } from "../../../scheduling/finding/find-event";
import { dayPointedAt } from "../../../time/anaphora";
import { looseWhen, readArgument } from "../../../time/arguments";
import { wordsOf } from "../../../time/when";
import { dayOf } from "../../../time/zones";
import { eventOf, wordsFor } from "../../../understand/requests/wish";
import { laterTime } from "../times";
import { eventsOnScreen, type FollowUp } from "./situation";

/** The date of a series that "the week after" or "the next one" means, beside the one on the screen. */
function datePointedAt(shown: Occurrence, words: string, context: CalendarContext) {
  const { calendar, zone } = context;
  const from = dayOf(shown.start, zone);
  const { day, rest = "" } =
    dayPointedAt(
      words.replace(/^再?下?一个?(?:[周次]|星期|礼拜)的?(?:那[次个])?$/, "隔一周"),
      from,
    ) ?? {};
  if (subjectOf(rest).length && !among([shown], rest, context).length) return undefined;
  const series = calendar.get(shown.uid);
  if (!day || !series || !/one|次/i.test(words) || day.since(from).sign < 1) return day?.toString();
  const [next] = upcoming(series, shown.end, 1, zone);
  return next && dayOf(next.start, zone).toString();
}

/** The last change or cancellation, if a wish only names another event or date for it. */
export const retargeted: FollowUp = (wish, situation, context) => {
  const { card, last } = situation;
  const [shown, other] = eventsOnScreen(situation);
  if (!last || !/change|cancel/.test(last.intent) || !(eventOf(last) ?? shown)) return undefined;
  const follows = /more|change/.test(wish.intent);
  // "No, the third one" picks again from the list.
  const { choice, ...others } = wish.words;
  if (card && follows && choice && last.words.choice && !Object.keys(others).length)
    return { ...last, words: { ...last.words, choice } };
  // Nobody gives a new title to what they are cancelling.
  const dropping =
    card && last.intent === "cancel" && (wish.intent === "more" || (follows && wish.mistaken));
  const title = dropping ? wordsFor(wish, "title") : undefined;
  const event = eventOf(wish)?.event ?? title;
  // In "the 21st, not the 19th", the old date is the card's.
  const dates = [eventOf(wish)?.old, wordsFor(wish, "when", "choice")?.replace(/ one$/i, "")];
  const scoped = wordsFor(wish, "once", "following") ?? "";
  const inScope = looseWhen(scoped, context);
  if (inScope) dates.push(wordsOf(scoped, inScope));
  const old = (dropping && !event ? [dates[1], ...dates] : dates).find(Boolean);
  // At a card that clears Monday, "sorry, Tuesday" and "just the morning" say what to clear.
  const cleared = eventOf(last);
  if (dropping && old && !event && cleared?.old && !subjectOf(cleared.event ?? "").length) {
    const time = laterTime(cleared.old, old, context);
    if (readArgument(time ?? "", context)) return { ...last, targets: [{ ...cleared, old: time }] };
  }
  const series = shown?.rules && !other ? shown : undefined;
  const onward =
    wish.words.following ?? (!wish.words.once && !wish.words.only && last.words.following);
  const words = {
    ...last.words,
    series: undefined,
    once: [""],
    following: onward ? [""] : undefined,
  };
  const onDate = (date?: string) =>
    series && date
      ? { ...last, words, all: undefined, targets: [{ event: series.title, old: date }] }
      : undefined;
  // A cancellation has no new time, so a time in a fragment after it says which event.
  const cancels = last.intent === "cancel" && /more|cancel/.test(wish.intent) && !wish.all;
  const said = [subjectOf(event ?? "").length || !old ? event : "", old].filter(Boolean).join(" ");
  const pointed =
    series && (cancels || (wish.again && !card)) && datePointedAt(series, said, context);
  if (pointed) return onDate(pointed);

  // "No, I meant the workshop", or after a receipt "and physio too".
  const names =
    event &&
    Object.keys(wish.words).every(
      (label) => (cancels && label === "when") || (title && label === "title"),
    );
  if (names && follows && (card || wish.intent === "more" || wish.again))
    return { ...last, targets: wish.words.when || title ? [{ event, old }] : wish.targets };

  const [date, before] = [old, wordsFor(last, "when")].map((each) =>
    readArgument(each ?? "", context),
  );
  if (!series || !date?.hasDay || date.hasTime || before?.hasDay) return undefined;
  const day = date.anyWeek || date.limit || date.days ? old : date.start.toPlainDate().toString();
  const exists = findEvents(`${series.title} ${day}`, context).matches.length;
  // After a receipt, "the same on Monday" is for Monday's date.
  const repeats = wish.again && !card && !wish.instead && !wish.words.title;
  if ((cancels || dropping || repeats) && !event && wish.targets.length < 2 && exists)
    return onDate(day);
  // "Only the one on Friday" and "sorry, I meant the 27th" choose a date. Beside a new day, they would correct that.
  const slipped = wish.mistaken && (follows || wish.intent === last.intent);
  const chooses = wish.words.only ?? wish.words.once ?? (slipped || (cancels && follows));
  return card && chooses ? onDate(old) : undefined;
};
