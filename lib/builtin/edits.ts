import type { Here } from "../time/here";
import { readRepeat } from "../time/repeats";
import { isMoment, readWhens, withoutWhens, wordsOf } from "../time/when";
import { bare, CANCEL, CHANGE } from "./intent";

/** The arguments of `update_appointment`. */
export interface Edit {
  event: string;
  title?: string;
  start?: string;
  shift_minutes?: number;
  minutes?: number;
  with?: string;
  without?: string;
  place?: string;
  repeat?: string;
}

const FROM_CALENDAR =
  /\b(?:from|off|in|on) (?:my|the) (?:calendar|schedule|agenda|diary)\b|[从在]?我?的?(?:日历|日程表)[中上里]?/gi;

/** The sentence that holds the verb, with "them" replaced by whoever the sentence before named. */
function command(written: string, verb: RegExp): string {
  const sentences = written.split(/(?<=[a-z]{2}[.?!])\s+|。/).map(bare);
  const at = Math.max(
    0,
    sentences.findIndex((sentence) => verb.test(sentence)),
  );
  const before = sentences.slice(0, at).join(" ");
  const person = /^(\S+(?: \S+)?) (?:is|has|can['’]t|cannot|won['’]t)\b/i.exec(before)?.[1];
  const kind = /\b(?:any ?more|need the|need) (?!any\b)(.+)$/i.exec(before)?.[1];
  const text = sentences[at] ?? written;
  return text
    .replace(/\b(?:them|him|her)\b/i, (word) => person ?? word)
    .replace(/\bones\b/i, (word) => kind ?? word);
}

const eventIn = (text: string, verb: RegExp) =>
  text
    .replace(new RegExp(`^(?:.{0,40}?[,;] (?:so |please )*(?=${verb.source}))?`, "i"), "")
    .replace(verb, " ")
    .replace(FROM_CALENDAR, " ")
    .replace(/^\s*[把将]/, "")
    .trim();

export const readCancellation = (written: string) =>
  eventIn(command(written, CANCEL), CANCEL) || "my next event";

type Reader = (text: string, here: Here) => Edit | undefined;

const byPattern =
  (pattern: RegExp, edit: (first: string, second: string) => Edit): Reader =>
  (text) => {
    const [, first, second] = pattern.exec(text) ?? [];
    return first && second
      ? edit(first.trim(), second.trim().replace(/^["“'「]|["”'」]$/g, ""))
      : undefined;
  };

/** "From February, yoga is on Thursdays". */
const newPattern: Reader = (text, here) => {
  const repeat = readRepeat(text, here);
  const [, from, name] = /^from (.+?), (.+?) (?:is|are|moves?) /i.exec(text) ?? [];
  const words = repeat?.spans.map(({ from, to }) => text.slice(from, to)).join(" ");
  if (from) return words ? { event: `${name} from ${from}`, repeat: words } : undefined;
  const [, event] =
    /^(?:change|move) (.+) to (?:repeat )?§$/i.exec(
      repeat ? withoutWhens(text, [repeat], "§") : "",
    ) ?? [];
  return event ? { event, repeat: words } : undefined;
};

const byLength: Reader = (text, here) => {
  const [, event, amount] =
    /^(.+) (?:by|for) (.+)$/i.exec(text) ??
    /^(.+(?:推迟|延后|提前))(.+)$/.exec(text) ??
    /^(.+?) ((?:an?|half an|[\d.]+) \w+)(?= (?:later|earlier)$)/i.exec(text) ??
    [];
  const [length] = readWhens(amount ?? "", here);
  if (!event || !length?.minutes || isMoment(length) || /^(?:extend|shorten)/i.test(text))
    return undefined;
  const earlier = /\b(?:earlier|forward|up)\b|提前/i.test(text);
  return {
    event: eventIn(event, CHANGE).replace(/ (?:back|forward|up|earlier|later)$/i, ""),
    shift_minutes: length.minutes * (earlier ? -1 : 1),
  };
};

/** The new time follows the first "to" after which nothing but a time stands. */
const toTime: Reader = (text, here) => {
  for (const { 0: joint, index } of text.matchAll(
    / (?:to|until|till|for) |(?<=[改挪移迟后前期])[到至成为]/gi,
  )) {
    const words = text.slice(index + joint.length).replace(/^(?=\d{1,2}$)/, "at ");
    const [when] = readWhens(words, here);
    if (
      !when ||
      /\p{L}{2}/u.test(withoutWhens(words, [when]).replace(/\b(?:at|on|the|instead)\b/gi, ""))
    )
      continue;
    const event = eventIn(text.slice(0, index).replace(/[改挪移]$/, ""), CHANGE).replace(
      / (?:back|forward)$/i,
      "",
    );
    if (!isMoment(when)) return { event, minutes: when.minutes };
    // "From 3pm to 4pm" names the old time, which helps to find the event.
    return { event: event.replace(/ from (?=\d)/i, " at "), start: wordsOf(words, when) };
  }
};

const READERS: Reader[] = [
  byPattern(
    /^(?:rename|retitle|change the (?:name|title) of) (.+?) (?:to|as) (.+)$/i,
    (event, title) => ({ event, title }),
  ),
  byPattern(/^[把将]?(.+?)(?:改名|重命名|的?(?:名字|标题)改)[为成叫](.+)$/, (event, title) => ({
    event,
    title,
  })),
  byPattern(/^change the (?:place|location|room) (?:of|for) (.+?) to (.+)$/i, (event, place) => ({
    event,
    place,
  })),
  byPattern(/^(?:add|invite) (.+?) to (.+)$/i, (people, event) => ({ event, with: people })),
  byPattern(/^remove (.+?) from (.+)$/i, (people, event) => ({ event, without: people })),
  newPattern,
  toTime,
  byLength,
];

export function readEdit(written: string, here: Here): Edit | undefined {
  const text = command(written, CHANGE);
  for (const read of READERS) {
    const edit = read(text, here);
    if (edit) return edit;
  }
}
