import { ruleOf } from "../../calendar/recurrence/repeat";
import type { TimeContext } from "../../time/here";
import { WEEKDAY } from "../../time/phrases/en-days";
import { HAN_WEEK, HAN_WEEKDAY } from "../../time/phrases/zh-days";
import { readRepeat } from "../../time/repeats";
import { readWhens, type When } from "../../time/when";
import type { Parts } from "./parts";
import type { Time } from "./reader";

const lastDayOf = ({ start, end, hasTime }: When) =>
  (end && !hasTime ? end.subtract({ days: 1 }) : (end ?? start)).toPlainDate();

const WEEKDAY_WORD = new RegExp(`${WEEKDAY}|${HAN_WEEK}${HAN_WEEKDAY}`, "i");
const LETTERS = { Th: "Thu", R: "Thu", Tu: "Tue", T: "Tue", M: "Mon", W: "Wed", F: "Fri" };

/** Timetables write "MWF", "T/Th" and "Tues.". */
const spelt = (words: string) =>
  words
    .replace(/\.(?= |$)/g, "")
    .replace(/\b(?:(?:T[hu]?|[MWRF])[/ ]?){2,5}\b/, (days) =>
      ["every", ...(days.match(/T[hu]?|[MWRF]/g) ?? []).map((day) => LETTERS[day as "M"]), ""].join(
        " ",
      ),
    );

/** A timetable says once when it runs, and that holds for each of its rows. */
export function seriesOf(parts: Parts, day: Time | undefined, here: TimeContext) {
  const weekday = day?.when.anyWeek ? WEEKDAY_WORD.exec(day.words)?.[0] : undefined;
  // A row with a weekday of its own takes no other row's.
  const words = parts
    .spans("repeat")
    .filter(({ line, words }) => !weekday || line === day?.line || !WEEKDAY_WORD.test(words))
    .map((span) => spelt(span.words));
  const said = [...new Set(words)].slice(0, 3).join(", ");
  // Beside the dates of a term, a bare weekday is a rule too.
  const repeat = [said, (parts.times("term").length && weekday) || ""]
    .flatMap((text) => (text ? [text, `every ${text}`, `每${text}`] : []))
    .map((text) => readRepeat(text, here))
    .find(Boolean);
  // A row that has its own date and only a weekday for a rule happens once.
  const dated = day && !day.when.anyWeek ? day.when : undefined;
  if (!repeat || (dated && !readRepeat(said, here) && !parts.times("term").length))
    return undefined;
  // Nor is a rule for other weekdays that of a dated event.
  const excludes =
    dated && !dated.days && repeat.weekdays?.includes(dated.start.dayOfWeek) === false;
  if (excludes && dated.hasTime) return undefined;
  const term = [...parts.times("term"), ...parts.times("end")]
    .map(({ when }) => when)
    .concat(repeat.until ? [] : readWhens(said, here).filter(({ minutes }) => !minutes))
    .filter(({ hasDay, anyWeek }) => hasDay && !anyWeek);
  const edges = [...(dated ? [dated] : []), ...term]
    .flatMap((when) => [when.start.toPlainDate(), lastDayOf(when)])
    .sort(Temporal.PlainDate.compare);
  const [earliest, latest] = [edges[0], edges.at(-1)];
  const spans = earliest && latest && !earliest.equals(latest);
  const onlyEnds = !spans && term[0]?.limit === "before";
  const opening = onlyEnds ? undefined : earliest;
  const ahead =
    opening && weekday && day ? (day.when.start.dayOfWeek - opening.dayOfWeek + 7) % 7 : 0;
  const first = dated?.start.toPlainDate() ?? opening?.add({ days: repeat.weekdays ? 0 : ahead });
  const until = repeat.until ?? (spans || onlyEnds ? latest : undefined);
  const skipped = parts
    .times("skip")
    .filter(({ when }) => when.hasDay && !when.anyWeek)
    .map(({ when }) =>
      [...new Set([`${when.start.toPlainDate()}`, `${lastDayOf(when)}`])].join(" to "),
    );
  // "12 sessions" may stand beside the first date, and not beside the rule.
  const beside = [day, ...parts.times("term")].map((time) => time?.line.text ?? "").join(", ");
  const count =
    repeat.count ??
    (until || repeat.lasts ? undefined : readRepeat(`daily, ${beside}`, here)?.count);
  return {
    first,
    /** As `make_appointment` takes it. */
    wordsFor: (start: string, zone: string) =>
      ruleOf({ ...repeat, until, count }, { start, zone }) +
      (skipped.length ? ` except ${skipped.join(" and ")}` : ""),
  };
}
