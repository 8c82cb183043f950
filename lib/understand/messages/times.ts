import type { TimeContext } from "../../time/here";
import type { When } from "../../time/when";
import { ROLES, type Role } from "./labels";
import { mentionsIn } from "./lines";
import { LIKELY, type Marked, type Time } from "./reader";

// The message's times as its writer meant them.

export const chanceOf = ({ chances }: Time, role: Role) => chances[ROLES.indexOf(role)] ?? 0;

/** A stamp with no year or week is the last such day, where other dates are the next. */
function sentAt({ when, words }: Time, { now }: TimeContext) {
  const ahead = now.toPlainDate().until(when.start.toPlainDate()).days;
  const back = ahead < 1 || /\d{4}/.test(words) ? {} : when.anyWeek ? { weeks: 1 } : { years: 1 };
  const start = when.start.subtract({ days: 0, ...back });
  return when.hasTime || ahead ? start.toZonedDateTime(now.timeZoneId) : now;
}

/** "Monday to Tuesday" as the old time and the new. */
function parted(time: Time, here: TimeContext): Time[] {
  const [old, ...rest] = time.words.split(/ to |→|[到至]/).map((side) => {
    return mentionsIn(side.replace(/^(?:from )?(?=\d)/, "at "), here)[0];
  });
  const next = rest.at(-1);
  if (!old || !next) return [{ ...time, role: "when" }];
  const { from, to } = time;
  return [
    { ...time, ...old, from, to, role: "old" },
    { ...time, ...next, from, to, role: "when" },
  ];
}

/** "From 11 February to 9 February" is no range, whether it is read as going back or round the year. */
function runsBack({ when: { start, end } }: Time) {
  const days = end ? start.until(end).days : 1;
  return days < 0 || days > 300;
}

/** "Tomorrow" counts from when its own message was sent. A notice may give that at its foot. */
function fromWhenSent({ times, kind }: Marked, here: TimeContext): Time[] {
  // Beside another old time, a range is only the new one.
  const moved = (time: Time, then: TimeContext): Time[] =>
    hasOld && !runsBack(time) ? [{ ...time, role: "when" }] : parted(time, then);
  const isMove = (time: Time) => time.role === "moved" || (kind === "change" && runsBack(time));
  const hasOld = times.some(({ role }) => role === "old");
  const stamps = times.filter(({ role, when }) => role === "sent" && when.hasDay);
  let stamp = stamps.find(({ line }) => line.section !== "quoted");
  let read: { line: Time["line"]; stamp: Time; mentions: ReturnType<typeof mentionsIn> };
  return times.flatMap((time) => {
    if (time.role === "sent" && time.when.hasDay) stamp = time;
    if (!stamp || time.role === "sent") return isMove(time) ? moved(time, here) : time;
    const { line } = time;
    const then = { ...here, now: sentAt(stamp, here) };
    if (read?.line !== line || read.stamp !== stamp)
      read = { line, stamp, mentions: mentionsIn(line.text, then) };
    const meant = { ...time, ...read.mentions.find(({ from }) => from === time.from) };
    return isMove(time) ? moved(meant, then) : meant;
  });
}

/** A bare "Thursday" is the Thursday whose date the text gives, or in a list the one after the row before. */
function withWeeks(times: Time[], listed: boolean): Time[] {
  const dated = new Map<number, When>();
  for (const { when, role } of times.toReversed())
    if (when.hasDay && !when.anyWeek && !when.days && /when|dropped|end/.test(role))
      dated.set(when.start.dayOfWeek, when);
  let last: When | undefined;
  return times.map((time) => {
    const { when, role } = time;
    // Rows of weekdays follow a heading such as "next week".
    if (when.days === 7 && !when.hasTime && role !== "past") last = when;
    if (role !== "when" || !when.hasDay) return time;
    const after =
      listed && last?.start.add({ days: (when.start.dayOfWeek - last.start.dayOfWeek + 7) % 7 });
    const day = when.anyWeek ? after || dated.get(when.start.dayOfWeek)?.start : undefined;
    if (!when.anyWeek) last = when;
    if (!day) return time;
    const shift = when.start.toPlainDate().until(day.toPlainDate());
    // Under such a heading a weekday is that one date, and no weekly rule.
    const anyWeek = last?.days !== 7 || !listed || undefined;
    const moved = { ...when, anyWeek, start: when.start.add(shift), end: when.end?.add(shift) };
    return {
      ...time,
      when: { ...moved, doubts: when.doubts.filter(({ about }) => about === "half") },
    };
  });
}

/** A date above rows that each have a rule and no date is when they start. */
function withTerm(times: Time[], { kind, spans }: Marked): Time[] {
  const clocks = times.filter(({ role, when }) => role === "when" && when.hasTime);
  const ruled = new Set(
    spans.flatMap(({ label, chance, line }) =>
      label === "repeat" && chance > LIKELY ? line.row : [],
    ),
  );
  const weekly =
    kind === "list" &&
    clocks.every(({ line, when }) => ruled.has(line.row) && (when.anyWeek || !when.hasDay));
  const isTerm = ({ role, when, at }: Time) =>
    role === "when" && !when.anyWeek && at < (clocks[0]?.at ?? 0);
  return times.map((time) => (weekly && isTerm(time) ? { ...time, role: "term" } : time));
}

/** What a change quotes is the old time. So is the first of two days, where nothing else is. */
function withOld(times: Time[], { kind }: Marked): Time[] {
  if (kind !== "change" || times.some(({ role, when }) => role === "old" && when.hasDay))
    return times;
  const given = times.filter(({ role }) => role === "when");
  const fresh = given.filter(({ line }) => line.section !== "quoted");
  const [first, second] = fresh.filter(({ when }) => when.hasDay);
  const twoDays = first && second && first.when.start.dayOfYear !== second.when.start.dayOfYear;
  const isOld = (time: Time) =>
    given.includes(time) && (fresh.includes(time) ? twoDays && time === first : fresh.length > 0);
  return times.map((time) => (isOld(time) ? { ...time, role: "old" } : time));
}

const NEARLY = 0.3;

/** In a list, a row's day and its clock time go together, so if one is an event's, the other is too. */
function withWholeRows(times: Time[], { kind }: Marked): Time[] {
  if (kind !== "list") return times;
  const starts = times.filter(({ role }) => role === "when");
  const days = new Map(starts.map(({ line, when }) => [line.row, when]));
  const clocks = starts.filter(({ when }) => when.hasTime);
  const timed = new Set(clocks.map(({ line }) => line.row));
  const undated = new Set(clocks.flatMap(({ when, phrase }) => (when.hasDay ? [] : phrase)));
  const headed = new Set(clocks.flatMap(({ when, line }) => (when.hasDay ? [] : line.row - 1)));
  return times.map((time) => {
    const { when, line, bare, phrase, role, words } = time;
    const heads = headed.has(line.row) && line.text.length <= words.length + 1;
    const above = timed.has(line.row - 1) ? undefined : days.get(line.row - 1);
    const starts = when.hasTime
      ? chanceOf(time, "when") > NEARLY ||
        (when.anyWeek && when.start.dayOfWeek === above?.start.dayOfWeek)
      : when.anyWeek && (undated.has(phrase) || heads) && /repeat|word/.test(role);
    return starts && !bare && line.section === "body" ? { ...time, role: "when" } : time;
  });
}

export function timesMeant(marked: Marked, here: TimeContext) {
  const given = withTerm(withWholeRows(fromWhenSent(marked, here), marked), marked);
  return withOld(withWeeks(given, marked.kind === "list"), marked);
}

/** Its clock time, with the part of the day that the rest of its phrase gives. */
export const clockOf = ({ when, phrase }: Time): When =>
  phrase.part && !when.part ? phrase : when;
