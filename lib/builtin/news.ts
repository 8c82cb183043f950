import type { Here } from "../time/here";
import { readWhen } from "../time/when";

// People report a change as often as they order one. Read as a new event, it would double the old.

const CANCELLED = [
  /^(.+?) (?:is|are|was|has been|got) (?:cancell?ed|called off)\b(.*)$/i,
  /^no (?!problem|thanks|,)(.+ (?:today|tonight|tomorrow|(?:on|this|next) \w+))()$/i,
  /^i(?: can['’]?t| cannot| won['’]?t|['’]m not| am not) (?:make(?: it to)?|do|go(?:ing)? to|be at|attend(?:ing)?) (.+)()$/i,
  /^(?:end|stop) ((?:my|the|our) .+) ((?:after|from) (?!.*(?:min|hour|[ap]m)).+)$/i,
  /^我?(.*?)不(?:去|参加|用去)(.*?)了$/,
  /^(.+?)不[开上]了()$/,
];
const MOVED =
  /^(.+?) (?:(?:(?:is|was|has(?: been)?|got) )?(?:moved|rescheduled|postponed|pushed(?: back)?) to|is now(?= )) (.+)$/i;

/** "Gym is cancelled" or "the review is now at 4", as the order that it amounts to. */
export function newsOf(
  text: string,
  here: Here,
): { intent: "cancel" | "change"; order: string } | undefined {
  const [, event, time] = MOVED.exec(text) ?? [];
  if (event && time && readWhen(`at ${time}`, here))
    return { intent: "change", order: `move ${event} to ${time}` };
  for (const pattern of CANCELLED) {
    const [, before, after] = pattern.exec(text) ?? [];
    if (before || after) return { intent: "cancel", order: `cancel ${before} ${after}` };
  }
}
