import type { Here } from "../time/here";
import { readRepeat } from "../time/repeats";
import { isMoment, readWhens, type When } from "../time/when";

export type Label = "title" | "when" | "start" | "end" | "place" | "repeat";

/** A line or a sentence of a message. */
export interface Line {
  text: string;
  label?: Label;
  whens: When[];
  minutes?: number;
  /** Its own words for a repeat, which are no longer in `text`. */
  repeat?: string;
  /** Blank lines part blocks. */
  block: number;
}

const LABELS: [Label, RegExp][] = [
  [
    "title",
    /^(?:topic|subject|title|event(?: name)?|what|meeting|webinar|session|course|class|service|(?:会议|活动|讲座|培训)?(?:主题|名称|标题|题目)|课程(?:名称)?)$/i,
  ],
  [
    "when",
    /^(?:when|time|date|day|date(?: and | ?[&/] ?)time|(?:会议|活动|上课|就诊|预约|讲座|面试)?(?:时间|日期))$/i,
  ],
  [
    "start",
    /^(?:start(?:s|ing)?(?: time| date)?|from|depart(?:s|ure|ing)?|dep|leaves|check[- ]?in|开始时间|(?:出发|起飞|发车)(?:时间)?)$/i,
  ],
  [
    "end",
    /^(?:ends?(?: time| date)?|until|arriv(?:es?|al|ing)|arr|check[- ]?out|结束时间|(?:到达|抵达|降落)(?:时间)?)$/i,
  ],
  [
    "place",
    /^(?:where|location|venue|place|address|room|(?:会议|活动|上课|就诊|面试|讲座)?(?:地点|地址)|教室|会议室)$/i,
  ],
  ["repeat", /^(?:repeats?|recurrence|occurs|重复周期|重复)$/i],
];
const LABELLED =
  /^([\p{L} &/-]{2,20}?)\s*[:：]\s*(.*)$|^(depart(?:s|ure)?|arriv(?:es?|al)|when|where|date|time|location)(?:\s{2,}|\t)(.*)$/iu;
const JOURNEY =
  /^(depart(?:s|ure|ing)?|arriv(?:es?|al|ing)|dep|arr|出发|起飞|到达|抵达)(?![a-z])\.?\s*(.*\d.*)$/i;

/** Lines whose numbers and dates are about the message, and not about the event. */
const CLUTTER =
  /^(?:sent|received|posted|issued|booked(?: on)?|ordered|updated|(?:order|booking|issue|purchase) date|meeting id|webinar id|passcode|password|(?:phone )?conference id|pin|tel|phone|dial|one tap|opening hours|office hours|©|copyright)\b|^\W{0,3}\+\d|wrote:$|^#?(?:腾讯会议|会议号|会议 ?ID|会议密码|电话|手机|发送时间|订单|下单|出票)[^，。]{0,4}[:：]/i;
/** Clauses with a date or time that is not the event's. */
const ASIDES =
  /(?:\b(?:rsvp|reply|respond|register|registration|confirm|cancel\w*|let (?:me|us) know|tell (?:me|us)|sign up|pay|sales?|early[- ]bird)\b[^.!?\n]{0,60}?\b(?:by|before|until|closes?|ends?|no later|deadline|at least|within|up to)\b|\b(?:doors?|gates?|check[- ]?in|bag(?:gage)? drop)(?: desks?)? (?:opens?|close[sd]?|from|at|\d)|\bboarding\b|\b(?:please )?(?:arrive|come|be there)\b[^.!?\n]{0,20}(?:early|before)|\bno (?:class(?:es)?|lessons?|lectures?) on\b)(?:[^.!?\n)]|\.(?! |$)){0,100}|请?[于在][^，。！\n]{1,20}前[^，。！\n]{0,30}|[^，。！\n]{0,12}(?:截止|提前\S{1,4}(?:分钟|小时)|签到|值机|登机|检票)[^，。！\n]{0,30}/gim;
/** "[10:42] Sam:" and "Sam  10:42 AM" are when a chat line was sent. */
const CHAT_STAMP =
  /^\[[\d/.,:\s-]{4,24}(?:[AP]M)?\] ?(?:[\p{L} .]{1,30}[:：] ?)?|^[\p{L} .]{1,30} [[(]\d\d?:\d\d(?: ?[AP]M)?[\])]:? ?/iu;
const BULLET = /^(?:[\s>*•·▪►–—-]|\p{Extended_Pictographic}|\ufe0f|\d{1,2}[.)、] )+/u;
const SENTENCE_END =
  /(?<=[。！？!?])\s*|(?<=[\p{Ll}\d)][.])(?<!\b(?:Dr|Mr|Mrs|Ms|Prof|St|No|[ap]\.m|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Fri|Sat|Sun)\.) +(?=\p{Lu})/u;
/** Longer stretches are cut, so that no rule's cost grows with the text. */
const PIECES = /.{1,400}(?=\s|$)|.{1,400}/gsu;

function lineOf(source: string, block: number, here: Here): Line {
  const [, name, value, bareName, bareValue] = LABELLED.exec(source) ?? JOURNEY.exec(source) ?? [];
  const label =
    LABELS.find(([, names]) => names.test((name ?? bareName ?? "").trim()))?.[0] ??
    (source.startsWith("📍") ? "place" : undefined);
  const written = (label && (value ?? bareValue)) ?? source.replace(/^📍\s*/, "");
  if (label === "title" || label === "place")
    return { text: written.trim(), label, whens: [], block };
  const said = written.replace(ASIDES, "");
  const found = readRepeat(said, here);
  const repeat = found?.spans.map(({ from, to }) => said.slice(from, to)).join(" ");
  const text = (found?.spans ?? []).reduceRight(
    (left, { from, to }) => `${left.slice(0, from)},${left.slice(to)}`,
    said,
  );
  const whens = readWhens(text, here);
  const moments = whens.filter((when) => isMoment(when) && (when.hasDay || when.hasTime));
  return {
    text,
    label,
    whens: moments,
    minutes: whens.find(({ minutes }) => minutes)?.minutes,
    repeat,
    block,
  };
}

export function linesOf(text: string, here: Here): Line[] {
  const lines: Line[] = [];
  let block = 0;
  for (const raw of text.split(/\r?\n/)) {
    const source = raw.trim().startsWith("📍")
      ? raw.trim()
      : raw.trim().replace(CHAT_STAMP, "").replace(BULLET, "");
    if (!source) block++;
    if (!source || CLUTTER.test(source.slice(0, 200))) continue;
    const last = lines.at(-1);
    // A label may stand on a line of its own, above its value.
    const heading =
      last &&
      (last.label
        ? !last.text && last.label
        : LABELS.find(([, names]) => names.test(last.text))?.[0]);
    const pieces = (source.match(PIECES) ?? []).flatMap((piece) =>
      LABELLED.test(piece) && piece.length < 120 ? piece : piece.split(SENTENCE_END),
    );
    const read = pieces.filter(Boolean).map((piece) => lineOf(piece, block, here));
    if (heading && read[0] && !read[0].label) {
      lines.pop();
      read[0].label = heading;
    }
    lines.push(...read);
  }
  return lines;
}
