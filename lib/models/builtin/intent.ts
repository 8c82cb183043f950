import type { TimeContext } from "../../time/here";
import { readRepeat } from "../../time/repeats";
import { isMoment, readWhens, withoutWhens } from "../../time/when";
import * as WORDS from "../../understand/requests/words";
import { bare } from "./manners";
import { newsOf } from "./news";

export type Intent =
  "book" | "change" | "cancel" | "agenda" | "free" | "time" | "convert" | "other";

const IN_PLACE = /\b(?:in|to|for) (?:my (?:time|zone)|\p{L})|\bmy time\b|\bhere\b|几点|什么时间/iu;
const PERSON_OUT = /^remove \S+(?: \S+)? from (?!(?:my |the )?(?:cal|schedule))/i;
const PERSON_IN =
  /^(?:add|invite) \S+(?: \S+)? to (?:the|my|our) (?!cal|schedule|agenda|reminders)/i;
const NEW_PATTERN = /^from .{3,20}, .+ (?:is|are) (?:on|at) /i;
const RESIZE =
  /^make (?:my|the|it|that)\b.* (?:longer|shorter|later|earlier|long|hours?|minutes)$/i;
/** All that is left of "Is it Friday?" or "下个月二号是哪一天" once the date is out. */
const ONLY_A_DATE =
  /^(?:\b(?:is|it|the|an?|when|what|this|next|on|will|be)\b|什么时候|[是了吗吧下一个\s?？])*$/i;
const ASKS_WHEN =
  /^(?:at )?(?:when|what time) (?:is|does|do|will|are)\b(?! it\b)|^when['’]s|(?:什么时候|几点)(?:开始|结束|举行)|会是几点/i;
const SOMEONE_ELSES = /^(?!.*\b(?:my|our|i)\b).*(?:['’]s|\bhappy) birthday|^[^我]*的生日是/i;
const HAPPENING = /\b(?:going on|happening|anything|program|what do i)\b|发生|有什么|节目|什么样/i;
const OUTING = /^(?:movies?|train|play)\b.* (?:with|to)\b|看电影/i;
/** Tells of something, and asks for nothing: "I woke up at 5", "the shop closes at 9". */
const NARRATIVE =
  /\b(?:was|were|had|went|woke|got up|did|slept|ate|saw|yesterday|last night|ago|usually|always|never|closes|opens)\b|^(?:i|we|he|she|they|it) (?!need|booked)\w+ed\b|^it(?:['’]s| is) (?:already|only|now|nearly|almost)|昨[天晚]|前天|刚才|通常|总是|关门|[醒睡完]了/i;
/** Speaks of an event that is there already, so whatever it wants is no new booking. */
const EXISTING =
  /\b(?:my|the|our) (?:first|last|next|earliest|latest|final) (?!free|open|avail|week|month|\w+day\b)(?:\S+ ){0,5}(?:meeting|event|appointment|thing)\b(?!.* (?:is|will be) )|\b(?:all|\w+day['’]s)(?: my| the)? meetings\b/i;
const PASSIVE_ORDER = /\b(?:to|should|must) be (?:cancell?ed|deleted|(?:re)?moved|renamed)\b/i;
const OWNS = /\b(?:i|my|me|we|our)\b|我/i;

function signsOf(written: string, here: TimeContext) {
  const text = bare(written);
  const whens = readWhens(text, here).filter(isMoment);
  const has = (words: RegExp) => words.test(text);
  // A command can follow some background: "Jo is off sick. Can you cancel our call?"
  const clauses = text.split(/[.?!,;:]\s+| [-–—] |\b(?:and|so)\b/).map(bare);
  return {
    text,
    whens,
    has,
    here,
    dated: whens.length > 0,
    timed: whens.some((when) => when.hasTime),
    ours: has(WORDS.CALENDAR),
    aboutEvent: has(WORDS.CALENDAR) || has(WORDS.OCCASION),
    asks: has(WORDS.QUESTION),
    shows: has(WORDS.SHOW),
    orders: (verb: RegExp) =>
      WORDS.isChinese(text) ? has(verb) : clauses.some((clause) => clause.search(verb) === 0),
  };
}
type Signs = ReturnType<typeof signsOf>;

function converts({ text, whens, timed, aboutEvent, asks, has }: Signs): boolean {
  if (!timed || aboutEvent || !has(IN_PLACE) || has(WORDS.MY_DAY)) return false;
  const zoned = whens.some((when) => when.hasTime && when.place);
  if (asks || /^(?:if|when) it\b/i.test(text))
    return zoned || has(/^what|\b(?:time|if|when)\b|几点/i);
  return whens[0]?.spans[0]?.from === 0;
}

function isForAnotherAssistant({ has, ours, timed, asks, shows, orders }: Signs): boolean {
  if (ours || !has(WORDS.ELSEWHERE)) return false;
  return !(timed && !asks && !shows && (orders(WORDS.CANCEL) || has(OUTING)));
}

function ordersBooking({ text, has, orders, asks, shows, aboutEvent, dated }: Signs): boolean {
  if (!orders(WORDS.BOOK) || !(aboutEvent || dated)) return false;
  // A Chinese verb can stand anywhere, also inside a question about what is booked.
  return (
    !WORDS.isChinese(text) ||
    has(WORDS.FREE) ||
    !(asks || shows) ||
    has(/^给我(?:预|安|设|加|添|创|定)/)
  );
}

/** The first that holds decides. */
const RULES: [Intent, (signs: Signs) => unknown][] = [
  ["other", ({ has }) => has(WORDS.MESSAGING) && !has(/calendar|remind|日历|提醒/i)],
  ["book", ({ has, asks, orders }) => has(WORDS.REMIND) && !asks && !orders(WORDS.CANCEL)],
  ["other", isForAnotherAssistant],
  ["convert", ({ has, aboutEvent }) => has(WORDS.CONVERT) && !aboutEvent],
  ["change", ({ has }) => [PERSON_OUT, PERSON_IN, NEW_PATTERN, RESIZE].some(has)],
  [
    "cancel",
    ({ has, orders, ours, asks }) =>
      orders(WORDS.CANCEL) || (ours && !asks && has(WORDS.CANCEL) && !orders(WORDS.BOOK)),
  ],
  ["change", ({ orders }) => orders(WORDS.CHANGE)],
  ["change", ({ text, has, here }) => has(/^make (?:my|the|our) /i) && readRepeat(text, here)],
  ["free", ({ has }) => has(/^when (?:can|could) (?:i|we) (?:meet|talk|call|speak|see)\b/i)],
  ["cancel", ({ text, asks, here }) => !asks && newsOf(text, here)?.intent === "cancel"],
  ["change", ({ text, asks, here }) => !asks && newsOf(text, here)?.intent === "change"],
  ["change", ({ has, asks }) => !asks && has(/\bas the (?:new )?(?:title|name) (?:of|for)\b/i)],
  ["book", ordersBooking],
  [
    "change",
    ({ has, asks, shows, dated, ours }) =>
      has(EXISTING) && !asks && !shows && !has(/^(?:my |the )?next\b/i) && (dated || ours),
  ],
  [
    "book",
    ({ has, ours, asks, shows }) =>
      ours &&
      !asks &&
      !shows &&
      has(WORDS.BOOK) &&
      !has(/\b(?:my|the|work|today['’]?s) schedule|^schedule$/i),
  ],
  [
    "free",
    ({ has, dated, aboutEvent, text }) =>
      has(WORDS.FREE) &&
      (dated ||
        aboutEvent ||
        WORDS.isChinese(text) ||
        has(/\b(?:am i|are we|slots?|time|find)\b/i)),
  ],
  ["convert", converts],
  ["other", ({ has, ours }) => has(SOMEONE_ELSES) && !ours],
  [
    "agenda",
    ({ has, aboutEvent, dated }) =>
      has(ASKS_WHEN) &&
      (aboutEvent || (dated && !has(/\bthe next \w+day\b/i)) || has(/\b(?:my|our)\b/i)),
  ],
  [
    "time",
    ({ has, ours, aboutEvent, dated }) =>
      (has(WORDS.ASKS_TIME) || has(WORDS.COUNTS_DAYS)) &&
      !ours &&
      (!aboutEvent || (dated && has(/\bday\b|星期几|周几/i))),
  ],
  [
    "time",
    ({ text, whens, dated, asks }) =>
      dated && (asks || /^今天/.test(text)) && ONLY_A_DATE.test(withoutWhens(text, whens)),
  ],
  ["agenda", ({ has }) => has(WORDS.MY_DAY)],
  ["agenda", ({ aboutEvent, asks, shows }) => aboutEvent && (asks || shows)],
  [
    "agenda",
    ({ has, dated, asks, shows }) =>
      dated && (asks || shows) && (has(HAPPENING) || has(/\b(?:about|details)\b|关于/i)),
  ],
  [
    "agenda",
    ({ has }) =>
      has(
        /^(?:my |today['’]s )?(?:\w+ )?(?:agenda|schedule|calendar)(?: for .*| today| tomorrow)?$|(?:日程|安排|行程|时间表)$/i,
      ),
  ],
  [
    "agenda",
    ({ has, ours }) =>
      ours &&
      has(/^(?:my )?(?:upcoming|next|latest|pending)\b(?! \w+day)|^(?:接下来|最[新近]|即将)/i),
  ],
  ["other", ({ has, text, whens }) => has(NARRATIVE) || !/\p{L}/u.test(withoutWhens(text, whens))],
  ["other", ({ has }) => has(PASSIVE_ORDER)],
  // A bare "Gym Monday 7pm" is how people write events.
  [
    "book",
    ({ has, asks, shows, timed, dated, aboutEvent }) =>
      !asks && !shows && (timed || (dated && (aboutEvent || has(WORDS.AWAY)))),
  ],
  ["book", ({ text, here, asks, shows }) => !asks && !shows && readRepeat(text, here)],
  ["book", ({ has, ours, asks }) => ours && !asks && !has(/\bschedule\b/i)],
  ["agenda", ({ has, dated, asks }) => dated && asks && has(OWNS) && has(/\b(?:have|got)\b|有/i)],
];

/** What a request asks for. When in doubt it is "other": a wrong guess could become a wrong booking. */
export function intentOf(written: string, here: TimeContext): Intent {
  const signs = signsOf(written, here);
  return RULES.find(([, holds]) => holds(signs))?.[0] ?? "other";
}
