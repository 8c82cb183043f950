import { alternativesIn } from "../../scheduling/offers";
import { minutesIn, readArgument } from "../../time/arguments";
import type { TimeContext } from "../../time/here";
import { NUMBER_WORD } from "../../time/phrases/numbers";
import type { Piece } from "../../time/phrases/piece";
import { resolveDay } from "../../time/phrases/resolve-day";
import { plain, scan } from "../../time/phrases/scan";
import { placeNamedIn } from "../../time/phrases/zones-in-text";
import { readRepeat } from "../../time/repeats";
import { respelt } from "../../time/spelling";
import { withoutWhens } from "../../time/when";
import type { Label } from "../../understand/requests/labels";
import { type Wish, wordsFor } from "../../understand/requests/wish";

// From a wish's words about time to a tool's arguments.

const isDay = ({ date, day, weekday, period, offset }: Piece) =>
  Boolean(date ?? day ?? weekday ?? period ?? offset);

/** "Friday at 3" and then "Monday" make "3 Monday": what the later words leave out still holds. */
export function laterTime(old: string | undefined, said: string | undefined, here: TimeContext) {
  if (!old || !said) return said ?? old;
  const [before = [], after = []] = [old, said].map((words) => scan(plain(respelt(words)), here));
  // "Next week" and then "Tuesday" is next week's Tuesday.
  const narrows = after.every(
    (piece) => !isDay(piece) || (piece.weekday && !piece.weekday.which && !piece.period),
  );
  const holds = (piece: Piece) =>
    isDay(piece)
      ? !after.some(isDay) || (narrows && piece.period && !piece.weekday)
      : !after.some(({ clock, part }) => part ?? (clock && !piece.part));
  const kept = before.filter(holds);
  if (kept.length === before.length) return `${old} ${said}`;
  // "Next Tuesday" and then "Thursday" stays in that week.
  const ahead = narrows && before.some(({ weekday }) => weekday?.which === "next");
  const words = kept.map(({ from, to }, at) =>
    respelt(old).slice(
      at && kept[at - 1] === before[before.indexOf(kept[at] as Piece) - 1]
        ? kept[at - 1]?.to
        : from,
      to,
    ),
  );
  return [...words, ...(ahead && after.some(isDay) ? ["next week"] : []), said].join(" ");
}

/** "Before 10" and then "9:30" make "before 9:30". */
export function laterLimit(old = "", said = "", here: TimeContext) {
  const [clock, other] = scan(plain(old), here).filter((piece) => piece.clock);
  const when = readArgument(said, here);
  const bare = when?.hasTime && !when.hasDay && !when.limit && !when.end;
  return clock && !other && bare
    ? old.slice(0, clock.from) + said + old.slice(clock.to)
    : laterTime(old, said, here);
}

/** With "on" and no plural, they come once. */
const SOME_DAYS = /^on \w+day(?:,? (?:and )?\w+day)+$/i;

/** A wish's repeat, and the words in it that are about the start: "every [morning]", "yearly [on 5 May]". */
function repeatOf(wish: Wish, here: TimeContext) {
  const words =
    wish.words.repeat?.join(", ") ??
    /^(?:(?:fortnightly|biweekly)\b|双周)/i.exec(wordsFor(wish, "title") ?? "")?.[0];
  if (wish.intent === "book" && SOME_DAYS.test(words ?? "")) return { start: words };
  const repeat = words && readRepeat(words, here);
  const day = words && !repeat && wish.intent === "book" ? readArgument(words, here) : undefined;
  // "On the 29th" does not repeat.
  if (day && !day.anyWeek && !day.limit && !/[到至]/.test(words ?? "")) return { start: words };
  const rest =
    words && repeat
      ? withoutWhens(words, [repeat])
          .trim()
          .replace(/^[早晚]$/, "$&上")
      : "";
  if (!words || !repeat || !readArgument(rest, here)) return { repeat: words };
  const kept = repeat.spans.map(({ from, to }) => words.slice(from, to)).join(" ");
  return { repeat: kept.replace(/^(?:every|each|每)(?= |$)(?! [a-z])/i, "every day"), start: rest };
}

const LISTED = /,? and |, |[、和跟]| & /i;

/** One start for each event: "Monday and Wednesday at 7" is two. */
export function timesOf(wish: Wish, here: TimeContext): { starts: string[]; repeat?: string } {
  const { repeat, start } = repeatOf(wish, here);
  const words = [...(wish.words.when ?? [])];
  const whole = [wordsFor(wish, "anchor"), start, words.join(", ")].filter(Boolean).join(" ");
  const when = readArgument(whole, here);
  // In "Mon Wed Fri 7am for six weeks", the days are the rule.
  if (!when && repeat && !readRepeat(repeat, here) && readRepeat(`every ${whole}`, here))
    return timesOf({ ...wish, words: { repeat: [`every ${whole} ${repeat}`] } }, here);
  // "On Thursdays" is a rule.
  if (!when && !repeat && /book|change/.test(wish.intent) && readRepeat(whole, here))
    return timesOf({ ...wish, words: { repeat: [whole] } }, here);
  if (when || wish.words.anchor || / or |或|还是/.test(whole) || !LISTED.test(whole)) {
    if (!when || !repeat || /until|\bfor\b|到/.test(repeat))
      return { starts: whole ? [whole] : [], repeat };
    // "Every day next week" and "daily from Monday to Friday" end with those days.
    const spanned = when.end ? when.start.until(when.end).days + Number(when.hasTime) : 1;
    const begins = /from|start|begin|从|起|开始/i.test(whole);
    const days = /day|daily|天/.test(repeat) && !(when.days && begins) ? (when.days ?? spanned) : 1;
    if (days < 2) return { starts: [whole], repeat };
    const [first, finish] = [when.start.toPlainDate(), when.end?.toPlainTime()];
    return {
      starts: [
        when.hasTime && spanned > 1
          ? `${when.start}${finish && !finish.equals(when.start.toPlainTime()) ? ` to ${finish.toString().slice(0, 5)}` : ""}`
          : (laterTime(whole, first.toString(), here) ?? whole),
      ],
      repeat: `${repeat} until ${first.add({ days: days - 1 })}`,
    };
  }
  // A week that is named once holds for each of its days.
  const [week = ""] =
    /\b(?:next|this) week\b|下+个?(?=周|星期|礼拜)/i.exec(whole) ??
    /\bnext(?= \w+day)/i.exec(whole) ??
    [];
  // Only the whole list says which month its bare numbers are in.
  const pieces = scan(plain(whole), here)
    .reduceRight(
      (text, { from, to, date }) =>
        date?.month && /^\d+\w{0,2}$/.test(text.slice(from, to))
          ? `${text.slice(0, from)}${resolveDay({ date }, here)?.first}${text.slice(to)}`
          : text,
      whole,
    )
    .split(LISTED)
    .map((piece) =>
      piece.includes(week)
        ? piece
        : piece.replace(
            /\b(?:mon|tue|wed|thu|fri|sat|sun)|周|星期|礼拜/i,
            `${week}${wish.chinese ? "" : " "}$&`,
          ),
    );
  const starts = alternativesIn(pieces.join(" or "), here);
  return { starts: starts.length === pieces.length ? starts : [whole], repeat };
}

const BARE = new RegExp(`^(?:\\d+|${NUMBER_WORD})$`, "i");
const UNIT = / [a-z]+$/i;

/** Each length that a label has, in minutes. NaN is one that cannot be read. */
export const minutesOf = (wish: Wish, label: Label, here: TimeContext) =>
  wish.words[label]?.map((words, at, all) => {
    // "1 and 2 hours" says its unit once.
    const [unit = ""] = (BARE.test(words) && UNIT.exec(all[at + 1] ?? "")) || [];
    const minutes = minutesIn(words + unit, here) ?? Number.NaN;
    // No event is meant to last two minutes by "make it two".
    return label === "length" && minutes < 5 && !/min|\dm|分/i.test(words) ? 60 * minutes : minutes;
  });

export const unreadLength = (wish: Wish, here: TimeContext) =>
  (["length", "later", "earlier", "longer", "shorter", "remind", "each"] as const)
    .flatMap((label) => wish.words[label] ?? [])
    .find((words) => minutesIn(words, here) === undefined);

export const THEIR_TIME = /^(?:their|his|her) time$|^(?:[他她]们?|对方|那边|当地)+的?时间$/i;

/** The zone that a wish's time is in. "Their time" is that of a place among its other words. */
export function zoneOf(wish: Wish, here: TimeContext): string | undefined {
  const { zone: zones = [] } = wish.words;
  const zone = zones.find((each) => !THEIR_TIME.test(each)) ?? zones[0];
  const theirs = THEIR_TIME.test(zone ?? "");
  return (
    (theirs && placeNamedIn(wordsFor(wish, "who", "title", "place") ?? "", here.now.timeZoneId)) ||
    zone
  );
}
