import type { CalendarContext } from "../../calendar/context";
import { readArgument } from "../../time/arguments";
import { eventOf, type Wish, wordsFor } from "../../understand/requests/wish";
import type { Situation } from "./situation";

/** The last change or cancellation, if a wish only names another event or date for it. */
export function retargeted(
  last: Wish,
  wish: Wish,
  { card }: Situation,
  context: CalendarContext,
): Wish | undefined {
  if (!/change|cancel/.test(last.intent) || !eventOf(last)) return undefined;
  const follows = /more|change/.test(wish.intent);
  // "No, I meant the workshop", or after a receipt "and physio too".
  const names = eventOf(wish)?.event && !Object.keys(wish.words).length;
  if (names && (card ? follows : wish.intent === "more")) return { ...last, targets: wish.targets };

  const [series] = card?.length === 1 && card[0]?.event.rules ? card : [];
  const date = eventOf(wish)?.old ?? wordsFor(wish, "when");
  const [said, before] = [date, wordsFor(last, "when")].map((words) =>
    readArgument(words ?? "", context),
  );
  if (!series || !said?.hasDay || said.hasTime) return undefined;
  // "Only the one on Friday" and "sorry, I meant the 27th" choose a date. Beside a new day, they would correct that.
  const narrows = wish.words.only ?? wish.words.once;
  const slipped = wish.mistaken && (follows || wish.intent === last.intent);
  // A cancellation has no new day to correct.
  const chooses = narrows || slipped || (last.intent === "cancel" && wish.intent === "more");
  if (before?.hasDay || !chooses) return undefined;
  const words = { ...last.words, following: undefined, series: undefined };
  return { ...last, words, all: undefined, targets: [{ event: series.event.title, old: date }] };
}
