import type { TimeContext } from "../../time/here";
import { MONTH } from "../../time/phrases/en-clocks";
import { WEEKDAY } from "../../time/phrases/en-days";
import type { TextSpan } from "../../time/phrases/piece";
import { readWhens, type When, wordsOf } from "../../time/when";
import { type Token, tokensOf } from "../requests/tokens";
import type { Section } from "./labels";

/** A line of a message, or one sentence of a line. */
export interface Line {
  text: string;
  /** Where it starts in the message. */
  offset: number;
  /** It counts the written lines that are not blank. */
  row: number;
  /** Blank lines part blocks. */
  block: number;
  tokens: Token[];
  mentions: Mention[];
  section: Section;
}

/** Words that stand together and name a day, a time or both. */
export interface Mention extends TextSpan {
  words: string;
  when: When;
  /** The whole phrase that it is part of: "on Friday we meet at 3". */
  phrase: When;
  /** It is only digits, and more often no time at all. */
  bare?: boolean;
}

const SENTENCE_END =
  /(?<=[。！？；])\s*|(?<=[!?]|[\p{Ll}\d)][.])(?<!\b(?:Dr|Mr|Mrs|Ms|Prof|St|No|Rm|Ave|[Ddv]ep|[Aa]rr|vs|[ap]\.m|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|Mon|Tues?|Wed|Thu|Thurs|Fri|Sat|Sun|^\W*\d\d?)\.) +(?=\p{Lu})/u;
/** Longer stretches are cut, so that no cost grows faster than the text. */
const STRETCHES = /\S.{0,398}(?=\s|$)|\S.{0,398}/gu;
const NO_CALENDAR = { knows: () => false };

/** In a typed request "7.30" needs its "at". Here the reader can tell it from a price. */
const withColons = (text: string) =>
  text.replace(
    /(?<![\w.$£€¥￥]|[$£€] )([01]?\d|2[0-3])\.(?=[0-5][05](?![\d%\p{sc=Han}]|\.\d| ?[(（]?[周星]))/gu,
    "$1:",
  );

/** Numbers that a typed request would not mean as a time: "so 3-4 then", "make it 10", "DUB 0935". */
const BARE =
  /(?<![\p{L}\d:./$£€¥#+–-]|\d,|\d\d )(?:(?:1[0-2]|[1-9])(?: to |[-–])(?:1[0-2]|[1-9])|(?<!\p{Lu}\p{L}* )(?:1[0-2]|[1-9])(?=[?!,]|\.?$| (?:then|works|it is|sharp|instead|or)\b)(?<!^\d+\.?$)|(?!20[2-9]\d|19)(?:[01]\d|2[0-3])[0-5][05])(?![\p{L}\d:/%–-]|[.,]\d)/gu;

export function mentionsIn(written: string, here: TimeContext): Mention[] {
  const text = withColons(written);
  const plain = phrasesIn(text, here);
  const bare = [...text.matchAll(BARE)].flatMap(({ 0: digits, index: from }) => {
    const to = from + digits.length;
    const words = digits.replace(/^(\d\d)(\d\d)$/, "$1:$2");
    const free = !plain.some((other) => other.from < to && from < other.to);
    const [when] = free ? readWhens(words, here, true) : [];
    return when?.hasTime
      ? { from, to, words, when, phrase: { ...when, spans: [{ from, to }] }, bare: true }
      : [];
  });
  return [...plain, ...bare].sort((a, b) => a.from - b.from);
}

function phrasesIn(text: string, here: TimeContext): Mention[] {
  return readWhens(text, here).flatMap((phrase) =>
    phrase.spans.flatMap((span) => {
      const words = wordsOf(text, { ...phrase, spans: [span] });
      const [when] = phrase.spans.length > 1 ? readWhens(words, here, true) : [phrase];
      return when?.hasDay || when?.hasTime ? { ...span, words, when, phrase } : [];
    }),
  );
}

/** A page's date badge has its month, its day and maybe its weekday on a line each. */
const BADGE = new RegExp(
  String.raw`^(?:(?:${WEEKDAY})\n)?(?:${MONTH}\n\d\d?|\d\d?\n${MONTH})(?:\n(?:${WEEKDAY}))?$`,
  "gim",
);

export function linesOf(written: string, here: TimeContext): Line[] {
  const message = written.replace(BADGE, (part) => part.replaceAll("\n", " "));
  const lines: Line[] = [];
  const context = { ...here, calendar: NO_CALENDAR };
  let [row, block, reached] = [0, 0, 0];
  for (const { 0: stretch, index } of message.matchAll(STRETCHES)) {
    const breaks = message.slice(reached, index).split("\n", 3).length - 1;
    row += Math.min(breaks, 1);
    if (breaks > 1) block++;
    reached = index;
    for (const sentence of stretch.split(SENTENCE_END)) {
      const text = sentence.trim();
      const offset = message.indexOf(text, reached);
      if (!text) continue;
      reached = offset + text.length;
      const tokens = tokensOf(withColons(text), context);
      const mentions =
        /\d/.test(text) || tokens.some(({ time }) => time) ? mentionsIn(text, here) : [];
      lines.push({ text, offset, row, block, tokens, mentions, section: "body" });
    }
  }
  return lines;
}

const [DAY_FIRST, MONTH_FIRST] = [
  /(?<![\d/])(?:1[3-9]|2\d|3[01])\/(?:0[1-9]|1[0-2]|[1-9](?=\/))\b/,
  /(?<![\d/])(?:0?[1-9]|1[0-2])\/(?:1[3-9]|2\d|3[01])\b/,
];

/** One date such as 15/02 shows in which order the writer puts all the others. */
export const asWritten = (text: string, here: TimeContext): TimeContext => ({
  ...here,
  locale: DAY_FIRST.test(text) ? "en-GB" : MONTH_FIRST.test(text) ? "en-US" : here.locale,
});
