import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { upcoming } from "../../calendar/recurrence/series";
import { findEvents } from "../../scheduling/finding/find-event";
import { readArgument } from "../../time/arguments";
import { dayOf } from "../../time/zones";
import { eventOf, type Wish, wordsFor } from "../../understand/requests/wish";
import { eventsOnScreen, type Situation } from "./situation";

const NEXT_DATE =
  /\b(?:one|we?e?k) (?:after|later)\b|\b(?:following (?:one|week)|next one)\b|^(?:再?下)?一[周次](?:那[次个])?$/i;

/** The date of a series that follows the one on the screen, by a week if the words say so. */
function dateAfter(shown: Occurrence, words: string, { calendar, zone }: CalendarContext) {
  if (/we?e?k|周/i.test(words)) return dayOf(shown.start, zone).add({ weeks: 1 }).toString();
  const series = calendar.get(shown.uid);
  const [next] = series ? upcoming(series, shown.end, 1, zone) : [];
  return next && dayOf(next.start, zone).toString();
}

/** The last change or cancellation, if a wish only names another event or date for it. */
export function retargeted(
  last: Wish,
  wish: Wish,
  situation: Situation,
  context: CalendarContext,
): Wish | undefined {
  if (!/change|cancel/.test(last.intent) || !eventOf(last)) return undefined;
  const { card } = situation;
  const follows = /more|change/.test(wish.intent);
  const { event, old = wordsFor(wish, "when", "choice") } = eventOf(wish) ?? {};
  const [shown, other] = eventsOnScreen(situation);
  const series = shown?.rules && !other ? shown : undefined;
  const words = { ...last.words, following: undefined, series: undefined };
  const onDate = (date?: string) =>
    series && date
      ? { ...last, words, all: undefined, targets: [{ event: series.title, old: date }] }
      : undefined;
  // A cancellation has no new time, so a time in a fragment after it says which event.
  const cancels = last.intent === "cancel" && /more|cancel/.test(wish.intent) && !wish.all;
  const said = [event, old].filter(Boolean).join(" ");
  if (series && (cancels || (wish.again && !card)) && NEXT_DATE.test(said))
    return onDate(dateAfter(series, said, context));

  // "No, I meant the workshop", or after a receipt "and physio too".
  const names = event && Object.keys(wish.words).every((label) => cancels && label === "when");
  if (names && (card ? follows : wish.intent === "more"))
    return { ...last, targets: wish.words.when ? [{ event, old }] : wish.targets };

  const [date, before] = [old, wordsFor(last, "when")].map((each) =>
    readArgument(each ?? "", context),
  );
  if (!series || !date?.hasDay || date.hasTime || before?.hasDay) return undefined;
  if (
    cancels &&
    !event &&
    wish.targets.length < 2 &&
    findEvents(`${series.title} ${old}`, context).matches.length
  )
    return onDate(old);
  // "Only the one on Friday" and "sorry, I meant the 27th" choose a date. Beside a new day, they would correct that.
  const slipped = wish.mistaken && (follows || wish.intent === last.intent);
  const chooses = wish.words.only ?? wish.words.once ?? (slipped || (cancels && follows));
  return card && chooses ? onDate(old) : undefined;
}
