import { localIso } from "../../time/format";
import { type Interval, MINUTE } from "../../time/zones";
import { roundUp } from "../slots";

// Puts work into free time. Lengths are milliseconds.

const LEAST_BLOCK = 30 * MINUTE;
const GOOD_BLOCK = 60 * MINUTE;
const LONGEST_BLOCK = 120 * MINUTE;
const BREAK = 15 * MINUTE;
const STEP = 15 * MINUTE;

export interface Work {
  total: number;
  /** The length of every block, if the user gave one. It divides `total`. */
  each?: number;
  /** The most that a block should last. */
  longest?: number;
  /** What the user keeps between meetings. */
  gap: number;
  zone: string;
}

const lengthOf = ({ start, end }: Interval) => end - start;
export const totalOf = (blocks: Interval[]) =>
  blocks.reduce((sum, block) => sum + lengthOf(block), 0);

/** Free time cut into stretches of at most `longest`, with a pause after each. */
function pieces(free: Interval[], least: number, longest: number, pause: number): Interval[] {
  return free.flatMap(({ start, end }) => {
    const cut: Interval[] = [];
    for (let at = start; at + least <= end; at += longest + pause)
      cut.push({ start: at, end: Math.min(end, at + longest) });
    return cut;
  });
}

/** `count` of them, with no day used twice until every day is, and the days evenly apart. */
function spread(all: Interval[], count: number, zone: string): Interval[] {
  const days = new Map<string, Interval[]>();
  for (const piece of all) {
    const day = localIso(piece.start, zone, true);
    days.set(day, [...(days.get(day) ?? []), piece]);
  }
  const lists = [...days.values()].map((list) => list.sort((a, b) => lengthOf(b) - lengthOf(a)));
  const chosen: Interval[] = [];
  for (let round = 0; chosen.length < Math.min(count, all.length); round++) {
    const open = lists.flatMap((list) => list[round] ?? []);
    const wanted = Math.min(open.length, count - chosen.length);
    // The first day is always used, and the last only if that is needed, so a deadline keeps some slack.
    for (let at = 0; at < wanted; at++)
      chosen.push(open[Math.round((at * open.length) / wanted - 0.01)] as Interval);
  }
  return chosen;
}

/** Shares `total` among the stretches as evenly as they allow. */
function filled(stretches: Interval[], total: number, least: number): Interval[] {
  const blocks = stretches.map(({ start, end }) => ({ start, end: start + least, limit: end }));
  let left = total - least * blocks.length;
  while (left > 0 && blocks.some(({ end, limit }) => end < limit))
    for (const block of blocks) {
      const more = Math.min(STEP, left, block.limit - block.end);
      block.end += more;
      left -= more;
    }
  return blocks.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start);
}

/** The fewest blocks of a good length that hold it all, if there are such. */
function comfortably(free: Interval[], { total, each, longest = LONGEST_BLOCK, gap, zone }: Work) {
  const least = each ?? Math.min(GOOD_BLOCK, longest, total);
  const rounded = free.map(({ start, end }) => ({ start: roundUp(start, 15, zone), end }));
  const all = pieces(rounded, least, each ?? longest, Math.max(gap, BREAK));
  for (
    let count = Math.ceil(total / (each ?? longest));
    count <= all.length && count * least <= total;
    count++
  ) {
    const chosen = spread(all, count, zone);
    if (totalOf(chosen) >= total) return filled(chosen, total, least);
  }
}

/** As much as can be fitted at all. No other choice of stretches holds more than the largest do. */
function tightly(free: Interval[], { total, each, gap, zone }: Work): Interval[] {
  if (each) return filled(spread(pieces(free, each, each, gap), total / each, zone), 0, each);
  const least = Math.min(LEAST_BLOCK, total);
  const chosen: Interval[] = [];
  for (const stretch of free.toSorted((a, b) => lengthOf(b) - lengthOf(a)))
    if (
      lengthOf(stretch) >= least &&
      totalOf(chosen) < total &&
      (chosen.length + 1) * least <= total
    )
      chosen.push(stretch);
  return filled(chosen, total, least);
}

/** Blocks within `free`, earliest first. They hold all of the work whenever any blocks could. */
export function placed(free: Interval[], work: Work): Interval[] {
  const usable = free.map(({ start, end }) => ({ start: roundUp(start, 5, work.zone), end }));
  return comfortably(usable, work) ?? tightly(usable, work);
}
