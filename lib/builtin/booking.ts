import type { Here } from "../time/here";
import { readRepeat } from "../time/repeats";
import { isMoment, readWhens, withoutWhens, wordsOf } from "../time/when";
import { bare, FREE } from "./intent";

/** The arguments of `make_appointment`, as far as the words give them. */
export interface Booking {
  title: string;
  start?: string;
  minutes?: number;
  with?: string;
  place?: string;
  repeat?: string;
}

/** Stands where words were taken out, so that a name or a place ends there. */
const GAP = "\u2063";
const NAMED = /\b(?:called|named|titled) ['"“‘]?([^\u2063'"”’?]+)['"”’]?|["“「]([^"”」]+)["”」]/i;
const WITH =
  /\b(?:with|w\/) ((?:(?! (?:at|in|on|about|to|for|re|regarding|if|and (?:book|schedule))\b)[^\u2063.?!;:()\n])+)/i;
const HAN_WITH =
  /[和与跟同]\s*([A-Za-z][A-Za-z ]*|\p{Script=Han}{1,6}?)\s*(?=\u2063|$|[，。]|一起|的|在|预约|约|开|见|吃|喝|聊|讨论|会|面|通|打|[早午晚]餐)/u;
const PLACE =
  /(?:\b(?:at|in)|@) ((?:the )?(?:room \w+|office|[A-Z\d][\w'’&-]*(?: [A-Z\d][\w'’&-]*){0,4}))/;
const HAN_PLACE = /在([^\u2063，。在和与跟]{0,12}?(?:室|厅|馆|楼|店|院|公司|公园|中心|机场|学校))/;
const REMINDS =
  /\b(?:remind|notify|alert) (?:me|us)\b|\b(?:set|create|add) (?:up )?(?:an? )?reminder\b|提醒我一?下?|通知我/i;

/** Words that ask for the booking and are no part of its name. */
const ASKING = [
  /\b(?:find|look for|pick)\b.{0,40}?\b(?:slot|time)\b|\b(?:(?:in|for|at) )?(?:my|the|a) (?:(?:first|next) )?free (?:slot|time)\b|\bwhen(?:ever)? i['’]?(?:m| am) free/gi,
  /\b(?:to|in|into|on) (?:my|the) (?:calendar|schedule|agenda|diary)\b/gi,
  /在?\u2063?我?的?(?:日历|日程表?)[中上里]|找(?:一?个|一下)?(?:空闲的?)?(?:时段|时间)|[，,]?并且?/g,
  /(?:添加|增加|创建|新建|设置|安排|预订|预约|加|约(?!会)|订)(?:一下|一?[个场次])?|帮我|给我/g,
];
const LEAD =
  /^(?:[\s\u2063,.:;，。、-]|(?:and|then|please|book|schedule|add|create|put(?: in)?|set(?: up)?|arrange|plan|pencil(?: in)?|block(?: out| off)?|make|mark|new|i have|i['’]ve got|there is|me|an?|the|to|about|that|for|on|at)\b(?![-'’])|我?[有要在于的请])+/i;
const DANGLING =
  /(?:\b(?:on|at|for|from|by|in|starting|between|around|and|is)\s+|[在于从])*\u2063(?:的|\s*(?=\u2063))?/gi;
const GENERIC = /^(?:|event|something|time|it|事件|活动)$/i;

function tidy(text: string): string {
  const joined = text
    .replace(LEAD, "")
    .replace(DANGLING, " ")
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
  const title = joined
    .replace(/ (?=[,.])/g, "")
    .replace(/^[\s,.:;，。、|·–-]+|(?: in)?[\s,.:;?!，。、|·–(-]*$/g, "");
  return title.charAt(0).toUpperCase() + title.slice(1);
}

function titleOf(rest: string, people: string | undefined, chinese: boolean): string {
  const title = tidy(rest);
  if (chinese && people && title.replace(HAN_WITH, "").replace(/的/, "") === "")
    return `与${people}的会面`;
  if (/^with /i.test(title)) return `Meeting w${title.slice(1)}`;
  return GENERIC.test(title) ? (chinese ? "会议" : "Meeting") : title;
}

/** Splits a request into when, who, where and what is left, which is the title. */
export function readBooking(written: string, here: Here): Booking {
  const sentences = written.split(/(?<=[a-z]{3}[.?!])\s+/).map(bare);
  const asking = sentences.findIndex((sentence) =>
    /^(?:book|schedule|add|create|put|set)\b/i.test(sentence),
  );
  const text = asking > 0 ? sentences.slice(asking).join(". ") : bare(written);
  const repeat = readRepeat(text, here);
  const unrepeated = repeat ? withoutWhens(text, [repeat], GAP) : text;
  const whens = readWhens(unrepeated.replaceAll(GAP, ","), here);
  const when = whens.find(isMoment);
  const length = when?.minutes ? undefined : whens.find((other) => !isMoment(other));
  let rest = withoutWhens(
    unrepeated,
    [when, length].filter((found) => found !== undefined),
    GAP,
  );
  if (
    FREE.test(text) ||
    /\p{Script=Han}/u.test(text) ||
    /calendar|schedule|agenda|diary/i.test(text)
  )
    rest = ASKING.reduce((left, words) => left.replace(words, GAP), rest);

  const [placeWords = "", place] = PLACE.exec(rest) ?? HAN_PLACE.exec(rest) ?? [];
  if (place) rest = rest.replace(placeWords, GAP);
  const [nameWords, called, quoted] = NAMED.exec(rest) ?? [];
  const people = (WITH.exec(rest) ?? HAN_WITH.exec(rest) ?? WITH.exec(written))?.[1]
    ?.trim()
    .replace(/[,\s]+$/, "");
  const chinese = /\p{Script=Han}/u.test(text);
  const reminds = REMINDS.test(rest);
  const title = nameWords
    ? (called ?? quoted ?? "")
        .replace(WITH, "")
        .replace(/ (?:on|at|for|from)\s*$/, "")
        .trim()
    : titleOf(rest.replace(REMINDS, GAP), people, chinese);
  return {
    title: reminds ? `${chinese ? "提醒：" : "Reminder: "}${title}` : title,
    start: when ? wordsOf(unrepeated, when) : repeat && "today",
    minutes: length?.minutes ?? when?.minutes,
    with: reminds ? undefined : people,
    place,
    repeat: repeat?.spans.map(({ from, to }) => text.slice(from, to)).join(" "),
  };
}
