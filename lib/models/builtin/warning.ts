import type { TimeContext } from "../../time/here";
import { readWhens } from "../../time/when";

const AMOUNT = String.raw`(?:half an |an? |[\d.]+[ -]?|[a-z]+(?:-[a-z]+)? )(?:min(?:ute)?|hour|hr|day|week)s?`;
const WARNINGS = [
  new RegExp(
    `[,.]? ?(?:and )?(?:remind|alert|notify) me (${AMOUNT}) (?:before(?:hand)?|earlier|ahead|in advance)(?: it)?(?=$|[,.])`,
    "i",
  ),
  new RegExp(
    `[,.]? ?(?:with|and|add|set) an? (?:(${AMOUNT}) (?:reminder|alert)|(?:reminder|alert) (${AMOUNT}) before)`,
    "i",
  ),
  /[,，]?并?提前(.{1,6}?(?:分钟|小时|天))(?:提醒|通知)我?/,
];

/** "Remind me an hour before", and the request without those words. */
export function readWarning(text: string, here: TimeContext): { minutes?: number; rest: string } {
  for (const pattern of WARNINGS) {
    const [words = "", amount, other] = pattern.exec(text) ?? [];
    const minutes = words ? readWhens(`for ${amount ?? other}`, here)[0]?.minutes : undefined;
    if (minutes) return { minutes, rest: text.replace(words, "") };
  }
  return { rest: text };
}
