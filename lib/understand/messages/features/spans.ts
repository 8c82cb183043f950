import { KINDS, type Kind, ROLES, type Role } from "../labels";
import type { Line, Mention } from "../lines";
import {
  all,
  bag,
  breakBetween,
  general,
  isWord,
  leadOf,
  lookOf,
  type Overview,
  roughly,
  sectionOf,
  timesOf,
  type Views,
  wordAt,
} from "./common";
import { broadClassOf, classOf } from "./word-classes";

const COLUMN = /\t| {2}/;
/** Marks that part the fields of a row. */
const SEPARATOR = /^[-–—|·•/,:：，@(（、]$/;

/** For a whole line, and for each of its tokens. */
export function spanFeatures(
  lines: Line[],
  at: number,
  { counts, size }: Overview,
  kind: Kind,
  roleOf: (mention: Mention) => Role,
): { shared: Views; each: Views[] } {
  const [before, line, after] = [lines[at - 1], lines[at], lines[at + 1]];
  const { tokens = [], text = "" } = line ?? {};
  const [look, lead, section] = [lookOf(line), leadOf(line), sectionOf(line)];
  const [gap, gapAfter] = [breakBetween(before, line), breakBetween(line, after)];
  /** 1 for a line with an event's time, 2 for one with another time. */
  const holds = (step: number) => {
    const roles = lines[at + step]?.mentions.map(roleOf) ?? [];
    return roles.includes("when") ? 1 : roles.length ? 2 : 0;
  };
  const sort = kind === "list" || kind === "trip" || kind === "none" ? KINDS.indexOf(kind) : 0;
  const setting = all(0, sort, holds(0));
  const among = all(0, setting, holds(-1), holds(1));
  const shared = {
    own: [
      all(2, section),
      all(11, setting),
      all(12, sort, ROLES.indexOf(line?.mentions.map(roleOf)[0] ?? "word")),
    ],
    layout: [
      all(1, look, roughly(at, 3)),
      all(4, look, lookOf(before), gap),
      all(5, look, lookOf(after), gapAfter),
      all(8, roughly(size), roughly(at, 3), setting),
      all(9, timesOf(before), timesOf(line), timesOf(after), roughly(tokens.length)),
      all(13, among, gap, gapAfter),
      all(14, among, look),
      all(15, among, holds(-2), holds(2), roughly(tokens.length, 4)),
      all(16, setting, roughly(at, 3), look),
    ],
    words: [
      all(3, lead),
      all(6, leadOf(before), gap, roughly(before?.tokens.length ?? 0, 4)),
      all(7, leadOf(after)),
      ...bag(10, tokens),
    ],
  };
  // "Venue" is the same label on the line above as before a colon.
  const heading = before && before.tokens.length < 6 ? before.tokens.filter(isWord) : [];
  let [times, part, partLead, field, label] = [0, 0, 0, 0, wordAt(heading, heading.length - 1)];
  const fields = tokens.map((token, index) => {
    const a = tokens[index - 1];
    const parted =
      !a ||
      a.time ||
      SEPARATOR.test(text.slice(a.from, a.to)) ||
      COLUMN.test(text.slice(a.to, token.from));
    if (parted && isWord(token)) field++;
    return field;
  });
  const each = tokens.map((token, index) => {
    const near = (step: number) => tokens[index + step];
    const [b, a, x, y] = [near(-2), near(-1), near(1), near(2)];
    const { word, stem, shape, time, han } = token;
    const column = COLUMN.test(text.slice(a?.to ?? token.from, token.from));
    const closes = !x || COLUMN.test(text.slice(token.to, x.from));
    // A part runs from a mark, a time or the start of a column.
    if (a && (column || a.time || a.shape >> 1 === 3))
      [part, partLead] = [index, column ? 1 : general(a)];
    if (/[:：]/.test(text.charAt(a?.from ?? -1))) label = wordAt(tokens, index - 2);
    if (a?.time && !time) times++;
    const recurs = Math.min(counts.get(wordAt(tokens, index)) ?? 0, 3);
    const [sortOfWord, nth] = [time ? 0 : shape >> 1, Math.min(fields[index] ?? 0, 4)];
    const sinceTime = Math.min(times, 2);
    const own = [
      all(22, general(a)),
      all(23, general(x)),
      all(30, a?.shape, shape, x?.shape, column, closes),
      all(31, general(a), shape, time),
      all(32, shape, general(x), time),
      all(35, label, shape),
      all(39, token.quoted, a?.quoted, shape),
      all(40, a?.time, time, x?.time, column),
      all(63, general(a ?? heading.at(-1)), shape >> 1),
      all(64, shape > 7 || han ? 0 : word),
    ];
    const layout = [
      all(33, look, shape, time, !a, !x),
      all(36, partLead, Math.min(index - part, 2), shape, sinceTime),
      all(38, recurs, shape, section),
      all(42, sinceTime, setting, shape, column, !a),
      all(65, setting, nth, Math.min(field, 4), sortOfWord),
      all(66, setting, nth, sinceTime, partLead, Boolean(time)),
      all(67, among, nth, sortOfWord, roughly(tokens.length, 4)),
      all(68, setting, Math.min(field - (fields[index] ?? 0), 2), nth, Boolean(time)),
      all(69, setting, general(near(part - index)), index > part),
    ];
    const words = [
      all(20, word),
      all(21, stem),
      all(24, general(b)),
      all(25, general(y)),
      all(26, general(a), stem),
      all(27, stem, general(x)),
      all(28, general(b), general(a)),
      all(29, general(x), general(y)),
      all(34, lead, shape, Math.min(index, 4)),
      all(37, general(near(part - index)), Math.min(index - part, 3), shape),
      all(41, section, stem),
      ...[2, 3, 4, -2, -3, -4].map((step) => all(43, step, wordAt(tokens, index + step))),
      ...(han
        ? [all(49, b?.word, a?.word, word), all(51, word, x?.word, y?.word)]
        : [
            all(50, token.tail, shape >> 1),
            all(52, token.head),
            all(53, classOf(token), shape >> 1),
            all(54, broadClassOf(token), shape >> 1),
            all(55, classOf(a), a?.shape),
            all(56, classOf(x), x?.shape),
            all(57, broadClassOf(a), broadClassOf(token), shape >> 1),
            all(58, broadClassOf(token), broadClassOf(x), shape >> 1),
            all(59, general(a), broadClassOf(token)),
            all(60, broadClassOf(token), general(x)),
            all(61, classOf(y)),
            all(62, classOf(near(3)), shape >> 1),
          ]),
    ];
    return { own, layout, words };
  });
  return { shared, each };
}
