import { NUMBER_WORD, readNumber } from "./numbers";
import { rule, word } from "./piece";

const UNIT = "minutes?|mins?|hours?|hrs?|days?|weeks?|wks?|fortnight|months?|years?";
const AMOUNT = String.raw`(?:\d{1,4}(?:\.\d+)?|${NUMBER_WORD}|a couple(?: of)?|a few|an?(?= ))`;
const TERM = String.raw`(half an?|(?:a )?half|three[ -]quarters of an|(?:a )?quarter of an|${AMOUNT})( and a half)?(?:[ -]?(${UNIT})|(?<=\d)([hm]))(?![a-z])( and a half)?`;
const TERMS = new RegExp(TERM, "g");
const UNCAPTURED = TERM.replace(/\((?!\?)/g, "(?:");
/** After "in two hours", a comma starts the event's length. */
const JOINT = String.raw`(?:(?<!\bin \S+ (?:hours?|hrs?)),)? ?(?:and )?`;
const LENGTH = String.raw`(?<![\w.:])(${UNCAPTURED}(?:${JOINT}${UNCAPTURED}){0,3})`;

const UNIT_MINUTES: Record<string, number> = { m: 1, h: 60, d: 1440, w: 10_080, f: 20_160 };

/** "2 years 1 month" or "an hour and a half". */
function readLength(text = "", sign = 1) {
  let [months, minutes] = [0, 0];
  for (const [, amount = "", halfBefore, long, short, halfAfter] of text
    .toLowerCase()
    .matchAll(TERMS)) {
    const unit = long ?? short ?? "";
    const quarters = /half/.test(amount)
      ? 2
      : /quarters/.test(amount)
        ? 3
        : +/quarter/.test(amount);
    const base = quarters / 4 || readNumber(amount);
    const count = base + (halfBefore || halfAfter ? 0.5 : 0);
    if (/^(?:mo|y)/.test(unit)) months += count * (unit.startsWith("y") ? 12 : 1);
    else minutes += count * (UNIT_MINUTES[unit.charAt(0)] ?? 0);
  }
  // Days move the date and keep the clock; hours are elapsed time.
  const days = /\d ?[hm]\b|hour|(?<!t)hr|min/i.test(text) ? 0 : Math.floor(minutes / 1440);
  return {
    months: sign * Math.round(months),
    days: sign * days,
    minutes: sign * Math.round(minutes - days * 1440),
  };
}

export const EN_LENGTH_RULES = [
  rule(String.raw`\b(?:for (\d)h|([1-5])h)([0-5]\d)(?:m|min)?\b`, ([, long, short, minutes]) => ({
    minutes: Number(long ?? short) * 60 + Number(minutes),
  })),
  rule(word("(?:in |within |for )?(?:the )?(next|last|past) hour"), ([, which]) => ({
    offset: { minutes: /next/i.test(which ?? "") ? 0 : -60 },
    minutes: 60,
  })),
  rule(
    word(`(?:in |over |for )?(?:the )?(next|coming|within|last|past) ${LENGTH}`),
    ([, which = "", text], { now }) => {
      const back = /last|past/i.test(which);
      const today = now.toPlainDate();
      const length = readLength(text, back ? -1 : 1);
      if (length.minutes)
        return { offset: back ? length : { minutes: 0 }, minutes: Math.abs(length.minutes) };
      const days = Math.abs(today.until(today.add(length)).days);
      return { period: { first: back ? today.add(length) : today, days: days + (back ? 1 : 0) } };
    },
  ),
  rule(
    word("(?:in |over |for )?(?:the )?(?:next|coming) (?:few days|(fortnight))"),
    ([, long], { now }) => ({
      period: { first: now.toPlainDate(), days: long ? 14 : 4 },
    }),
  ),
  rule(word(`in ${LENGTH}(?:['’]?s? time| from now)?`), ([, text]) => ({
    offset: readLength(text),
  })),
  rule(word(`${LENGTH} (?:from now|later|(ago))`), ([, text, ago]) => ({
    offset: readLength(text, ago ? -1 : 1),
  })),
  rule(word("a (week|fortnight)(?= today| tomorrow)"), ([, unit = ""]) => ({
    offset: { days: /week/i.test(unit) ? 7 : 14 },
    anchored: true,
  })),
  // "3 weeks from tomorrow" moves a date, while "3 hours from 10am" is a length.
  rule(word(`(?<!once |every )${LENGTH} (from|after|before)(?= )`), ([, text, side = ""]) => {
    const offset = readLength(text, /before/i.test(side) ? -1 : 1);
    return offset.minutes ? undefined : { offset, anchored: true };
  }),
  rule(word(`(?:for )?${LENGTH}(?:[ -]long)?`), ([whole = "", text = ""]) => {
    const { months, days, minutes } = readLength(text);
    // "Take a day off" is not a length, but "for a day" is.
    if (months || (/^an? [dw]/i.test(whole) && !minutes)) return undefined;
    return { minutes: days * 1440 + minutes };
  }),
];
