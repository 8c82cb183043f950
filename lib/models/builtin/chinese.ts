import type { Language } from "./language";

const ABILITIES = "报时、换算时区、查看日程、查找空闲时段，以及预约、改期或取消";

export const chinese: Language = {
  locale: "zh-CN",
  sayings: {
    welcome: "不客气。",
    abilities: `我可以${ABILITIES}。试试“明天中午和小王吃饭”。`,
    needsModel: `这个问题需要语言模型，可以在设置中添加。我是基于规则的内置引擎，可以${ABILITIES}。`,
    askWhen: "安排在什么时候？",
    askChange: "请告诉我要改哪个日程、怎么改，例如“把牙医预约改到周五下午三点”。",
    noDate: "没有找到日期或时间。安排在什么时候？",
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
  agenda: (count, range, first) =>
    count
      ? `有 ${count} 个日程：${first.join("、")}${count > first.length ? "等" : ""}。`
      : `${range} 没有日程。`,
  slots: (first, minutes, range) =>
    first
      ? `最早的空闲时段是 **${first}**。`
      : `${range} 的工作时间内没有 ${minutes} 分钟的空闲时段。`,
  done: {
    create: (title, when) => `已预约“${title}”：${when}。`,
    update: (title, when) => `已更新“${title}”：${when}。`,
    delete: (title, when) => `已取消“${title}”（${when}）。`,
  },
  doneMany: (count) => `已完成，共更改 ${count} 个日程。`,
};
