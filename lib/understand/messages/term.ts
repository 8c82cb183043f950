import type { TimeContext } from "../../time/here";
import { readRepeat } from "../../time/repeats";
import type { Line } from "./lines";
import { dayOf, type Mention } from "./mentions";

const TERM =
  /\b(?:term|semester|timetable|schedule|classes|lectures|weekly|runs?|start(?:s|ing)?|begins?)\b|学期|课表|开课|上课|[日号]起/i;
const COUNT = /(\d+) ?(?:sessions|lessons|classes|次课)/i;
const WEEKS = /共\s*(\d+)\s*周|\b(\d+) weeks\b/i;

/** A timetable says once when it runs, and that holds for each of its rows. */
export function inTerm(mentions: Mention[], lines: Line[], here: TimeContext): Mention[] {
  const heads = lines.filter(({ whens }) => !whens.some(({ hasTime }) => hasTime));
  const days = heads.flatMap(({ whens }) => whens);
  const [first, second] =
    heads.some(({ text }) => TERM.test(text)) || mentions.some(({ repeat }) => repeat) ? days : [];
  if (!first) return mentions;
  const [, han, english] = heads.map(({ text }) => WEEKS.exec(text)).find(Boolean) ?? [];
  const weeks = han ?? english;
  const spansWeeks = first.end && first.start.until(first.end).days > 7;
  const last = spansWeeks
    ? first.end?.subtract({ days: 1 }).toPlainDate()
    : !weeks && second && first.start.until(second.start).days > 7 && dayOf(second);
  const [, count] = heads.map(({ text }) => COUNT.exec(text)).find(Boolean) ?? [];
  const until = readRepeat(heads.find(({ repeat }) => repeat)?.repeat ?? "", here)?.until ?? last;
  const ending =
    [until && ` until ${until}`, weeks && ` for ${weeks} weeks`, count && ` ${count} times`].find(
      Boolean,
    ) ?? "";
  return mentions.map((mention) => {
    const { when, line } = mention;
    // A row that names only a weekday happens every week of the term.
    const [weekday] =
      /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?:周|星期)[一二三四五六日]/i.exec(line.text) ?? [];
    const undated =
      !when.hasDay || (weekday && when.start.toPlainDate().since(here.now.toPlainDate()).days < 8);
    const weekly =
      (ending || mention.repeat) &&
      weekday &&
      `${/^[a-z]/i.test(weekday) ? "every " : "每"}${weekday}`;
    const repeat = line.repeat ?? (weekly || mention.repeat);
    const read = undated && repeat && readRepeat(repeat, here);
    if (!read) return mention;
    const clock = [when.start, when.end]
      .flatMap((time) => time?.toPlainTime().toString().slice(0, 5) ?? [])
      .join("-");
    return {
      ...mention,
      start: [dayOf(first), clock, when.place?.zone].filter(Boolean).join(" "),
      repeat: read.until || read.count || read.lasts ? repeat : repeat + ending,
    };
  });
}
