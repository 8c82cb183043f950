import type { TimeContext } from "../here";
import { HOLIDAYS, lunar, type Yearly } from "../holidays";
import { HAN_NUMBER, ORDINAL, readNumber } from "./numbers";
import { type Meaning, rule, word } from "./piece";

// Holidays and Chinese lunar dates.

const YEARS: Record<string, number> = { 去: -1, 今: 0, 明: 1, last: -1, this: 0, next: 1 };
/** Far enough to reach a lunar month of 30 days. */
const YEARS_SEARCHED = [-1, 0, 1, 2, 3];

/** In the year that is named, or else the next to come. */
function dayOf(
  yearly: Yearly,
  named: string | undefined,
  { now }: TimeContext,
): Meaning | undefined {
  const year = named && (Number(named) || now.year + (YEARS[named.toLowerCase()] ?? 0));
  const from = year ? new Temporal.PlainDate(year, 1, 1) : now.toPlainDate();
  const day = YEARS_SEARCHED.map((step) => yearly(from.year + step, now.timeZoneId)).find(
    (each) => each && Temporal.PlainDate.compare(each, from) >= 0,
  );
  return day && { day };
}

/** One pattern for all the names, and the date of the one that it matched. */
function table(names: string[]) {
  const known = names.map((name) => new RegExp(`^(?:${name})$`, "i"));
  const read = (name = "", year: string | undefined, here: TimeContext) => {
    const [, , yearly] = HOLIDAYS[known.findIndex((each) => each.test(name))] ?? [];
    return yearly && dayOf(yearly, year, here);
  };
  return { names: names.filter(Boolean).join("|"), read };
}

const english = table(HOLIDAYS.map(([name]) => name.replaceAll("'s", "['’]?s")));
const chinese = table(HOLIDAYS.map(([, name]) => name));

const ENGLISH = word(`(${english.names})(?: (?:(20\\d\\d)|(last|this|next) year))?`);
const STANDS_ALONE = String.raw`(?:['’]s)?(?: ?$| (?:at|from|to|noon|midday|morning|afternoon|evening|night|\d))`;

export const EN_HOLIDAY_RULES = [
  rule(
    word(
      `(?:the )?(${ORDINAL}|\\d\\d?(?:st|nd|rd|th)) day of (?:the )?(?:(?:chinese|lunar) new year|spring festival)`,
    ),
    ([, nth], here) => dayOf(lunar(1, readNumber(nth)), undefined, here),
  ),
  // "Christmas party" is a title; "on Christmas" is a date.
  rule(
    `(?:(?<=\\b(?:on|before|after|until|till|by|is|over) (?:the )?)|^(?=(?:${english.names})(?: 20\\d\\d| \\w+ year)?${STANDS_ALONE}))${ENGLISH}`,
    ([, name, year, which], here) => english.read(name, year ?? which, here),
  ),
];

const YEAR = String.raw`(?:(\d{4}|[去今明])年的?)?`;
const MONTHS: Record<string, number> = { 正: 1, 冬: 11, 腊: 12, 臘: 12 };
const LUNAR_DAY =
  "初[一二三四五六七八九十]|[廿][一二三四五六七八九]?|[二三]?十[一二三四五六七八九]?|\\d\\d?";
const lunarDay = (text = "") => readNumber(text.replace("初", "").replace("廿", "二十"));

export const ZH_HOLIDAY_RULES = [
  rule(
    `${YEAR}(?:[农農阴陰][历曆]的?|(?=[正冬腊臘闰]|${HAN_NUMBER}月初[一二三四五六七八九十]))(闰)?(${HAN_NUMBER}|[正冬腊臘])月(${LUNAR_DAY})[日号]?`,
    ([, year, leap, month = "", day], here) =>
      // Left unread, the month and day would be taken for a solar date.
      dayOf(
        lunar(MONTHS[month] ?? readNumber(month), lunarDay(day), Boolean(leap)),
        year,
        here,
      ) ?? {
        date: { day: 0 },
      },
  ),
  // 初三 is also a school year, so it needs 年 or to stand alone.
  rule(
    `${YEAR}(?:大?年|^|(?<=[到至]))(初[一二三四五六七八九十])(?=$|[ 到至早晚上中下那])`,
    ([, year, day], here) => dayOf(lunar(1, lunarDay(day)), year, here),
  ),
  rule(`${YEAR}大年(初[一二三四五六七八九十])`, ([, year, day], here) =>
    dayOf(lunar(1, lunarDay(day)), year, here),
  ),
  // 中秋晚会 is a title.
  rule(
    `(?<![\\d一二三四五六七八九十周期拜])${YEAR}(${chinese.names})(?:那天|当天|(?<=[节節夜旦])|(?=$|[^一-鿿]|[前后之的早上中下到是有]|晚上))`,
    ([, year, name], here) => chinese.read(name, year, here),
  ),
];
