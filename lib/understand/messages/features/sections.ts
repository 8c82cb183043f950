import { both } from "../../learning/features";
import type { Line } from "../lines";
import { all, bag, breakBetween, general, leadOf, lookOf, roughly, sectionOf } from "./common";

/** @param earlier the sections that the lines before it have had, as bits. */
export function sectionFeatures(lines: Line[], at: number, earlier: number): number[] {
  const [before, line, after] = [lines[at - 1], lines[at], lines[at + 1]];
  const [last, gap] = [sectionOf(before), breakBetween(before, line)];
  const own = [
    all(1, gap),
    all(2, lookOf(line)),
    all(3, leadOf(line)),
    all(4, general(line?.tokens[0])),
    all(5, general(line?.tokens.at(-1)), general(line?.tokens.at(-2))),
    all(6, earlier),
    all(7, roughly(at)),
    all(8, roughly(lines.length - at), gap),
    all(9, leadOf(after)),
    all(10, lookOf(after), breakBetween(line, after)),
    all(11, leadOf(before), gap),
    all(12, leadOf(lines[at + 2])),
    all(13, general(after?.tokens[0])),
    ...bag(14, line?.tokens),
  ];
  return [...own, ...own.map((feature) => both(feature, last)), ...bag(15, after?.tokens)];
}
