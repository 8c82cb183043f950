import { isChinese } from "../requests/wish";

/** Stands where words were taken out, so that a name or a place ends there. */
export const GAP = "\u2063";

const NAMED =
  /\b(?:called|named|titled|(?:call|name|title) it) ['"“‘]?([^\u2063'"”’?]+)['"”’]?|(?:["“「]|(?<!\S)['‘](?=[^'’]+['’](?!\w)))((?:[^"”」'’]|['’](?=\w))+)["”」'’]/i;
const WITH =
  /\b(?:with|w\/) ((?:(?! (?:at|in|on|about|to|for|re|regarding|if|over|via|needs?|should|called|titled|named|and (?:book|schedule))\b)(?:\b(?:dr|mrs?|ms|prof)\.|\.(?=\w)|[^\u2063.?!;:()\n])){1,300})/i;
const HAN_WITH =
  /[和与跟同]\s*([A-Za-z][A-Za-z ]*|\p{Script=Han}{1,6}?)\s*(?=\u2063|$|[，。]|一起|的|在|去|看|预约|约|开|见|吃|喝|聊|讨论|会|面|通|打|电话|视频|[早午晚]餐)/u;
const PLACE =
  /(?:\b(?:at|in)|@) ((?:the )?(?:(?:conference |meeting )?room \w+(?:\.\d+)?|office|(?:[A-Z]|\d+ [A-Z])[\p{L}\d'’&-]*(?: (?:of |de )?[A-Z\d][\p{L}\d'’&-]*(?:\.\d+)?){0,4}))|\b(?:on|over|via) (Zoom|Teams|Google Meet|Skype|FaceTime)\b/u;
const HAN_PLACE =
  /(?:(?<![现正])在|去)([^\u2063，。在去和与跟]{0,16}?(?:室|厅|馆|楼|店|院|阁|轩|公司|公园|中心|机场|学校|大厦|广场|站|门口)(?:[A-Z]?\d{1,4}室?)?)/;

/** Words that ask for the booking and are no part of its name. */
const ASKING = [
  /\b(?:find|look for|pick)\b.{0,40}?\b(?:slot|time)\b|\b(?:(?:in|for|at) )?(?:my|the|a) (?:(?:first|next|earliest) )?(?:(?:free|open|available) (?:slot|time)|opening|gap)\b|\bwhen(?:ever)? i['’]?(?:m| am) free/gi,
  /\b(?:to|in|into|on) (?:my|the) (?:calendar|schedule|agenda|diary)\b/gi,
  /在?\u2063?我?的?(?:日历|日程表?)[中上里]|找(?:一?个|一下)?(?:空闲的?)?(?:时段|时间)|[，,]?并且?/g,
  /(?:添加|增加|创建|新建|设置|安排|预订|预约|(?<![参增])加(?![班油])|(?<![纽签])约(?!会)|(?<![修装])订(?![婚好了]))(?:一下|一?[个场次])?|帮我|给我/g,
];
const LEAD =
  /^(?:[\s\u2063,.:;，。、-]|(?:if not|and|then|please|book|schedule|add|create|put(?: in)?|set(?: up)?|arrange|plan|pencil(?: in)?|block(?: out| off)?|make|mark|new(?= (?:event|meeting|appointment|entry|reminder|call)\b)|us|i['’]d like|find|i have|i['’]ve got|i['’]m|i am|there is|me|my|an?|the|to|about|that|for|on|at)\b(?![-'’])|我?[有要在于的])+/i;
const DANGLING =
  /(?:\b(?:on|at|for|from|by|in|starting|between|around|and|is|after|before|until)\s+|[在于从]){0,4}\u2063(?:的|\s*(?=\u2063))?/gi;
const GENERIC = /^(?:|event|something|time|it|that|事件|活动)$/i;

export function tidy(text: string): string {
  const title = text
    .replace(LEAD, "")
    .replace(DANGLING, " ")
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})| (?=[,.])/gu, "")
    .replace(/^[\s,.:;，。、|·–—-]+|(?: in)?[\s,.:;?!：，。、！？|·–—(（@-]{0,12}$/g, "");
  return title.charAt(0).toUpperCase() + title.slice(1);
}

function titleOf(rest: string, people: string | undefined, chinese: boolean): string {
  const title = tidy(rest);
  if (chinese && people && title.replace(HAN_WITH, "").replace(/的/, "") === "")
    return `与${people}的会面`;
  if (/^with /i.test(title)) return `Meeting w${title.slice(1)}`;
  return GENERIC.test(title) ? (chinese ? "会议" : "Meeting") : title;
}

export function placeIn(text: string): { words: string; place: string } | undefined {
  const [words = "", place, service] = PLACE.exec(text) ?? HAN_PLACE.exec(text) ?? [];
  return words ? { words, place: place ?? service ?? "" } : undefined;
}

const peopleIn = (text: string) =>
  (WITH.exec(text) ?? HAN_WITH.exec(text))?.[1]?.trim().replace(/[,\s]+$/, "");

/** The title, people and place in words whose times have been replaced by gaps. */
export function nameParts(words: string) {
  const chinese = isChinese(words);
  const asks = chinese || /\bslot|calendar|schedule|agenda|diary/i.test(words);
  let rest = asks ? ASKING.reduce((left, pattern) => left.replace(pattern, GAP), words) : words;
  const found = placeIn(rest);
  if (found) rest = rest.replace(found.words, GAP);
  const [naming, called, quoted] = NAMED.exec(rest) ?? [];
  const people = peopleIn(rest);
  const title = naming
    ? (called ?? quoted ?? "")
        .replace(WITH, "")
        .replace(/ (?:on|at|for|from)\s*$/, "")
        .trim()
    : titleOf(rest, people, chinese);
  return { title, people, place: found?.place };
}
