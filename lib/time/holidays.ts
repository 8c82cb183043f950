import solarLunar from "solarlunar";

/** A day that comes once a year. It has none in a year or a region that does not keep it. */
export type Yearly = (year: number, zone: string) => Temporal.PlainDate | undefined;

const on =
  (month: number, day: number): Yearly =>
  (year) =>
    new Temporal.PlainDate(year, month, day);

/** The first such weekday on or after a date. 1 is Monday. */
const first =
  (weekday: number, month: number, from: number): Yearly =>
  (year) => {
    const day = new Temporal.PlainDate(year, month, from);
    return day.add({ days: (weekday - day.dayOfWeek + 7) % 7 });
  };

const after =
  (days: number, holiday: Yearly): Yearly =>
  (year, zone) =>
    holiday(year, zone)?.add({ days });

/** Gauss's rule, as Lichtenberg corrected it. */
const easter: Yearly = (year) => {
  const century = Math.floor(year / 100);
  const leap = Math.floor((3 * century + 3) / 4);
  const moon = (19 * (year % 19) + 15 + leap - Math.floor((8 * century + 13) / 25)) % 30;
  const full = 21 + moon - Math.floor((moon + (year % 19) / 11) / 29);
  const sunday = 7 - ((year + Math.floor(year / 4) + 2 - leap) % 7);
  return new Temporal.PlainDate(year, 3, 1).add({ days: full + 6 - ((full - sunday) % 7) });
};

/** A day of the Chinese year that begins in `year`. */
export const lunar =
  (month: number, day: number, leap = false): Yearly =>
  (year) => {
    const found = solarLunar.lunar2solar(year, month, day, leap);
    return found === -1 ? undefined : new Temporal.PlainDate(found.cYear, found.cMonth, found.cDay);
  };

/** One of the 24 solar terms, counted from January. */
const term =
  (number: number): Yearly =>
  (year, zone) => {
    const day = solarLunar.getTerm(year, number);
    return day > 0 ? on(Math.ceil(number / 2), day)(year, zone) : undefined;
  };

const REGIONS = {
  us: /New_York|Chicago|Denver|Los_Angeles|Phoenix|Anchorage|Honolulu|Detroit|Boise|Indiana|Kentucky/,
  canada: /Toronto|Vancouver|Edmonton|Winnipeg|Halifax|St_Johns|Regina/,
  isles: /London|Dublin/,
  australia: /^Australia/,
  zealand: /Auckland/,
  china: /Shanghai|Urumqi|Hong_Kong|Macau/,
  taiwan: /Taipei/,
  singapore: /Singapore/,
  india: /Kolkata|Calcutta/,
  germany: /Berlin/,
  iberia: /Madrid|Lisbon/,
  france: /Paris/,
  italy: /Rome/,
};

/** The user's zone stands for their region, as a browser's language often does not. */
const regional =
  (dates: Partial<Record<keyof typeof REGIONS, Yearly | null>>, elsewhere?: Yearly): Yearly =>
  (year, zone) => {
    const [, here = elsewhere] =
      Object.entries(dates).find(([name]) => REGIONS[name as keyof typeof REGIONS].test(zone)) ??
      [];
    return here?.(year, zone);
  };

const thanksgiving = first(4, 11, 22);
const newYear = lunar(1, 1);
const september = first(1, 9, 1);

/** The solar terms in order. Those left out have a row of their own, or are also weather or names, as 小雪 is. */
const TERMS =
  "小寒 大寒 立春 - 惊蛰 春分 - 谷雨 立夏 - 芒种 夏至 小暑 大暑 立秋 处暑 - 秋分 寒露 霜降 立冬";

type Holiday = [english: string, chinese: string, date: Yearly];

/** Patterns for a holiday's English and Chinese names, and its date. Longer names come first. */
export const HOLIDAYS: Holiday[] = [
  ["(?:chinese|lunar) new year's eve", "除夕夜?|大?年三十|大年夜", after(-1, newYear)],
  [
    "(?:chinese|lunar) new year(?:'s day)?|spring festival",
    "春[节節]|过年|[农農][历曆]新年",
    newYear,
  ],
  ["lantern festival", "元宵[节節]?", lunar(1, 15)],
  ["qingming(?: festival)?", "清明[节節]?", term(7)],
  ["dragon boat festival", "端午[节節]?", lunar(5, 5)],
  ["qixi", "七夕[节節]?", lunar(7, 7)],
  ["ghost festival", "中元[节節]", lunar(7, 15)],
  ["mid-autumn(?: festival)?", "中秋[节節]?", lunar(8, 15)],
  ["double ninth festival", "重[阳陽][节節]?", lunar(9, 9)],
  ["winter solstice", "冬至", term(24)],
  ...TERMS.split(" ").flatMap((name, at): Holiday[] =>
    name === "-" ? [] : [["", name, term(at + 1)]],
  ),
  ["groundhog day", "", on(2, 2)],
  ["", "[腊臘]八[节節]?", lunar(12, 8)],
  ["", "小年夜?", lunar(12, 23)],
  ["(?:christmas|xmas) eve", "平安夜", on(12, 24)],
  ["(?:christmas|xmas)(?: day)?", "[圣聖][诞誕][节節]?", on(12, 25)],
  ["boxing day", "", on(12, 26)],
  ["new year's eve", "跨年夜", on(12, 31)],
  ["new year(?:'s)?(?: day)?", "元旦", on(1, 1)],
  ["valentine's(?: day)?", "情人[节節]", on(2, 14)],
  ["women's day", "妇女节", on(3, 8)],
  ["st\\.? patrick's day", "", on(3, 17)],
  ["anzac day", "", on(4, 25)],
  ["australia day", "", on(1, 26)],
  ["canada day", "", on(7, 1)],
  ["juneteenth", "", on(6, 19)],
  ["halloween", "[万萬][圣聖][节節]", on(10, 31)],
  ["bonfire night", "", on(11, 5)],
  ["(?:veterans|remembrance|singles) day", "双十一", on(11, 11)],
  ["pancake day|shrove tuesday", "", after(-47, easter)],
  ["good friday", "耶稣受难日", after(-2, easter)],
  ["easter monday", "", after(1, easter)],
  ["easter(?: sunday| day)?", "[复復]活[节節]", easter],
  ["ascension day", "", after(39, easter)],
  ["whit monday", "", after(50, easter)],
  ["(?:mlk|martin luther king) day", "", first(1, 1, 15)],
  ["president's'? day", "总统日", first(1, 2, 15)],
  ["memorial day", "阵亡将士纪念日", first(1, 5, 25)],
  ["early may bank holiday", "", first(1, 5, 1)],
  ["spring bank holiday", "", first(1, 5, 25)],
  ["(?:august|summer) bank holiday", "", first(1, 8, 25)],
  ["black friday", "黑五", after(1, thanksgiving)],
  ["thanksgiving(?: day)?", "感恩[节節]", regional({ canada: first(1, 10, 8) }, thanksgiving)],
  ["may day", "[劳勞][动動][节節]|五一[节節]?", on(5, 1)],
  [
    "labou?r day",
    "劳工节",
    regional(
      { us: september, canada: september, zealand: first(1, 10, 22), australia: null },
      on(5, 1),
    ),
  ],
  ["independence day", "独立日", regional({ us: on(7, 4), india: on(8, 15) })],
  ["", "[国國][庆慶][节節]?", on(10, 1)],
  [
    "national day",
    "",
    regional({ china: on(10, 1), taiwan: on(10, 10), singapore: on(8, 9), germany: on(10, 3) }),
  ],
  ["", "(?:六一)?[儿兒]童[节節]|六一", regional({ taiwan: on(4, 4) }, on(6, 1))],
  ["", "教[师師][节節]", regional({ taiwan: on(9, 28) }, on(9, 10))],
  [
    "mother's day|mothering sunday",
    "母[亲親][节節]",
    regional(
      { isles: after(-21, easter), iberia: first(7, 5, 1), france: first(7, 5, 25) },
      first(7, 5, 8),
    ),
  ],
  [
    "father's day",
    "父[亲親][节節]",
    regional(
      {
        australia: first(7, 9, 1),
        zealand: first(7, 9, 1),
        germany: after(39, easter),
        iberia: on(3, 19),
        italy: on(3, 19),
        taiwan: on(8, 8),
      },
      first(7, 6, 15),
    ),
  ],
];

/** Such a date falls on another day of each solar year. */
export const isLunar = (words: string) =>
  /[农農阴陰][历曆]|[正腊臘]月|初[一二三四五六七八九十]|除夕|春节|元宵|端午|七夕|中秋|重阳/.test(
    words,
  );
