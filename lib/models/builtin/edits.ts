import type { ToolArguments } from "../../agent/tool";
import type { CalendarContext } from "../../calendar/context";
import { findEvents } from "../../scheduling/find-event";
import { readRepeat } from "../../time/repeats";
import { isMoment, readWhens, withoutWhens, wordsOf } from "../../time/when";
import { MINUTE } from "../../time/zones";
import { CANCEL, CHANGE } from "../../understand/requests/words";
import { command } from "./command";
import { bare } from "./manners";

export type Edit = ToolArguments["update_appointment"];

const FROM_CALENDAR =
  /\b(?:from|off|in|on) (?:my|the) (?:calendar|schedule|agenda|diary)\b|[从在]?我?的?(?:日历|日程表)[中上里]?/gi;

const eventIn = (text: string, verb: RegExp) =>
  text

    .replace(verb, " ")
    .replace(FROM_CALENDAR, " ")
    .replace(/^\s*[把将]/, "")
    .trim();

/** "Cancel gym and the dentist" is two events, unless one has that whole name. */
export function readCancellations(written: string, context: CalendarContext): string[] {
  const text = command(written, CANCEL, context);
  const named = eventIn(text, CANCEL)
    .replace(/^my (?=morning|afternoon|evening|week)(?!.*(?:day|tomorrow))/i, "this ")
    .replace(/^my day$/i, "today");
  const words = /^(?:clear|wipe)\b|清[空除]/i.test(text)
    ? `all ${named}`
    : named || "my next event";
  const parts = words.split(/,? and |, |[、和]/);
  const isFound = (part: string) => findEvents(part, context).matches.length > 0;
  if (parts.length < 2 || isFound(words) || !parts.every(isFound)) return [words];
  // A day that is said once holds for all.
  const days = readWhens(words, context).filter(({ hasDay }) => hasDay);
  const day = days.length === 1 && days[0] ? wordsOf(words, days[0]) : "";
  return parts.map((part) =>
    readWhens(part, context).some(({ hasDay }) => hasDay) ? part : `${part} ${day}`.trim(),
  );
}

type Reader = (text: string, here: CalendarContext) => Edit | undefined;

const byPattern =
  (pattern: RegExp, edit: (first: string, second: string) => Edit): Reader =>
  (text) => {
    const [, first, second] = pattern.exec(text) ?? [];
    return first && second
      ? edit(first.trim(), second.trim().replace(/^["“'‘「]|["”'’」]$/g, ""))
      : undefined;
  };

/** "From February, yoga is on Thursdays". */
const newPattern: Reader = (text, here) => {
  const repeat = readRepeat(text, here);
  const [, from, name] = /^from (.+?), (.+?) (?:is|are|moves?) /i.exec(text) ?? [];
  const words = repeat?.spans.map(({ from, to }) => text.slice(from, to)).join(" ");
  if (from) return words ? { event: `${name} from ${from}`, repeat: words } : undefined;
  const [, event] =
    /^(?:change|move|make) (.+?)(?: to)? (?:repeat )?§$/i.exec(
      repeat ? withoutWhens(text, [repeat], "§") : "",
    ) ?? [];
  return event ? { event, repeat: words } : undefined;
};

const AMOUNTS = [
  /^(.+) (?:by|for) (.+?)(?: later| earlier)?$/i,
  /^(.+(?:推迟|延后|提前|延长|缩短))(.+)$/,
  /^(.+?) ((?:an?|half an|[\d.]+) ?(?:min|h|day|week)\w*)(?: (?:later|earlier|longer|shorter|long))?$/i,
];

const byLength: Reader = (text, context) => {
  const [, named, amount] = AMOUNTS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  const [length] = readWhens(`for ${amount ?? ""}`, context);
  if (!named || !length?.minutes || isMoment(length)) return undefined;
  const event = eventIn(named.replace(/^make /i, ""), CHANGE).replace(
    / (?:back|forward|up|earlier|later)$/i,
    "",
  );
  const minutes =
    length.minutes *
    (/\b(?:earlier|forward|up(?= by| \d| an?)|shorten|shorter)\b|提前|缩短/i.test(text) ? -1 : 1);
  if (/^make\b(?!.*er$)/i.test(text)) return { event, minutes };
  if (!/^(?:extend|shorten)|(?:longer|shorter)$|延长|缩短/i.test(text))
    return { event, shift_minutes: minutes };
  const [found] = findEvents(event, context).matches;
  return { event, minutes: (found ? (found.end - found.start) / MINUTE : 0) + minutes };
};

/** The new time follows the first "to" after which nothing but a time stands. */
const toTime: Reader = (text, here) => {
  for (const { 0: joint, index } of text.matchAll(
    / (?:to|until|till|for) |(?<=[改挪移调迟后前期长])[到至成为在]/gi,
  )) {
    const words = text
      .slice(index + joint.length)
      .replace(/,? ?(?:at )?(?:the )?same time,? ?|同一?时间/i, "")
      .replace(/^(?=\d{1,2}$)/, "at ");
    const [when] = readWhens(words, here);
    if (
      !when ||
      /\p{L}{2}/u.test(withoutWhens(words, [when]).replace(/\b(?:at|on|the|instead)\b/gi, ""))
    )
      continue;
    const event = eventIn(text.slice(0, index).replace(/[改挪移调]$/, ""), CHANGE).replace(
      / (?:back|forward)$/i,
      "",
    );
    if (!isMoment(when)) return { event, minutes: when.minutes };
    if (/^extend|延长/i.test(text)) return { event, end: wordsOf(words, when) };
    // "From 3pm to 4pm" names the old time, which helps to find the event.
    return { event: event.replace(/ from (?=\d)/i, " at "), start: wordsOf(words, when) };
  }
};

const READERS: Reader[] = [
  byPattern(
    /^(?:rename|retitle|change the (?:name|title) of) (.+?) (?:to|as) (.+)$/i,
    (event, title) => ({ event, title }),
  ),
  byPattern(/^[把将]?(.+?)(?:改名|重命名|的?(?:名字|标题)改)[为成叫](.+)$/, (event, title) => ({
    event,
    title,
  })),
  byPattern(/^change the (?:place|location|room) (?:of|for) (.+?) to (.+)$/i, (event, place) => ({
    event,
    place,
  })),
  byPattern(/^(?:add|invite) (.+?) to (.+)$/i, (people, event) => ({ event, with: people })),
  byPattern(/^remove (.+?) from (.+)$/i, (people, event) => ({ event, without: people })),
  byPattern(/^move (.+?) to ((?:conference |meeting )?room \w+|zoom|teams)$/i, (event, place) => ({
    event,
    place,
  })),
  newPattern,
  toTime,
  byLength,
];

/** From when a change to a series holds. */
const SINCE = [
  /^(?:starting|from|as of)(?: on| from)? (.{3,24}?)(?: on(?:wards?)?)?, (?=move|change|shift|make)/i,
  /,? (?:starting(?: on| from)?|as of|from(?=.+ on(?:wards?)?$)) (.{3,24}?)(?: on(?:wards?)?)?$/i,
  /^从(.{2,12}?)(?:起|开始)[，,]?/,
];

/** How much of a series, said last: "to 7pm, only this one". */
const EXTENT =
  /[,，]? ?(?:\b(?:(?:just|only) (?:this|that) (?:one|once|time|week)|this (?:one|time) only|from now on|going forward|all of them)|[只仅]改?这一?次)$/i;

export function readEdit(written: string, here: CalendarContext): Edit | undefined {
  const [extent = ""] = EXTENT.exec(bare(written)) ?? [];
  if (extent) {
    const edit = readEdit(bare(written).slice(0, -extent.length), here);
    const cue = extent.replace(/^[,，]? ?/, "").replace(/(?:this|that) \w+|改|of them/i, "");
    return edit && { ...edit, event: `${edit.event} ${cue}`.trim() };
  }
  const whole = command(written, CHANGE, here);
  const [words = "", since = ""] = SINCE.map((pattern) => pattern.exec(whole)).find(Boolean) ?? [];
  const [from] = readWhens(since, here).filter(({ hasDay, hasTime }) => hasDay && !hasTime);
  const text = from ? whole.replace(words, "") : whole;
  for (const read of READERS) {
    const edit = read(text, here);
    if (edit)
      return from
        ? { ...edit, event: `${edit.event} from ${from.start.toPlainDate()} onwards` }
        : edit;
  }
}
