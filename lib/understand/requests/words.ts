// The words that tell requests apart, in English and Chinese.

/** One pattern from lists of alternatives. English ones match whole words only. */
export function anyOf(...lists: string[]): RegExp {
  const bounded = lists.map((list) => (/\p{Script=Han}/u.test(list) ? list : `\\b(?:${list})\\b`));
  return new RegExp(bounded.join("|"), "i");
}

export const isChinese = (text: string) => /\p{Script=Han}/u.test(text);

/** The calendar and the things that only a calendar holds. */
export const CALENDAR = anyOf(
  "cal[ae]nd[ae]rs?|schedule[sd]?|agenda|diary|meetings?|appointments?|appt|events?|reminde(?:rs?|d)|bookings?",
  "日历|日程|行事历|行程|时间表|会议|开会|预约|提醒|事项|事件|活动|待办",
);

/** Things that people put in one. */
export const OCCASION = anyOf(
  "calls?|lunch|dinner|breakfast|brunch|coffee with|drinks with|birthday|bday|anniversary|party|wedding",
  "stand-?ups?|interview|review|sync|session|class|lesson|catch[- ]?up|1:1|one-on-one|workshop|demo|conference",
  "dentist|doctor|haircut|gym|practice|flight|plans?|planned|to-? ?do|alerts|pay ?days?|meet",
  "[的个周例早晨晚年]会|会[面谈]|见面|约[会定]|安排|计划|预[定订]|面试|电话",
  "生日|纪念日|婚礼|派对|聚[会餐]|[早午晚][餐饭]|吃饭|健身|牙医|理发|上课|发薪|飞机|航班",
);

export const AWAY = anyOf(
  "day off|off|holiday|vacation|leave|out of (?:the )?office|ooo|trip|deadline|due",
  "休假|请假|放假|出差|截止",
);

/** What other assistants do. "Book a train ticket for Friday" is not for a calendar. */
export const ELSEWHERE = anyOf(
  "weathers?|forecast|rain(?:y|ing)?|snow(?:ing)?|temperature|sunny|windy|humid(?:ity)?|hot|cold|umbrella|jacket|coat|wear|degrees",
  "e-?mails?|mails?|inbox|tweet|twitter|facebook|social media|news|headlines|contacts?|phone numbers?",
  "music|songs?|playlist|podcasts?|radio|audiobook|play|movies?|joke|lottery",
  "lights?|volume|mute|vacuum|alarms?|(?:make|brew)(?: me)?(?: an?| some)?(?: \\w+ of)? coffee|coffee machine",
  "stocks?|exchange rate|recipe|tickets?|taxi|cab|uber|trains?|traffic|directions?|(?:shopping|grocery) list|order|delivery|takeaway",
  "天气|预报|[下有]雨|雨天|下雪|气温|温度|多少度|带伞|穿|邮[件箱]|微博|新闻|头条|消息|联系人",
  "音乐(?!会)|歌|播放|播客|电台|广播|电影|笑话|游戏|灯|音量|静音|闹[钟铃]|煮.*咖啡|咖啡机",
  "股[票价市]|汇率|食谱|票|出租车|打车|[火列]车|交通|路况|购物|清单|列表|外卖|订单",
);
/** A message to someone else is that, whatever it mentions. */
export const MESSAGING =
  /^(?:e-?mail|tweet|text|post|reply|(?:send|write|compose) .{0,20}(?:e-?mail|message))\b|发.{0,6}(?:邮件|微博)/i;

export const QUESTION = new RegExp(
  [
    "^(?:wh(?:at|en|ere|o|ich|y)s?|how|is|are|am|was|were|do(?= (?:i|we|you))|does|did|have|has|will|any(?:thing)?)\\b",
    "\\b(?:what|which|how many) \\w+ (?:have|do|is|are)\\b",
    "什么|哪|吗|几|多少|是否|有没有|怎么|谁|啥",
  ].join("|"),
  "i",
);
export const SHOW =
  /^(?:show|list|tell|give|check|read|open|see|view|display|find|look|go through|know|let me know)\b|^给我|显示|查[看一询]|看[看一]|告诉我|列出|知道|检查/i;

export const CANCEL = anyOf(
  "cancel|delete|remove|clear(?: out)?|erase|drop|scrap|scratch|ditch|axe|call off|skip|get rid of|wipe(?: out)?|unschedule|take off|(?:call|take)(?= it (?:off|out))",
  "取消|删[除掉去了]|去[掉除]|清[除空理]|移除|[抹擦划][去掉除]|撤销",
);
/** The verbs that can mean nothing else, in any form. */
export const SURELY_CANCELS =
  /\b(?:cancel|delet|remov|eras|wipe|scrap|ditch|clear\b|drop(?! off| by| in)|call(?:ed)? off|get rid|off my)|取消|删/i;
export const CHANGE = anyOf(
  "move|reschedule|postpone|delay|push(?: back)?|bring(?: forward)?|shift|bump|defer|put off|rename|retitle|change(?! of)|extend|shorten",
  "改[到成为名期在]|[挪移调]到|推迟|延[后期长]|提前(?!.{0,8}(?:提醒|通知))|重命名|缩短",
);
export const BOOK = anyOf(
  "book|schedule|add|create|put|set(?: up)?|arrange|plan|pencil|block|make|mark|note|organi[sz]e|reserve|new|fit|save|enter|invite|repeat",
  "(?<![有的么些程经已])(?:预[约订定]|安排|约(?![会定]))(?![吗是了好])",
  "添加|增加|加[到上入在进]|创建|新[建增]|建立|设[置定为](?!了|的[事提])|定[在一个]|记[在下录]|标[记注]|放[在入到一进]|邀请",
);
export const REMIND = anyOf(
  "remind|(?:notify|alert) (?:me|us)|don['’]?t let me forget",
  "(?:set|create|add|make|put|give me|send me|need|want|get)\\b.{0,30}\\b(?:reminder|notification|alert)",
  "^提醒|提醒我|通知我|别让我忘|(?:[设创加添制做](?!.{0,2}了)|收到).{0,40}(?:提醒|通知)",
);
export const FREE = anyOf(
  "free(?! to\\b)|available|availability|slots?|(?:first|next|earliest) (?:opening|gap)|find (?:me |us )?(?:(?:a |some )?time|(?:an? |half an |[\\d.]+ )(?:hours?|min\\w*))",
  "空闲|有空|空档|找.{0,5}(?:时间|小时|分钟)",
);
export const MY_DAY = anyOf(
  "what(?:['’]?s| is)? (?:on|up|next|for|planned|coming)|do i have(?! for)|have i got|am i (?:busy|doing)",
  "my (?:upcoming )?(?:day|week|weekend|morning|afternoon|evening)|i (?:have|need) to do",
  "有什么事|有啥|[做干]什么|忙[吗不]|要做的",
);

export const ASKS_TIME = anyOf(
  "what(?:['’]?s| is)? (?:the )?(?:current |local |exact )?(?:time|date|day|month|year)(?! (?:is|does|do|will|was|are) (?:my|the|our|i)\\b)",
  "(?:current|present|local|the|today['’]?s?|tomorrow['’]?s?) (?:time|date)(?= (?:in|now|right now|today|is)\\b|$)",
  "^(?:(?:display|show|tell|say|give)(?: me)? )?(?:time|date|clock)(?= in\\b| now| it is| is it|$)|which (?:date|day)|day of the week",
  "what is .* time(?= right| now|$)|^what is (?:it )?today$|what will be (?:the )?day",
  "几点|几号|几月|星期几|礼拜几|周几|哪一?天$|年月日|什么月份?|哪一?年|日期|时间是|时间[吗了呢]?$",
);
export const COUNTS_DAYS =
  /\bhow (?:many (?:days|weeks|months|\w+days)|long (?:is it )?(?:until|till))\b|(?:距离?|离).+(?:多少|几|多久)|多少个?(?:天|周|礼拜|星期)/i;
export const CONVERT =
  /\bconvert\b.*(?:time|\d|noon)|\btime ?(?:difference|between|zones?)\b|\bhours (?:ahead|behind)|时差|时区|换算|转换.*时|时间.*[改换]成.*时间/i;

/** "If I haven't met Jo", "unless I have", "if not". */
export const ONLY_IF_NOT =
  /\bunless\b|\bif (?:not|so)\b|\bif (?:i|we|there)(?:['’]ve|['’]s)? (?:\w+n['’]t|(?:\w+ )?(?:not?|nothing))\b/i;
