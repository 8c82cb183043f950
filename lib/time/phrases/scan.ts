import { isChinese } from "../../base/chinese";
import { type TimeContext, writesDayFirst } from "../here";
import { EN_BARE_HOUR_RULES, EN_CLOCK_RULES, EN_EARLY_CLOCK_RULES } from "./en-clocks";
import { EN_DAY_RULES, EN_PARTIAL_DATE_RULES } from "./en-days";
import { EN_LENGTH_RULES } from "./en-lengths";
import { ISO_RULES } from "./iso";
import { EN_HOLIDAY_RULES, ZH_HOLIDAY_RULES } from "./named-days";
import type { Piece, Rule, TextSpan } from "./piece";
import { writtenDates } from "./written-dates";
import { ZH_CLOCK_RULES } from "./zh-clocks";
import { ZH_DAY_RULES } from "./zh-days";
import { ZH_LENGTH_RULES } from "./zh-lengths";
import { zonesInText } from "./zones-in-text";

// Rules run in order, and each hides what it read behind "§", so no word is read twice.
const CHINESE = [...ZH_HOLIDAY_RULES, ...ZH_LENGTH_RULES, ...ZH_DAY_RULES, ...ZH_CLOCK_RULES];
const BEFORE_DATES = [
  ...ISO_RULES,
  ...EN_HOLIDAY_RULES,
  ...EN_EARLY_CLOCK_RULES,
  ...EN_LENGTH_RULES,
  ...EN_DAY_RULES,
  ...EN_CLOCK_RULES,
];
const AFTER_DATES = [...EN_PARTIAL_DATE_RULES, ...EN_BARE_HOUR_RULES];

/** Links, quoted titles and phone numbers hold no times, and "(3 hours ago)" only says one again. */
const NOT_TIME =
  /https?:\/\/\S+|《[^《》]{1,80}》|[“"「][^“”"「」\n]{1,80}[”"」]|\b24\/7\b|\(\d+ \w+ ago\)|(?:\(\d{3}\) ?|\b\d{3}[-.])\d{3}[-.]\d{4}\b|(?:utc|gmt) ?[+\-−]\d{1,2}(?::?\d\d)?/gi;

export function hide(text: string, spans: TextSpan[], mark: (length: number) => string): string {
  let result = "";
  let at = 0;
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    if (to <= at) continue;
    result += text.slice(at, Math.max(at, from)) + mark(to - Math.max(at, from));
    at = to;
  }
  return result + text.slice(at);
}

/** Full-width digits and odd spaces become plain ones, one for one, so that positions hold. */
export const plain = (text: string) =>
  text.replace(/[０-９：／～－]|[^\S\n ]/g, (char) =>
    /\s/.test(char) ? " " : char.normalize("NFKC"),
  );

/** The pieces that were found so far, and the text that they leave. */
interface Progress {
  pieces: Piece[];
  rest: string;
}

const covered = (length: number) => "§".repeat(length);

function take(progress: Progress, found: Piece[]) {
  if (!found.length) return;
  progress.pieces = progress.pieces.concat(found);
  progress.rest = hide(progress.rest, found, covered);
}

function apply(progress: Progress, rules: Rule[], here: TimeContext) {
  for (const { pattern, read } of rules) {
    pattern.lastIndex = 0;
    let match = pattern.exec(progress.rest);
    if (!match) continue;
    const found: Piece[] = [];
    for (; match; match = pattern.exec(progress.rest)) {
      const meaning = read(match, here);
      if (meaning) found.push({ from: match.index, to: pattern.lastIndex, ...meaning });
    }
    take(progress, found);
  }
}

const byStart = (a: TextSpan, b: TextSpan) => a.from - b.from;

/** Every word about time in a text, in order. */
export function scan(text: string, here: TimeContext): Piece[] {
  const rest = text.replace(NOT_TIME, (match) => "¤".repeat(match.length));
  const progress: Progress = { pieces: [], rest };
  const chinese = isChinese(text);
  if (chinese) apply(progress, CHINESE, here);
  if (/[a-z\d]/i.test(progress.rest)) {
    apply(progress, BEFORE_DATES, here);
    // Chinese puts the month first, whatever the browser's language.
    take(progress, writtenDates(progress.rest, !chinese && writesDayFirst(here.locale)));
    apply(progress, AFTER_DATES, here);
  }
  // Offsets were hidden from the clock rules; the zone reader needs them back.
  const withOffsets = progress.rest.replace(/¤+/g, (run, at) => text.slice(at, at + run.length));
  const { pieces } = progress;
  return pieces.concat(zonesInText(withOffsets, pieces.sort(byStart), here)).sort(byStart);
}
