import type { TimeContext } from "../here";
import { MONTH, readPart } from "./en-clocks";
import { NUMBER_WORD, ORDINAL, readNumber } from "./numbers";
import { namedMonth, nthDay, nthWorkday, type PeriodUnit, periodOf } from "./periods";
import { type Fields, type Period, rule, word } from "./piece";

type Which = NonNullable<Fields["weekday"]>["which"];

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
export const WEEKDAY =
  "(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun";
const AHEAD: Record<string, number> = { next: 1, following: 1, last: -1, past: -1, previous: -1 };

export const readWeekday = (name = "") => WEEKDAYS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const readMonth = (name = "") => MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
const ahead = (which = "") => AHEAD[which.toLowerCase()] ?? 0;
const inDays = (days: number, { now }: TimeContext) => now.toPlainDate().add({ days });

const TOMORROW = "tomm?orr?ow|tmrw?|tomoz";
const NAMED_DAYS: [string, number][] = [
  [`(?:the )?day after (?:${TOMORROW})`, 2],
  ["(?:the )?day before yesterday", -2],
  [
    `today|(?<=between |from )now(?= (?:and|to|till?|until|through) (?:the |next |tom|${WEEKDAY}|${MONTH}|\\d+[a-z]* ${MONTH}))`,
    0,
  ],
  [TOMORROW, 1],
  ["yesterday", -1],
];

/** A month's name, a year and a day, in whichever order. */
function inAnyOrder([text = ""]: (string | undefined)[]) {
  const parts = text.split(/[-/.]/);
  const [year, day] = [/^\d{4}$/, /^\d{1,2}$/].map((shape) =>
    Number(parts.find((part) => shape.test(part))),
  );
  const month = readMonth(parts.find((part) => /^[a-z]/i.test(part)));
  return year && day && month ? { date: { year, month, day } } : undefined;
}
const DATE_PART = String.raw`(?:\d{1,4}|${MONTH})`;

const NTH = String.raw`\d\d?(?:st|nd|rd|th)?`;
const AND = ",? (?:and|&) ";
const NO_CLOCK = String.raw`(?![\w:]|\.\d| ?[ap]\.?m| ${MONTH})`;
const listedDay = (day?: string, month?: string) => ({
  date: { day: readNumber(day), month: readMonth(month) },
});

export const EN_DAY_RULES = [
  // "3, 10 and 17 March" and "March 3, 10 and 17" say the month once.
  rule(
    String.raw`(?<![\w:.]|${MONTH} )(${NTH})(?=(?:, ${NTH}){0,8}${AND}${NTH} (${MONTH}))`,
    ([, day, month]) => listedDay(day, month),
  ),
  rule(
    String.raw`\b(?=\d)(?:(?<=(${MONTH})\.? (?:${NTH}, ){1,9})(?=${NTH}(?:, ${NTH}){0,8}${AND}${NTH}${NO_CLOCK})|(?<=(${MONTH})\.? ${NTH}(?:, ${NTH}){0,8}${AND}))(${NTH})${NO_CLOCK}`,
    ([, month, other, day]) => listedDay(day, month ?? other),
  ),
  rule(String.raw`\b${DATE_PART}[-/.]${DATE_PART}[-/.]${DATE_PART}\b`, inAnyOrder),
  rule(String.raw`(?<![\d.])([0-3]?\d)\.(0[1-9]|1[0-2])\.(?=[, ]+\d)`, ([, day, month]) => ({
    date: { day: Number(day), month: Number(month) },
  })),
  // After a weekday, "01.29" and "22.01" are dates, where "10.30" is a time.
  rule(
    String.raw`(?<=\b(?:${WEEKDAY}),? )(?:(0?[1-9]|1[0-2])\.((?:1[3-9]|2\d|31)(?<![05]))|(1[3-9]|2\d|3[01])\.((?:0[1-9]|1[12])(?<!5)))(?![\d.]| ?[ap]m)`,
    ([, month, day, dayFirst, monthLast]) => ({
      date: { month: Number(month ?? monthLast), day: Number(day ?? dayFirst) },
    }),
  ),
  // As tickets have it: "14FEB27".
  rule(String.raw`\b(\d\d)(${MONTH})(?:20)?(\d\d)?\b`, ([, day, month, year]) => ({
    date: {
      day: Number(day),
      month: readMonth(month),
      year: year ? 2000 + Number(year) : undefined,
    },
  })),
  rule(word("(?:the )?end of (?:the )?(?:to)?day|eod"), () => ({
    clock: { hour: 23, minute: 59, second: 0, half: "exact" },
  })),
  ...NAMED_DAYS.map(([name, days]) =>
    rule(word(`(?:${name})(?:['’]?s)?`), (_, here) => ({ day: inDays(days, here) })),
  ),
  rule(word("(?:tonight|tonite)(?:['’]?s)?"), (_, here) => ({
    day: inDays(0, here),
    part: "night",
  })),
  rule(
    word("(this|last|next) (morning|afternoon|evening|night)(?:['’]s)?"),
    ([, which, part], here) => ({
      day: inDays(ahead(which), here),
      part: readPart(part),
    }),
  ),
  rule(
    word(
      `(?:the )?(?<!(?:twenty|thirty)[ -])(first|second|third|fourth|last|final) (${WEEKDAY}|(?:work(?:ing)?|business|week) ?day|day|weekend|week) (?:of|in) (?:(the|this|next) month|(${MONTH}))`,
    ),
    ([, place = "", name = "", which, month], here) => {
      const nth = /last|final/i.test(place) ? -1 : readNumber(place);
      const within = (period: Period): Fields => {
        if (/^(?:work|business|week ?day)/i.test(name)) return { day: nthWorkday(period, nth) };
        const day = nthDay(
          period,
          nth,
          readWeekday(name.replace(/weekend/i, "sat").replace(/week/i, "mon")),
        );
        return /week/i.test(name)
          ? { period: { first: day, days: /end/i.test(name) ? 2 : 7 } }
          : { day };
      };
      if (month) return within(namedMonth(readMonth(month), undefined, here));
      const found = within(periodOf("month", ahead(which), here));
      const gone = /the/i.test(which ?? "") && found.day?.since(here.now.toPlainDate()).sign === -1;
      return gone ? within(periodOf("month", 1, here)) : found;
    },
  ),
  rule(
    word("(?:the )?rest of (?:the |this |my )?(?:to)?(day|week|month|year)"),
    ([, unit = ""], here) => {
      const first = inDays(0, here);
      if (/day/i.test(unit)) return { day: first };
      const whole = periodOf(unit.toLowerCase() as PeriodUnit, 0, here);
      return { period: { first, days: whole.days - whole.first.until(first).days } };
    },
  ),
  rule(
    word(`a week on (${WEEKDAY})|(${WEEKDAY}) week(?= ?(?:$|[,.(])| (?:at|from) )`),
    ([, name, other]) => ({
      weekday: { number: readWeekday(name ?? other), which: "coming" },
      offset: { days: 7 },
      anchored: true,
    }),
  ),
  rule(word(`(?:the )?(${WEEKDAY}) after next`), ([, name]) => ({
    weekday: { number: readWeekday(name), which: "after next" },
  })),
  rule(
    word(String.raw`(?:(?:the |this )?(this|next|last|coming) )?(${WEEKDAY})(['’]s|\.(?= \d))?`),
    ([, which, name = ""]) => ({
      weekday: { number: readWeekday(name), which: which?.toLowerCase() as Which },
      weak: !which && /^(?:sat|sun|wed|mon)$/.test(name),
    }),
  ),
  rule(
    word(
      `(?:the )?(end|start|beginning) of (?:(?:the |this |(next) )?(week|month|year)|(${MONTH})(?! \\d))`,
    ),
    ([, edge = "", next, unit = "", month], here) => {
      const { first, days } = month
        ? namedMonth(readMonth(month), undefined, here)
        : periodOf(unit.toLowerCase() as PeriodUnit, ahead(next), { ...here, weekStart: 1 });
      // A working week ends on Friday.
      return { day: /end/i.test(edge) ? first.add({ days: days === 7 ? 4 : days - 1 }) : first };
    },
  ),
  rule(word("(?:the )?(week|weekend) after next"), ([, unit = ""], here) => ({
    period: periodOf(unit.toLowerCase() as PeriodUnit, 2, here),
  })),
  rule(
    word(
      "(?:the )?(this|next|following|coming|last|previous|the(?= weekend)) (weekend|week|wk|month|year)(?:['’]s)?",
    ),
    ([, which, unit = ""], here) => ({
      period: periodOf(unit.toLowerCase().replace("wk", "week") as PeriodUnit, ahead(which), here),
    }),
  ),
];

/** Read after full dates, which they would otherwise cut in half. */
export const EN_PARTIAL_DATE_RULES = [
  rule(word("the day (before|after)(?= §)"), ([, side = ""]) => ({
    offset: { days: /before/i.test(side) ? -1 : 1 },
    anchored: true,
  })),
  rule(
    word("(?:(?:the )?(?:week|wk) (?:of|commencing|starting|beginning)|w/[cbo])(?=:? §| the \\d)"),
    () => ({
      wholeWeek: true,
    }),
  ),
  rule(
    `(?<=§,? )(?:(?:in|of) (20\\d\\d)\\b|two thousand(?: and)? (${NUMBER_WORD}))`,
    ([, year, words]) => ({
      period: {
        first: new Temporal.PlainDate(year ? Number(year) : 2000 + readNumber(words), 1, 1),
        days: 365,
      },
    }),
  ),
  rule(
    word(
      String.raw`the (${ORDINAL})(?: day)?(?= ?(?:$|[^\w ]|(?:of|at|from|to|between|around|with|for|in|and)\b))`,
    ),
    ([, day]) => ({
      date: { day: readNumber(day) },
    }),
  ),
  rule(
    String.raw`(?<=\bon )(?:the (\d{1,2})(?:st|nd|rd|th)?|(\d{1,2})(?:st|nd|rd|th))\b(?! floor| street| ave)`,
    ([, day, bare]) => ({
      date: { day: readNumber(day ?? bare) },
    }),
  ),
  // After a weekday, a number past twelve is a day of the month, not an hour.
  rule(
    String.raw`(?<![\w:.])(\d{1,2}(?:st|nd|rd|th)|(?<=§,? )(?:1[3-9]|2\d|3[01])(?! ?[-–:.]\d))\b`,
    ([, day]) => ({
      date: { day: readNumber(day) },
      weak: true,
      afterWeekday: true,
    }),
  ),
  rule(
    String.raw`(?<=\b(?:in|from|until|till|through|during|for|of|starting|after|before) )(${MONTH})(?: (20\d\d))?`,
    ([, month, year], here) => ({
      period: namedMonth(readMonth(month), year ? Number(year) : undefined, here),
    }),
  ),
  rule(String.raw`^(${MONTH})(?: (20\d\d))?$`, ([, month, year], here) => ({
    period: namedMonth(readMonth(month), year ? Number(year) : undefined, here),
  })),
];
