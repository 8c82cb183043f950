import type { CalendarContext } from "../../../calendar/context";
import { readArgument } from "../../../time/arguments";
import { localIso, spansDays } from "../../../time/format";
import { placeInList } from "../../../time/phrases/numbers";
import { MINUTE } from "../../../time/zones";
import { type Wish, withWhen, wordsFor } from "../../../understand/requests/wish";
import { laterTime } from "../times";
import { type FollowUp, MAX_MOMENT, type Situation } from "./situation";

/** The time that a wish picks from what the last question showed, if it does. */
export function picked(
  wish: Wish,
  { shown }: Situation,
  context: CalendarContext,
): string | undefined {
  if (!shown || shown.kind === "outcome") return undefined;
  const iso = (instant: number, dateOnly = false) => localIso(instant, context.zone, dateOnly);
  // "The 2 o'clock one" is no place in a list.
  const [words] = [
    wish.words.when,
    wish.words.choice?.filter((each) => /[:点]|[ap]m|clock/i.test(each)),
  ].flatMap((each) => each?.join(" ").replace(/ (?:one|slot)$|那[个段]$/i, "") || []);
  const when = words ? readArgument(words, context) : undefined;
  const place = wordsFor(wish, "choice") ?? (when ? undefined : words) ?? "";
  if (words && !when && (shown.kind !== "slots" || placeInList(place, 1) === undefined))
    return undefined;
  if (shown.kind === "agenda") {
    const { start, end } = shown.range;
    // "Am I free from 1 to 2?" gave a length too.
    const whole = !wish.words.length && end - start !== context.preferences.minutes * MINUTE;
    const named = when?.start.toString().slice(0, when.hasTime ? 16 : 10) ?? "";
    if (
      !words ||
      (when?.hasDay &&
        !when.part &&
        !(when.hasTime && when.end) &&
        iso(start).startsWith(named) &&
        end - start <= MAX_MOMENT)
    )
      return end - start <= MAX_MOMENT && !wish.words.anchor
        ? `${iso(start)}${whole ? ` to ${iso(end)}` : ""}`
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
      : slots[placeInList(place, slots.length) ?? 0];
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

/** At a card for one of some free times, "the second" takes another of them. */
export const repicking: FollowUp = (wish, situation, context) => {
  const { card, history, last } = situation;
  const shown = history.find(({ kind }) => kind !== "outcome");
  const { choice, ...words } = wish.words;
  if (card?.length !== 1 || shown?.kind !== "slots" || !choice || !/more|change/.test(wish.intent))
    return undefined;
  const time = last?.intent !== "free" && picked(wish, { ...situation, shown }, context);
  return time ? withWhen({ ...wish, intent: "change", words }, time) : undefined;
};
