import type { CalendarContext } from "../../calendar/context";
import { readArgument } from "../../time/arguments";
import { localIso, spansDays } from "../../time/format";
import { placeInList } from "../../time/phrases/numbers";
import { HOUR } from "../../time/zones";
import { type Wish, wordsFor } from "../../understand/requests/wish";
import type { Situation } from "./situation";
import { laterTime } from "./times";

/** A question about a stretch this short was about one time. */
const MAX_MOMENT = 4 * HOUR;

/** The time that a wish picks from what the last question showed, if it does. */
export function picked(
  wish: Wish,
  { shown }: Situation,
  context: CalendarContext,
): string | undefined {
  if (!shown || shown.kind === "outcome") return undefined;
  const iso = (instant: number, dateOnly = false) => localIso(instant, context.zone, dateOnly);
  const words = wordsFor(wish, "when");
  const when = words ? readArgument(words, context) : undefined;
  if (shown.kind === "agenda") {
    if (!words)
      return shown.range.end - shown.range.start <= MAX_MOMENT && !wish.words.anchor
        ? iso(shown.range.start)
        : undefined;
    return when && !when.hasDay && !spansDays(shown.range, context.zone)
      ? `${iso(shown.range.start, true)} ${words}`
      : undefined;
  }
  const day = when?.hasDay ? when.start.toPlainDate().toString() : "";
  const slots = shown.slots.map(({ start }) => iso(start)).filter((start) => start.startsWith(day));
  if (!when?.hasTime)
    return wish.words.anchor || when?.part
      ? undefined
      : slots[placeInList(wordsFor(wish, "choice") ?? "", slots.length) ?? 0];
  if (when.hasDay && !when.anyWeek) return words;
  const weekday = shown.slots.filter(
    ({ start }) =>
      !day || Temporal.PlainDate.from(iso(start, true)).dayOfWeek === when.start.dayOfWeek,
  );
  const clock = when.start.toPlainTime().toString().slice(0, 5);
  const slot = weekday.find(({ start }) => iso(start).endsWith(clock)) ?? weekday[0];
  return slot || !day
    ? laterTime(words, iso(slot?.start ?? shown.range.start, true), context)
    : words;
}
