import type { Language } from "./language";

const ABILITIES = "报时、换算时区、查看日程、查找空闲时段，以及预约、改期或取消";

export const chinese: Language = {
  locale: "zh-CN",
  sayings: {
    welcome: "不客气。",
    abilities: `我可以${ABILITIES}。试试“明天中午和小王吃饭”。`,
    needsModel: `这个问题需要语言模型，可以在设置中添加。我是内置引擎，可以${ABILITIES}。`,
    askWhen: "安排在什么时候？",
    askTime: "安排在几点？",
    askTitle: "这个日程叫什么？",
    askEvent: "你指的是哪个日程？",
    askChange: "要改什么？可以告诉我新的时间、时长、名称或地点。",
    askSwap: "要对调哪两个日程？",
    unsure: "我不太确定。你是这个意思吗？",
    condition: "我无法判断“{}”，所以没有更改。仍要继续吗？",
    unreadLength: "看不懂“{}”是多长时间。可以这样写：“45分钟”或“两天”。",
    pressConfirm: "要继续，请点“确认”，或输入“确认”。",
    pressUndo: "要撤销更改，请点回执上的“撤销”，或输入“撤销”。",
    nothingWaits: "现在没有等待确认的内容。",
    noDate: "没有找到日期或时间。安排在什么时候？",
    nothingToSchedule: "这里没有需要安排的日程。",
    availability: "对方在问你什么时候有空。可以复制这段回复，或点一个时间来预约。",
    notStored: "这是一个日程的变更，但你的日历里找不到它，所以按新日程列出。",
    nothingStored: "你的日历里找不到这条消息说的日程，所以没有可更改的。",
    whichStored: "不确定这条消息说的是哪个日程。是这个吗？",
    noNewTime: "这条消息说日程有变，但没有找到新的时间或地点。",
    cardFull: "一张卡片最多列 100 个日程，其余的在“未列入”里。",
    needsEyes: "读图片需要支持图像的模型，可以在设置里添加。也可以直接粘贴其中的文字。",
    partial: "日历有一部分无法读取，可能遗漏了日程。",
    unchanged: "好的，没有做任何更改。",
  },
  problems: {
    "unreadable-time": (words) => `看不懂“${words}”这个时间。可以这样写：“下周四下午三点”。`,
    "impossible-time": (words) => `“${words}”不存在。你指的是哪天几点？`,
    "unknown-place": (words) => `不认识“${words}”这个地方。请试试附近的大城市或国家名。`,
    "unreadable-repeat": (words) =>
      `无法使用“${words}”这个重复规则。可以这样写：“每周二，到六月”。`,
    "no-event": (words) => `没有找到与“${words}”相符的日程。`,
    "no-slot": () => "那段时间没有空闲时段。请换一天，或指定时间。",
    "read-only": (name) => `这个日程在“${name}”里，该日历在这里是只读的。请到原来的日历中修改。`,
    already: (words) => `“${words}”本来就是这样，没有更改。`,
    needless: (words) => `那段时间已有“${words}”，所以没有预约。`,
    other: (words) => `没能完成：${words}`,
  },
  now: (place, time, day) => `${place}现在是${day} **${time}**。`,
  clock: (place, time, day) => `${place} ${day} **${time}**`,
  day: (day, ahead) =>
    `是 **${day}**，${new Intl.RelativeTimeFormat("zh", { numeric: "auto" }).format(ahead, "day")}。`,
  converted: (from, to) => `${from} 是${to.join("，")}。`,
  ambiguous: (name, taken) => `${name}对应多个时区，这里用的是 ${taken}。`,
  ahead: (place, length, later, other = "你这里") =>
    `${place}比${other}${later ? "快" : "慢"} ${length}。`,
  agenda: (count, range) => (count ? `${range} 有 **${count} 个日程**。` : `${range} 没有日程。`),
  answers: {
    when: ({ title, when, count }) =>
      `${count > 1 ? `共 ${count} 个，最早的` : ""}“${title}”在 **${when}**。`,
    end: ({ title, end }) => `“${title}”到 **${end}** 结束。`,
    where: ({ title, place }) =>
      place ? `“${title}”的地点是 **${place}**。` : `“${title}”没有记录地点。`,
    who: ({ title, people }) =>
      people ? `“${title}”的参与人是 **${people}**。` : `“${title}”没有记录参与人。`,
    length: ({ title, length }) => `“${title}”时长 **${length}**。`,
    until: ({ title, length }) => `离“${title}”还有 **${length}**。`,
    last: ({ title, when }) => `上一次是“${title}”，在 **${when}**。`,
    count: ({ count, range }) => `${range} 有 **${count} 个日程**。`,
    hours: ({ count, length, range }) => `${range} 有 ${count} 个日程，共 **${length}**。`,
    clashes: ({ count, title, other, day, range }) =>
      count
        ? `有：**${day}** 的“${title}”和“${other}”时间重叠${count > 2 ? "，另外还有冲突" : ""}。`
        : `${range} 没有冲突。`,
    busiest: ({ day, length, count }) => `最忙的是 **${day}**，有 ${count} 个日程，共 ${length}。`,
    quietest: ({ day, length, count }) =>
      `最空的是 **${day}**，${count ? `有 ${count} 个日程，共 ${length}` : "没有日程"}。`,
    free: ({ count, title, range }) =>
      count ? `${range} 你 **没空**，有“${title}”。` : `${range} 你 **有空**。`,
  },
  none: (search, range) =>
    search ? `${range} 没有找到与“${search}”相符的日程。` : `${range} 没有日程。`,
  leftOut: (words) => `我没有用到“${words.join("”“")}”。`,
  verbs: {
    book: "新建",
    change: "修改",
    cancel: "取消",
    "rsvp.yes": "接受",
    "rsvp.no": "拒绝",
    "rsvp.maybe": "待定",
    swap: "对调",
    free: "查找空闲时间",
    agenda: "查看",
    time: "报时",
    convert: "换算",
  },
  labels: {
    end: "到{}",
    later: "推迟{}",
    earlier: "提前{}",
    longer: "延长{}",
    shorter: "缩短{}",
    name: "名为“{}”",
    who: "和{}",
    without: "去掉{}",
    place: "在{}",
    except: "除了{}",
    remind: "提前{}提醒",
    clear: "去掉{}",
    slot: "最早的空闲时段",
  },
  slots: (first, minutes, range) =>
    first
      ? `最早的空闲时段是 **${first}**。`
      : `${range} 的工作时间内没有 ${minutes} 分钟的空闲时段。`,
  unseen: (people) => `我看不到${people}的日历。`,
  replies: {
    accepted: "（已接受）",
    declined: "（已拒绝）",
    tentative: "（待定）",
    pending: "（未回复）",
  },
  done: {
    create: (title, when) => `已预约“${title}”：${when}。`,
    update: (title, when) => `已更新“${title}”：${when}。`,
    delete: (title, when) => `已取消“${title}”（${when}）。`,
  },
  doneMany: (count) => `已完成，共更改 ${count} 个日程。`,
};
