import type { CalendarContext } from "../../calendar/context";
import { knownIn } from "../../scheduling/known-names";
import { readWhen, wordsOf } from "../../time/when";
import { peopleIn } from "../../understand/requests/naming";
import { ONLY_IF_NOT } from "../../understand/requests/words";

const CONDITION = /\b(?:if|unless)\b(?! (?:possible|you can|that['’]?s ok))|如果|要是|除非/i;
const ORDER = /(?<=[,.?] (?:then |please )?)(?:book|schedule|add|create|put|set up)\b/i;
const TRAILING = /,? (?:but )?(?:only )?(?=(?:unless|if) )/i;
const IS_FREE = /^if (?:i['’]?m|i am) (?:free|not busy)\b/i;
const MEETING = /\b(?:met|meet|meetings?|seen?|saw|spoken|talked|caught up|call)\b/i;

/** The condition may stand before the order or after it. */
function split(text: string): [clause: string, order: string] | undefined {
  const at = text.search(ORDER);
  if (at > text.search(CONDITION)) return [text.slice(0, at), text.slice(at)];
  const [order, clause, ...more] = text.split(TRAILING);
  return order && clause && !more.length ? [clause, order] : undefined;
}

/**
 * Splits "If I haven't met Jo in the last week, book…" into the order and the events that would make it needless.
 * Gives nothing for a condition of any other kind.
 */
export function readCondition(
  text: string,
  context: CalendarContext,
): { order: string; unless?: string; person?: string } | undefined {
  if (!CONDITION.test(text)) return { order: text };
  const [clause, order] = split(text) ?? [];
  if (!clause || !order) return undefined;
  const when = readWhen(clause, context);
  const words = when && wordsOf(clause, when);
  if (IS_FREE.test(clause) && words)
    return { order: readWhen(order, context) ? order : `${order} ${words}`, unless: words };
  const person =
    knownIn(clause, context).people[0] ??
    peopleIn(
      clause
        .replace(/\b(?:met|seen) (?!with|in )/i, "met with ")
        .replace(/ (?=this|last|since)/i, ". "),
    ) ??
    peopleIn(order);
  return ONLY_IF_NOT.test(clause) && MEETING.test(clause) && person && words
    ? { order, unless: `with ${person} ${words}`, person }
    : undefined;
}
