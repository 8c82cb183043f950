import type { CalendarContext } from "../../calendar/context";
import { among } from "../../scheduling/finding/find-event";
import { readArgument } from "../../time/arguments";
import { localIso, spansDays } from "../../time/format";
import { readWeekday } from "../../time/phrases/en-days";
import { PART_HOURS } from "../../time/phrases/resolve-clock";
import { dayOf } from "../../time/zones";
import { subjectIn, THAT_DAY, type Wish, withWhen, wordsFor } from "../../understand/requests/wish";
import { eventsOnScreen, type Situation } from "./situation";
import { shiftIn } from "./times";

// Words for a time that mean something only beside what is on the screen.

const AFTERWARDS =
  /^(?:(?:right|just|straight) )?after(?:wards?| that| it| to)?$|^(?:紧?接着|之后|完了)$/i;
const THEN =
  /^(?:(?:for|in|at) )?(?:then|there|(?:that|the|its|that same|the same) (?:old )?(?:slot|spot|gap)|that time|its place)$|^(?:原来|就)?(?:那时候?|那会儿?|[那这]个时[间段]段?)$/i;
const IT =
  /(?<=\b(?:before|after|ahead of) )(?:it|that|this)\b|(?<=^在?)(?:[那这]个?|它)(?=[之以前后结完])/i;

/** With no event after it, "the night before" counts from the one that is shown. */
const BESIDE =
  /\bthe (day|morning|afternoon|evening|night) (before|after)(?=[\s,]*(?:$|at |from |\d[\d:.]* ?(?:[ap]m|to |-|$)))|(?<=^\s*)(?:[前后]一[天晚]|第二天)/i;

/** After "Saturday at 8", "in the morning" or "pm" says which 8. */
function halfMeant(words: string, last: Wish, context: CalendarContext) {
  const old = readArgument(wordsFor(last, "when") ?? "", context);
  const said = readArgument(words, context);
  if (!old?.doubts.some(({ about }) => about === "half") || said?.hasTime || said?.hasDay)
    return undefined;
  const halves: Partial<Record<string, number[]>> = { am: [0, 12], pm: [12, 24] };
  const [from = 0, to = 0] =
    (said?.part ? PART_HOURS[said.part] : halves[words.toLowerCase()]) ?? [];
  return [old.start, ...old.doubts.map(({ other }) => other)]
    .find(({ hour }) => hour >= from && hour < to)
    ?.toString();
}

/** The day that "the day after" or "the Saturday after" means, under a list of one day. */
function neighbourOf(day: Temporal.PlainDate, words: string, context: CalendarContext) {
  const weekly = words.replace(/\b\w+day\b/i, (name) =>
    readWeekday(name) === day.dayOfWeek ? "week" : name,
  );
  const days = (shiftIn(weekly, context) ?? 0) / 1440;
  return days && Number.isInteger(days) ? day.add({ days }).toString() : undefined;
}

export function withShownTime(wish: Wish, situation: Situation, context: CalendarContext): Wish {
  const { card, shown, clock } = situation;
  const { zone } = context;
  const [event, other] = eventsOnScreen(situation);
  const [words = "", anchor] = [wordsFor(wish, "when"), wordsFor(wish, "anchor")];
  const at = (when: string) =>
    withWhen({ ...wish, words: { ...wish.words, anchor: undefined } }, when);
  if (event && wish.intent === "book" && AFTERWARDS.test(anchor ?? words))
    return at(localIso(event.end, zone));
  if (event && !other && IT.test(anchor ?? words)) {
    const named = (anchor ?? words).replace(IT, () => `${dayOf(event.start, zone)} ${event.title}`);
    return {
      ...wish,
      words: { ...wish.words, when: anchor ? wish.words.when : undefined, anchor: [named] },
    };
  }
  const [beside, unit = "", side = ""] = BESIDE.exec(`${anchor ?? ""} ${words}`) ?? [];
  if (event && !other && beside && wish.intent === "book") {
    const day = dayOf(event.start, zone).add({ days: /before|前/i.test(side + beside) ? -1 : 1 });
    const part = /day/i.test(unit) ? "" : unit || (beside.endsWith("晚") ? "晚上" : "");
    return at(`${anchor ?? ""} ${words}`.replace(beside, ` ${day} ${part} `).trim());
  }
  const range = shown?.kind === "outcome" ? undefined : shown?.range;
  const start = event?.start ?? range?.start;
  // After "am I free at 7?", "then" is that time, though a card waits.
  const then =
    clock ?? (situation.wishes.at(-1)?.intent === "free" ? range?.start : undefined) ?? start;
  if (then && THEN.test(anchor ?? words)) return at(localIso(then, zone));

  const last = situation.wishes.at(-1);
  const half = card && last && halfMeant(words, last, context);
  if (half) return withWhen(wish, half);
  if (!start || !words) return wish;
  const listsDay = range && !card && !spansDays(range, zone);
  const day = dayOf(listsDay ? range.start : start, zone);
  const neighbour = listsDay && wish.intent !== "change" && neighbourOf(day, words, context);
  if (neighbour) return withWhen(wish, neighbour);
  if (readArgument(words, context)?.hasDay) return wish;
  // To move to "the same day" is to stay on its own.
  if (wish.intent === "change" && /same|同/i.test(words)) return wish;
  if (THAT_DAY.test(words)) return withWhen(wish, `${day} ${words.replace(THAT_DAY, " ")}`.trim());
  // "And then dinner at 7" stays on that day, as does "where is the evening one?".
  const subject = wish.onward && wish.intent === "book" && !anchor && subjectIn(wish);
  const follows = subject
    ? event && !among([event], subject, context).length
    : listsDay && wish.intent.startsWith("agenda.");
  return follows ? withWhen(wish, `${day} ${words}`) : wish;
}
