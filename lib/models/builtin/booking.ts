import type { ToolArguments } from "../../agent/tool";
import type { TimeContext } from "../../time/here";
import { readRepeat } from "../../time/repeats";
import { isMoment, readWhens, type When, withoutWhens, wordsOf } from "../../time/when";
import { GAP, nameParts } from "../../understand/requests/naming";
import { isChinese } from "../../understand/requests/words";
import { bare } from "./manners";
import { readWarning } from "./warning";

/** The arguments of `make_appointment`, as far as the words give them. */
export type Booking = Partial<ToolArguments["make_appointment"]> & { title: string };

const REMINDS =
  /\b(?:remind|notify|alert) (?:me|us)\b|\b(?:set|create|add) (?:up )?(?:an? )?reminder\b|don['’]?t let me forget|提醒我一?下?|通知我/i;
const ORDER = /^(?:if not, |then )?(?:book|schedule|add|create|put|set)\b/i;
/** "At 3, not 2". */
const RULED_OUT =
  /,? \(?(?:not|instead of|rather than) (?:at |on )?[\w:]+(?: ?[ap]m)?\)?(?=$|[,.])/i;
const JOINED = /^[\s,，]*(?:(?:and|then|also|plus)\b|[和、,，;；]|还有|然后)/i;

/** The sentences from the one that gives the order: what comes before is background. */
function orderIn(written: string): { text: string; background: string } {
  const sentences = written.split(/(?<=[a-z]{2}[.?!])\s+(?<!\b(?:dr|mr|ms|st|mrs)\. )/i).map(bare);
  const at = Math.max(
    0,
    sentences.findIndex((sentence) => ORDER.test(sentence)),
  );
  return {
    text: sentences.slice(at).join(". ").replace(RULED_OUT, ""),
    background: sentences.slice(0, at).join(". "),
  };
}

/** Splits a request into when, who, where and what is left, which is the title. */
export function readBooking(written: string, here: TimeContext): Booking {
  const order = orderIn(written);
  const { minutes: reminder_minutes, rest: text } = readWarning(order.text, here);
  const repeat = readRepeat(text, here);
  const unrepeated = repeat ? withoutWhens(text, [repeat], GAP) : text;
  const whens = readWhens(unrepeated.replaceAll(GAP, ","), here);
  const moments = whens.filter(isMoment);
  const when = moments.find(({ hasTime }) => hasTime) ?? moments[0];
  const length = when?.minutes ? undefined : whens.find((other) => !isMoment(other));
  const rest = withoutWhens(
    unrepeated,
    [when, length].filter((found) => found !== undefined),
    GAP,
  );
  const reminds = REMINDS.test(rest);
  const { title, people, place } = nameParts(rest.replace(REMINDS, GAP), order.background);
  // "Every day next week" ends with that week.
  const days =
    repeat?.unit === "day" && !repeat.until && when?.days && when.days > 1
      ? ` for ${when.days} days`
      : "";
  return {
    title: reminds ? `${isChinese(text) ? "提醒：" : "Reminder: "}${title}` : title,
    start: when ? wordsOf(unrepeated, when) : repeat && "today",
    minutes: length?.minutes ?? when?.minutes,
    with: reminds ? undefined : people,
    place,
    repeat: repeat && repeat.spans.map(({ from, to }) => text.slice(from, to)).join(" ") + days,
    reminder_minutes,
  };
}

/** Where a sentence with several times breaks into events: at the "and" or comma after each but the last. */
function cutsIn(text: string, whens: When[]): number[] {
  return whens.slice(0, -1).flatMap((when, at) => {
    const [from, to] = [when.spans[0]?.to ?? 0, whens[at + 1]?.spans[0]?.from ?? 0];
    const joint = text.slice(from, to).search(/\b(?:and|then)\b|[、,，;；]|和$|还有|然后/i);
    return joint < 0 ? [] : from + joint;
  });
}

/** "Gym Monday and Wednesday at 7pm" and "lunch at 12, then the dentist at 3" are two events each. */
export function readBookings(written: string, here: TimeContext): Booking[] {
  const { text } = orderIn(written);
  const whens = readRepeat(text, here)
    ? []
    : readWhens(readWarning(text, here).rest, here).filter(isMoment);
  const cuts = cutsIn(text, whens);
  if (!cuts.length) return [readBooking(written, here)];
  const clauses = [0, ...cuts].map((from, at) =>
    text.slice(from, cuts[at]).replace(JOINED, "").replace(JOINED, ""),
  );
  const parts = clauses.map((clause) => ({
    clause,
    booking: readBooking(clause, here),
    when: readWhens(clause, here).find(isMoment),
  }));
  const isNamed = ({ clause, when }: (typeof parts)[number]) =>
    /\p{L}{2}/u.test(withoutWhens(clause, when ? [when] : []).replace(/\b(?:at|on|again)\b/gi, ""));
  return parts.map((part, at) => {
    // What a clause leaves out, it shares with its neighbours.
    const { booking } = isNamed(part)
      ? part
      : (parts.slice(0, at).findLast(isNamed) ?? parts.find(isNamed) ?? part);
    const day = parts
      .slice(0, at)
      .findLast(({ when }) => when?.hasDay)
      ?.when?.start.toPlainDate();
    const timed =
      isNamed(part) && at
        ? undefined
        : parts.find((other) => other.when?.hasTime && (!isNamed(other) || !isNamed(part)))?.when;
    const clock =
      timed &&
      [timed.start, timed.end]
        .flatMap((time) => time?.toPlainTime().toString().slice(0, 5) ?? [])
        .join("-");
    const start = [!part.when?.hasDay && day, part.booking.start, !part.when?.hasTime && clock];
    return {
      ...booking,
      start: start.filter(Boolean).join(" ") || undefined,
      minutes: part.booking.minutes ?? booking.minutes,
    };
  });
}
