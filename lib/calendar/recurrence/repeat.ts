import { messageOf, Problem } from "../../base/problem";
import { t } from "../../base/translate";
import { whenArgument } from "../../time/arguments";
import type { TimeContext } from "../../time/here";
import { type Repeat, readRepeat } from "../../time/repeats";
import { respelt } from "../../time/spelling";
import { weekdaysNamed } from "../../time/weekly";
import { withoutWhens } from "../../time/when";
import { DAY, dayOf, parseWall, printWall } from "../../time/zones";
import type { Timing } from "../event";
import { clockOf, isAllDay } from "../timing";
import { DAY_CODES } from "./plain-rule";
import { checkRule } from "./rule";
import { printRule, printUntil, ruleParts } from "./rule-text";
import { firstFrom } from "./series-edits";

const FREQUENCIES = { day: "DAILY", week: "WEEKLY", month: "MONTHLY", year: "YEARLY" };
const NEVER = /^(?:no|none|never|once|false|one[- ]?(?:off|time)|does not repeat|不重复)$/i;
const FILLER =
  /\b(?:repeat(?:s|ing)?|recurring|forever|indefinitely|and|on|once|only|just|total)\b|重复|[一每]次|都[要有是]?|以后|[\s\p{P}]/giu;

export function ruleOf(repeat: Repeat, timing: Timing): string {
  const first = dayOf(parseWall(timing.start), "UTC");
  const last = repeat.until ?? (repeat.lasts && first.add(repeat.lasts).subtract({ days: 1 }));
  const clock = timing.zone ? clockOf(timing, "UTC") : undefined;
  return printRule({
    FREQ: FREQUENCIES[repeat.unit],
    INTERVAL: repeat.interval?.toString(),
    BYDAY: repeat.weekdays?.map((day) => `${repeat.nth ?? ""}${DAY_CODES[day - 1]}`).join(),
    BYMONTHDAY: repeat.monthDays?.join(),
    COUNT: repeat.count?.toString(),
    UNTIL:
      last && !repeat.count
        ? printUntil(parseWall(last.toString()) + DAY - 1000, isAllDay(timing), clock)
        : undefined,
  });
}

/** Words left over could be an exception or an end, and dropping them would book wrong dates. */
function whollyRead(text: string, here: TimeContext): Repeat | undefined {
  const repeat = readRepeat(text, here);
  return repeat && !withoutWhens(text, [repeat]).replace(FILLER, "") ? repeat : undefined;
}

const AMENDED = /^(.*?)[,，]? ?(\b(?:except(?: for)?|but not|plus) |除了)(.+?)(?:[以之]?外)?$/i;

/** A daily or weekly rule with more weekdays, or fewer. Nothing, if the words are not only weekdays. */
function withWeekdays(
  rule: string,
  words: string,
  adds: boolean,
  timing: Timing,
  here: TimeContext,
) {
  const parts = ruleParts(rule);
  const named = weekdaysNamed(words, here);
  const daily = parts.FREQ === "DAILY" && Number(parts.INTERVAL ?? 1) === 1;
  if (!named || !(daily || parts.FREQ === "WEEKLY")) return undefined;
  const own = dayOf(parseWall(timing.start), "UTC").dayOfWeek;
  const days = DAY_CODES.filter((code, at) =>
    named.includes(at + 1) ? adds : (parts.BYDAY?.includes(code) ?? (daily || at + 1 === own)),
  );
  return days.length ? printRule({ ...parts, FREQ: "WEEKLY", BYDAY: days.join() }) : undefined;
}

function readRule(text: string, timing: Timing, here: TimeContext, current?: string): string {
  if (/FREQ=/i.test(text)) return printRule(ruleParts(text.replace(/^RRULE:/i, "")));
  const [, base, joint = "", days] = AMENDED.exec(text) ?? [];
  const old = days && (base ? readRule(base, timing, here, current) : current);
  const amended = old && withWeekdays(old, days, /plus/i.test(joint), timing, here);
  if (amended) return amended;
  const words = respelt(text).replace(/^on /i, "");
  // Given as a repeat, "Mon and Wed" needs no "every".
  for (const lead of ["", "every ", "每", "每周"]) {
    const repeat = whollyRead(lead + words, here);
    const limitsOnly = current && lead === "每周" && !repeat?.weekdays;
    if (repeat && !limitsOnly) return ruleOf(repeat, timing);
  }
  // "Until June" gives the rule that there is another end.
  const limited = current && whollyRead(`daily, ${words}`, here);
  if (limited) {
    const { COUNT, UNTIL } = ruleParts(ruleOf(limited, timing));
    return printRule({ ...ruleParts(current), COUNT, UNTIL });
  }
  throw new Problem(
    t`Cannot read the repeat “${text}”. Write it like “every other Tuesday until 30 June”, or as an RRULE.`,
    "unreadable-repeat",
    text,
  );
}

/** A new series' repeat, and then each "except" that names dates. */
export const splitSkipped = (repeat = "") => (repeat ? repeat.split(/,? except (?=.*\d)/i) : []);

/** The rules for a repeat in words or as an RRULE, with the start moved on to the first date that they give. */
export function repeating(
  text: string,
  timing: Timing,
  here: TimeContext,
  current?: string,
): { rules: string[]; timing: Timing } {
  if (NEVER.test(text.trim())) return { rules: [], timing };
  const rule = readRule(text.trim(), timing, here, current);
  let first: number | undefined;
  try {
    checkRule(rule, timing.start);
    // "Every other Tuesday" begins on the next Tuesday, whichever week that is in.
    const anyWeek = printRule({ ...ruleParts(rule), INTERVAL: undefined });
    [first] = firstFrom(anyWeek, timing, parseWall(timing.start));
  } catch (error) {
    throw new Problem(
      t`The repeat “${text}” cannot be used: ${messageOf(error)}`,
      "unreadable-repeat",
      text,
    );
  }
  if (first === undefined)
    throw new Problem(
      t`The repeat “${text}” gives no date after the start.`,
      "unreadable-repeat",
      text,
    );
  return { rules: [rule], timing: { ...timing, start: printWall(first, isAllDay(timing)) } };
}

/** For a series that starts on a lunar date. Its months and years would be solar ones. */
export function checkLunar(rules: string[]) {
  if (/YEARLY|MONTHLY/.test(rules.join()))
    throw new Problem(t`A lunar date cannot repeat. Book each one by itself.`);
}

const MAX_SKIPPED_DAYS = 92;

/** The starts that a series would have on some days: "16 February and 2027-03-15 to 2027-03-19". */
export const datesOn = (days: string, { start }: Timing, here: TimeContext): string[] =>
  days.split(/ and /i).flatMap((words) => {
    const { start: first, end = first } = whenArgument(words, here);
    const length = Math.max(1, first.until(end).days);
    if (length > MAX_SKIPPED_DAYS)
      throw new Problem(t`“${words}” is too long a break in a series.`);
    return Array.from(
      { length },
      (_, days) => `${first.add({ days }).toPlainDate()}${start.slice(10)}`,
    );
  });
