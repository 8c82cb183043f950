import type { TimeContext } from "../../time/here";
import { readWhen, wordsOf } from "../../time/when";

// People report a change as often as they order one. Read as a new event, it would double the old.

const CANCELLED = [
  /^take (.+?) (?:off|out of)(?: (?:of )?(?:my|the) (?:calendar|schedule|agenda|diary))?()$/i,
  /^(.+?) (?:isn['’]?t|is not|aren['’]?t|is no longer) (?:happening|needed|going ahead)()/i,
  /\b((?:all|my|the|\w+['’]s) .+?) (?:(?:will )?ha(?:s|ve) to|needs? to|can|must|should) (?:go|be (?:cancell?ed|deleted|removed))()(?=$|,)/i,
  /^((?:the|my|our|\w+['’]s) .+?) is off()(?=$|[,.])/i,
  /^(.+?) (?:is|are|was|has been|got) (?:cancell?ed|called off)\b(.*)$/i,
  /^no (?!problem|thanks|,)(.+ (?:today|tonight|tomorrow|(?:on|this|next) \w+))()$/i,
  /^i(?: can['’]?t| cannot| won['’]?t|['’]m not| am not) (?:make(?: it to)?|do|go(?:ing)? to|be at|attend(?:ing)?) (.+?)(?:,? (?:so |please |just )*(?:drop|cancel|remove|delete|take) it\b.*)?()$/i,
  /^(?:end|stop) ((?:my|the|our) .+) ((?:after|from) (?!.*(?:min|hour|[ap]m)).+)$/i,
  /^我?(.*?)不(?:去|参加|用去)(.*?)了$/,
  /^(.+?)不[开上]了()$/,
];
const MOVED =
  /^(.+?) (?:(?:(?:is|was|has(?: been)?|got) )?(?:moved|rescheduled|postponed|pushed(?: back)?) to|is now(?= )) (.+)$/i;

const SHOULD = "(?:should|must|needs to|has to|is to|to)";
const RENAMED = [
  new RegExp(
    `^(?:i(?:['’]d| would)? (?:like|want) )?(.*\\b(?:my|the|our) .+?) ${SHOULD} be (?:called|named|titled|renamed(?: to)?) (.+?)(?: instead)?$`,
    "i",
  ),
  /^new (?:title|name) for (.+?)(?:, please)?(?::| is) (.+)$/i,
  /^(.+?)[,:] new (?:title|name):? (.+)$/i,
  /^give (.+?) the (?:new )?(?:title|name) (.+)$/i,
  /^(?:call|name) ((?:my|the|our) .+?) (["“'‘].+["”'’])(?: instead)?$/i,
];
/** "Could the review be moved to 4?" */
const PASSIVE =
  /^(?:can|could) ((?:my|the|our) .+?) be (?:(cancell?ed|deleted|removed)|moved|shifted|pushed|rescheduled|postponed|delayed)\b(.*)$/i;
const SHIFTED = new RegExp(
  `^(.*\\b(?:my|the|our) .+?) ${SHOULD} (?:start|begin|be|move) (.+ (?:later|earlier))$`,
  "i",
);

/** A day that heads the sentence: "for Tuesday: my calls have to go". */
function dayBefore(text: string, event = "", here: TimeContext): string {
  const head = text.slice(0, text.indexOf(event));
  const when = readWhen(head, here);
  return when ? wordsOf(head, when) : "";
}

/** "Gym is cancelled" or "the review is now at 4", as the order that it amounts to. */
export function newsOf(
  text: string,
  here: TimeContext,
): { intent: "cancel" | "change"; order: string } | undefined {
  const [, subject, cancelled, how] = PASSIVE.exec(text) ?? [];
  if (cancelled) return { intent: "cancel", order: `cancel ${subject}` };
  if (subject) return { intent: "change", order: `move ${subject}${how}` };
  const [, event, time] = MOVED.exec(text) ?? [];
  if (event && time && readWhen(`at ${time}`, here))
    return { intent: "change", order: `move ${event} to ${time}` };
  const [, named, title] = RENAMED.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  if (named) return { intent: "change", order: `rename ${named} to ${title}` };
  const [, shifted, amount] = SHIFTED.exec(text) ?? [];
  if (shifted) return { intent: "change", order: `move ${shifted} by ${amount}` };
  for (const pattern of CANCELLED) {
    const [, before, after] = pattern.exec(text) ?? [];
    if (before || after)
      return {
        intent: "cancel",
        order: `cancel ${dayBefore(text, before, here)} ${before} ${after}`,
      };
  }
}
