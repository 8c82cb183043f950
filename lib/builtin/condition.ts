import { peopleIn } from "../language/naming";
import type { Here } from "../time/here";
import { readWhen, wordsOf } from "../time/when";

const CONDITION = /\b(?:if|unless)\b(?! (?:possible|you can|that['’]?s ok))|如果|要是|除非/i;
const ORDER = /(?<=[,.?] (?:then |please )?)(?:book|schedule|add|create|put|set up)\b/i;
const NOT_MET =
  /\bif (?:i|we) (?:haven['’]?t|have not|didn['’]?t|don['’]?t(?: already)? have)\b|\bif not\b/i;
const IS_FREE = /^if (?:i['’]?m|i am) (?:free|not busy)\b/i;

/**
 * Splits "If I haven't met Jo in the last week, book…" into the order and the events that would make it needless.
 * Gives nothing for a condition of any other kind.
 */
export function readCondition(
  text: string,
  here: Here,
): { order: string; unless?: string; person?: string } | undefined {
  if (!CONDITION.test(text)) return { order: text };
  const at = text.search(ORDER);
  if (at < 0) return undefined;
  const [clause, order] = [text.slice(0, at), text.slice(at)];
  const when = readWhen(clause, here);
  const words = when && wordsOf(clause, when);
  if (IS_FREE.test(clause) && words)
    return { order: readWhen(order, here) ? order : `${order} ${words}`, unless: words };
  const person = peopleIn(
    clause.replace(/\b(?:met|seen) (?!with)/i, "met with ").replace(/ (?=this|last|since)/i, ". "),
  );
  return NOT_MET.test(clause) && person && words
    ? { order, unless: `with ${person} ${words}`, person }
    : undefined;
}
