import { HAN_NUMBER, readNumber } from "./numbers";
import { namedMonth, nthDay, nthWorkday, periodOf } from "./periods";
import { type DayPart, rule } from "./piece";

export const HAN_WEEK = "(?:周|週|星期|礼拜|禮拜)";
export const HAN_WEEKDAY = "[一二三四五六日天]";
const WHICH = "(下{1,3}|上{1,3}|这|這|本)(?:一?[个個])?";

const NAMED_DAYS: Record<string, number> = {
  大前: -3,
  前: -2,
  昨: -1,
  今: 0,
  明: 1,
  后: 2,
  後: 2,
  大后: 3,
  大後: 3,
};
const YEARS: Record<string, number> = { 去: -1, 今: 0, 明: 1, 后: 2 };
const DAY_ENDINGS: Record<string, DayPart> = {
  早: "morning",
  晨: "morning",
  晚: "night",
  夜: "night",
};

export const readHanWeekday = (name = "") => Math.min(HAN_WEEKDAY.indexOf(name), 7);
const ahead = (which = "") =>
  which.startsWith("下") ? which.length : which.startsWith("上") ? -which.length : 0;

export const ZH_DAY_RULES = [
  rule(
    `(?<![\\d.])(\\d\\d?)\\.(\\d\\d?)(?:(?= ?[(（]?${HAN_WEEK}| ?(?:[上中下]午|[早晚]上))|[(（]${HAN_WEEKDAY}[)）])`,
    ([, month, day]) => ({
      date: { month: Number(month), day: Number(day) },
    }),
  ),
  // As apps write it: "01-17 周日 14:00".
  rule(`(?<![\\d:-])(0[1-9]|1[0-2])-([0-3]\\d)(?= (?:${HAN_WEEK}|\\d\\d?:))`, ([, month, day]) => ({
    date: { month: Number(month), day: Number(day) },
  })),
  rule("(明[后後])两?天|今明两天", ([, later], { now }) => ({
    period: { first: now.toPlainDate().add({ days: later ? 1 : 0 }), days: 2 },
  })),
  rule(
    `(?:(${HAN_NUMBER}|[去今明后])年)?(${HAN_NUMBER})月(${HAN_NUMBER})(?![\\d点點时:])[日号號]?`,
    ([, year, month, day], { now }) => {
      const written = year && (year in YEARS ? now.year + (YEARS[year] ?? 0) : readNumber(year));
      const full = written ? written + (written < 100 ? 2000 : 0) : undefined;
      return { date: { year: full, month: readNumber(month), day: readNumber(day) } };
    },
  ),
  rule(
    `(${Object.keys(NAMED_DAYS).join("|")})(天|[儿兒]个?|(?<=[今明])(?=[上下]午)|(?<=[昨今明])[日早晨晚夜]|(?<=[后後])日)(?:(?<=[早晚])上)?`,
    ([, name = "", ending = ""], { now }) => ({
      day: now.toPlainDate().add({ days: NAMED_DAYS[name] ?? 0 }),
      part: DAY_ENDINGS[ending],
    }),
  ),
  rule(
    `(?:${WHICH}|(${HAN_NUMBER}))?(?<!每个?)月份?的?(?:第(${HAN_NUMBER})|最后一)(?:天|个${HAN_WEEK}(${HAN_WEEKDAY})|个(工作日))`,
    ([, which, month, nth, name, working], here) => {
      if (readNumber(month) > 12) return undefined;
      const period = month
        ? namedMonth(readNumber(month), undefined, here)
        : periodOf("month", ahead(which), here);
      const place = nth ? readNumber(nth) : -1;
      const weekday = name ? readHanWeekday(name) : 0;
      const day = working ? nthWorkday(period, place) : nthDay(period, place, weekday);
      return day && { day };
    },
  ),
  rule("(?:今年)?年底", (_, { now }) => ({ day: now.toPlainDate().with({ month: 12, day: 31 }) })),
  rule("(?<=§)的?(?:(前一天|前夕)|[后後]一天|第二天)", ([, before]) => ({
    offset: { days: before ? -1 : 1 },
    anchored: true,
  })),
  rule(`(?:${WHICH}|(${HAN_NUMBER}))?月([底末初])`, ([, which, month, edge], here) => {
    const number = readNumber(month);
    if (number > 12) return undefined;
    const { first, days } = number
      ? namedMonth(number, undefined, here)
      : periodOf("month", which || edge !== "初" ? ahead(which) : 1, here);
    return { day: edge === "初" ? first : first.add({ days: days - 1 }) };
  }),
  // 一下 ends in 下 without meaning "next". Chinese weeks run from Monday in every locale.
  rule(
    `(?:(?<![查看找排约订问记]一)${WHICH})?${HAN_WEEK}(${HAN_WEEKDAY})(?!个(?:时[间段]|小时|备选))`,
    ([, which, name], here) => ({
      weekday: { number: readHanWeekday(name) },
      period: which ? periodOf("week", ahead(which), { ...here, weekStart: 1 }) : undefined,
    }),
  ),
  rule(`(?:${WHICH})?[周週]末`, ([, which], here) => ({
    period: periodOf("weekend", ahead(which), here),
  })),
  rule(`${WHICH}(?:${HAN_WEEK}(?!会(?!议)|报)|(月))`, ([, which, month], here) => ({
    period: periodOf(month ? "month" : "week", ahead(which), { ...here, weekStart: 1 }),
  })),
  // 3号会议室 is a room.
  rule(`(?<!\\d)(${HAN_NUMBER})[日号號](?![楼线门馆厅院]|会议室|房|教室|航站)`, ([, day]) => ({
    date: { day: readNumber(day) },
  })),
  rule(`(?<=[§\\d] ?)[(（](${HAN_WEEKDAY})[)）]`, ([, name]) => ({
    weekday: { number: readHanWeekday(name) },
  })),
  rule(`(?:(\\d{4})年)?(${HAN_NUMBER})月份?`, ([, year, month], here) => {
    const number = readNumber(month);
    if (number < 1 || number > 12) return undefined;
    return { period: namedMonth(number, year ? Number(year) : undefined, here) };
  }),
];
