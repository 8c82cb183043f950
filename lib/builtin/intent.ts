import type { Here } from "../time/here";
import { readRepeat } from "../time/repeats";
import { isMoment, readWhens } from "../time/when";

export type Intent =
  "book" | "change" | "cancel" | "agenda" | "free" | "time" | "convert" | "other";

const POLITE =
  /^(?:(?:hi|hey|hello|ok|okay|so|and|also|actually|oh|please|kindly|just|(?:can|could|would|will) you|(?:can|could) (?:i|we)|let['’]?s|i(?:['’]d| would)? (?:like|want|need)(?: you)? to|we need to|help me)\b[\s,]*|请问?|麻烦你?|你好|你能|能不能|能否|可以|帮我|帮忙|给我|替我|我想要?|我要|我需要你?|[，,\s])+/i;
const THANKS =
  /(?:[\s,，]*(?:\b(?:please|thanks|thank you|for me)|谢谢|好吗|可以吗|吧))*[\s.!?。！？]*$/i;

/** The request without its manners. */
export const bare = (text: string) => text.trim().replace(POLITE, "").replace(THANKS, "");

const EVENT =
  /\b(?:meetings?|appointments?|appt|events?|calendar|schedule|agenda|reminders?|bookings?|calls?|lunch|dinner|breakfast|coffee|birthday|stand-?ups?|interview|review|sync|session|class|lesson|party|catch[- ]?up|1:1|one-on-one|dentist|doctor|haircut|gym|workshop|demo|plans)\b|会议|开会|[的个周例早晨]会|会面|见面|预约|约会|日程|日历|行程|安排|活动|提醒|事项|事件|生日|[早午晚][餐饭]|吃饭|面试|电话|聚会|健身|牙医|理发/i;
/** Things that other assistants do. "Book a train ticket for Friday" is not for a calendar. */
const ELSEWHERE =
  /\b(?:weather|forecast|rain(?:y|ing)?|snow|temperature|e-?mails?|mails?|inbox|tweet|news|music|songs?|playlist|podcasts?|radio|lights?|volume|stocks?|recipe|tickets?|taxi|uber|train|traffic|alarms?|(?:shopping|grocery) list|order|joke)\b|天气|下雨|气温|邮件|微博|新闻|音乐|歌|播放|播客|灯|音量|股票|汇率|食谱|票|出租车|火车|闹钟|清单|外卖|笑话/i;
const OURS =
  /\b(?:calendar|meetings?|appointments?|remind(?:ers?)?|events?)\b|日历|日程|会议|预约|提醒/i;
const QUESTION =
  /^(?:wh(?:at|en|ere|o|ich|y)|how|is|are|am|was|were|do|does|did|have|has|will|any(?:thing)?)\b|什么|哪|吗|几|多少|是否|有没有|怎么|谁/i;

export const CANCEL =
  /\b(?:cancel|delete|remove|clear|erase|drop|scrap|call off|skip|get rid of|wipe)\b|取消|删除|删掉|删去|去掉|清除|清空|移除/i;
export const CHANGE =
  /\b(?:move|reschedule|postpone|delay|push(?: back)?|bring forward|shift|rename|retitle|change|extend|shorten)\b|改到|改成|改为|改名|改期|挪到|移到|推迟|延后|延期|提前(?!.{0,8}(?:提醒|通知))|重命名|延长|缩短/i;
export const FREE =
  /\b(?:free(?! to\b)|available|availability|slots?|find (?:me |us )?(?:a |some )?time)\b|空闲|有空|空档|找.{0,3}时间/i;
const REMIND =
  /\b(?:remind|notify|alert) (?:me|us)\b|\b(?:set|create|add|make|put)\b.{0,30}\b(?:reminder|notification)|提醒我|通知我|[设创加添].{0,40}(?:提醒|通知)/i;
const BOOK =
  /^(?:book|schedule|add|create|put|set(?: up)?|arrange|plan|pencil|block|make|mark|note|organi[sz]e|reserve|new|fit)\b/i;
const BOOK_LATER =
  /\b(?:book|schedule (?:an?|it|me)|set up|pencil|(?:add|put|mark)\b.{0,80}\bcalendar)\b|(?<![有的么些])(?:预约|安排|预订|约(?![会]))(?![吗是])|添加|增加|创建|新建|加到|记在|标[记注]|放[在入]/i;
const SHOW =
  /^(?:show|list|tell|give|check|read|open|see|view)\b|显示|查[看一询]|看[看一]|告诉我|列出/i;
const AGENDA =
  /\bwhat(?:['’]s| is)? (?:on|up|next|for|planned|happening)\b|\bdo i have\b|\bhave i got\b|\bam i (?:busy|doing)\b|\bmy (?:upcoming )?(?:day|week)\b|有什么事|有啥|[做干]什么|忙吗/i;
const TIME =
  /\bwhat(?:['’]s| is)? (?:the )?(?:current |local )?(?:time|date|day)\b(?! (?:is|does|do|will|was) (?:my|the|our|i)\b)|\b(?:current|local|the) (?:time|date)(?: (?:in|now|right now|today)\b|$)|^(?:time|date)(?: in\b| now|$)|\btoday['’]s date|几点|几号|星期几|周几|[的看我]时间$|时间是|日期|什么时间了/i;
const CONVERT = /\bconvert\b.*(?:time|\d|noon)|\btime difference\b|时差|换算|转换.*时/i;
const IN_PLACE = /\b(?:in|to|for) (?:my (?:time|zone)|\p{L})|\bmy time\b|\bhere\b|几点|什么时间/iu;

/** What a request asks for. When in doubt it is "other": a wrong guess could become a wrong booking. */
export function intentOf(written: string, here: Here): Intent {
  const text = bare(written);
  const whens = readWhens(text, here).filter(isMoment);
  const hasClock = whens.some((when) => when.hasTime);
  const aboutEvent = EVENT.test(text);
  const asks = QUESTION.test(text);
  // A command can follow some background: "Jo is off sick. Can you cancel our call?"
  const orders = (verb: RegExp) =>
    text
      .split(/[.?!,;。，；]\s*/)
      .map(bare)
      .some((part) => part.search(verb) === 0) ||
    (/\p{Script=Han}/u.test(text) && verb.test(text));

  if (REMIND.test(text) && !orders(CANCEL)) return "book";
  if (ELSEWHERE.test(text) && !OURS.test(text) && !(hasClock && orders(CANCEL))) return "other";
  if (orders(CANCEL))
    return /^remove \S+(?: \S+)? from (?!(?:my |the )?(?:calendar|schedule))/i.test(text)
      ? "change"
      : "cancel";
  if (
    orders(CHANGE) ||
    /^(?:add|invite) \S+(?: \S+)? to (?:the|my|our) (?!calendar|schedule|agenda|reminders)|^from .{3,20}, .+ (?:is|are) (?:on|at) /i.test(
      text,
    )
  )
    return "change";
  const books =
    (orders(BOOK) && (aboutEvent || whens.length > 0)) ||
    (BOOK_LATER.test(text) && !SHOW.test(text) && (!asks || FREE.test(text)));
  if (books) return "book";
  if (
    FREE.test(text) &&
    (whens.length > 0 ||
      aboutEvent ||
      /\b(?:am i|are we|slots?|time)\b|\p{Script=Han}/iu.test(text))
  )
    return "free";
  const crossesZones =
    whens.some((when) => when.hasTime && when.place) || /\b(?:time|if|when)\b|几点/i.test(text);
  if (
    CONVERT.test(text) ||
    (hasClock &&
      !aboutEvent &&
      IN_PLACE.test(text) &&
      (asks ? crossesZones || /^what/i.test(text) : whens[0]?.spans[0]?.from === 0))
  )
    return "convert";
  if (TIME.test(text) && !aboutEvent) return "time";
  if (
    AGENDA.test(text) ||
    (aboutEvent && (asks || SHOW.test(text))) ||
    /^(?:my |today['’]s )?(?:agenda|schedule|calendar)\b|(?:日程|安排|行程)$/i.test(text)
  )
    return "agenda";
  // A bare "Gym Monday 7pm" is how people write events.
  const dated =
    hasClock ||
    (whens.length > 0 &&
      (aboutEvent || /\b(?:off|holiday|vacation|trip|deadline)\b|休假|请假|出差/i.test(text)));
  return !asks && (dated || (aboutEvent && readRepeat(text, here))) ? "book" : "other";
}
