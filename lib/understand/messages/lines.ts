import type { TimeContext } from "../../time/here";
import { readRepeat } from "../../time/repeats";
import { isMoment, readWhens, type When, withoutWhens } from "../../time/when";
import { GAP } from "./naming";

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

/** "Berlin Hbf dep 08:36". */
const STOP = /^(.{2,40}?) (dep|arr)\.? (?=\d\d?:\d\d)/i;
/** The old time in "moved from Monday to Wednesday". */
const FORMER =
  /(?<=\b(?:moved|changed|rescheduled|postponed) )from .{3,40}? to |(?<=[由从原])[^，。]{3,24}?(?:改|调整|推迟|延期)[到至为]/i;
/** The old time in "could we move our call from Monday to Wednesday". */
const GIVEN_UP =
  /(?<=\b(?:move|change|push|shift|reschedule) (?:(?! to ).){1,40}? )from .{3,40}? (?=to )/i;
/** "9am PT / 12pm ET" is one time, said again for another zone. */
const RESTATED =
  /(?<=(?:\d|[apAP]\.?[mM]\.?) ([A-Z]{2,4}))(?: ?[/|(] ?\d[\d:.]*(?: ?[apAP]\.?[mM]\.?)?(?: ?[-–] ?\d[\d:.]*(?: ?[apAP][mM])?)? (?!\1|[AP]M)[A-Z]{2,4}\b\)?)+/g;
/** Lines whose numbers and dates are about the message, and not about the event. */
const CLUTTER =
  /^(?:sent|received|posted|issued|booked(?: on)?|ordered|(?:print.*)?(?:last )?updated|(?:order|booking|issue|purchase) date|meeting id|webinar id|passcode|password|(?:phone )?conference id|pin|tel|phone|dial|one tap|(?:opening|office|phone|business) hours|(?:\d+\s)+repl(?:y|ies)|©|copyright)\b|^\W{0,3}\+\d|wrote:$|^#?(?:腾讯会议|会议号|会议 ?ID|会议密码|电话|手机|发送时间|订单|下单|出票)[^，。]{0,4}[:：]/i;
/** Clauses with a date or time that is not the event's. */
const ASIDES =
  /(?:\b(?:rsvp|reply|respond|register|registration|confirm|cancel\w*|reschedul\w*|let (?:me|us) know|tell (?:me|us)|sign up|pay|sales?|early[- ]bird)\b[^.!?\n]{0,60}?\b(?:by|before|until|closes?|ends?|no later|deadline|at least|within|up to)\b|\b(?:doors?|gates?|check[- ]?in|bag(?:gage)? drop)(?: desks?)? (?:opens?|close[sd]?|from|at|\d)|\bboarding\b|\b(?:please )?(?:arrive|come|be there)\b[^.!?\n]{0,20}(?:early|before)|\bno (?:class(?:es)?|lessons?|lectures?) on\b)(?:[^.!?\n)]|\.(?! |$)){0,100}|请?[于在][^，。！\n]{1,20}前[^，。！\n]{0,30}|[^，。！\n]{0,12}(?:截止|提前\S{1,4}(?:分钟|小时)|签到|值机|登机|检票)[^，。！\n]{0,30}/gim;
/** "[10:42] Sam:" and "Sam  10:42 AM" are when a chat line was sent. */
const CHAT_STAMP =
  /^\[[\d/.,:\s-]{4,24}(?:[AP]M)?\] ?(?:[\p{L} .]{1,30}[:：] ?)?|^[\p{L} .]{1,30} [[(]\d\d?:\d\d(?: ?[AP]M)?[\])]:? ?/iu;
/** A sender's name and a time on a line of their own, above what they wrote. */
const CHAT_HEADER =
  /^(?:\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){0,2}|\p{Script=Han}{2,4})(?:\s{2,}|\t| [—·-] |, |(?<=\p{Script=Han}) )(?:(?:Today|Yesterday)(?: at)? |[今昨]天 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?$/u;
const SAYS_LENGTH =
  /^.{0,24}$|duration|length|\b(?:lasts?|takes?|allow|long|for)\b|时长|持续|大?约/i;
const BULLET = /^(?:[\s>*•·▪►–—-]|\p{Extended_Pictographic}|\ufe0f|\d{1,2}[.)、] )+/u;
const SENTENCE_END =
  /(?<=[。！？!?])\s*|(?<=[\p{Ll}\d)][.])(?<!\b(?:Dr|Mr|Mrs|Ms|Prof|St|No|[ap]\.m|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Fri|Sat|Sun)\.) +(?=\p{Lu})/u;
/** Longer stretches are cut, so that no rule's cost grows with the text. */
const PIECES = /.{1,400}(?=\s|$)|.{1,400}/gsu;

function lineOf(piece: string, block: number, here: TimeContext): Line {
  const source = piece
    .replace(STOP, "$2 $1, ")
    .replace(FORMER, "")
    .replace(GIVEN_UP, "")
    .replace(RESTATED, "");
  const [, name, value, bareName, bareValue] = LABELLED.exec(source) ?? JOURNEY.exec(source) ?? [];
  const label =
    LABELS.find(([, names]) => names.test((name ?? bareName ?? "").trim()))?.[0] ??
    (source.startsWith("📍") ? "place" : undefined);
  const written = (label && (value ?? bareValue)) ?? source.replace(/^📍\s*/, "");
  if (label === "title" || label === "place")
    return { text: written.trim(), label, whens: [], block };
  const said = written.replace(ASIDES, "").replace(/(?<=\d|[ap]m)-?ish\b|当地时间/gi, "");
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
    minutes:
      moments.length || SAYS_LENGTH.test(text)
        ? whens.find(({ minutes }) => minutes)?.minutes
        : undefined,
    repeat,
    block,
  };
}

/** Whether the text is several messages of a chat. */
export const isThread = (text: string) =>
  text
    .split("\n")
    .filter(
      (line) => CHAT_STAMP.test(line.slice(0, 80)) || CHAT_HEADER.test(line.slice(0, 80).trim()),
    ).length > 1;

export function linesOf(text: string, here: TimeContext): Line[] {
  const lines: Line[] = [];
  let block = 0;
  const written = text.split(/\r?\n/);
  for (const [at, raw] of written.entries()) {
    // In a programme, the next line is another such row.
    const isHeader = (line = "") => CHAT_HEADER.test(line.trim());
    if (
      isHeader(raw) &&
      written[at + 1]?.trim() &&
      !isHeader(written[at + 1]) &&
      !isHeader(written[at - 1])
    )
      continue;
    const whole = raw.trim().replace(/[\u3000\t]|\s{2,}/g, "\t");
    const source = whole.startsWith("📍")
      ? whole
      : whole.replace(CHAT_STAMP, "").replace(BULLET, "");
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

/** A line without its times. */
export const gapped = ({ text, whens }: Line) => withoutWhens(text, whens, GAP);
