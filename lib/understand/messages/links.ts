import { hash } from "../learning/features";
import { all, roughly } from "./features/common";
import type { Line } from "./lines";

// Which day, title or place goes with which time is learned from where they stand.

/** Some words of a line. */
export interface Spot {
  line: Line;
  /** Where it starts in the message. */
  at: number;
}

/** How many of some spots, which are in order, stand before a place. */
export function rankOf(spots: Spot[], at: number): number {
  let [low, high] = [0, spots.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spots[middle]?.at ?? at) < at) low = middle + 1;
    else high = middle;
  }
  return low;
}

const NEAREST = 4;
const FIRST = 2;

/** Only these are weighed, so that a long list costs no more for each row. */
export function nearTo<Each extends Spot>({ at }: Spot, spots: Each[]): Each[] {
  const from = Math.max(0, rankOf(spots, at) - NEAREST);
  return [...spots.slice(0, Math.min(from, FIRST)), ...spots.slice(from, from + 2 * NEAREST)];
}

/**
 * @param anchors every time that may start an event.
 * @param peers every spot with the label of this one.
 */
export function linkFeatures(
  anchor: Spot,
  spot: Spot,
  label: string,
  anchors: Spot[],
  peers: Spot[],
): number[] {
  const [low, high] = [Math.min(anchor.at, spot.at), Math.max(anchor.at, spot.at)];
  const between = (spots: Spot[]) => Math.min(rankOf(spots, high) - rankOf(spots, low + 1), 2);
  const beside = (spots: Spot[], { at, line }: Spot, unit: "row" | "block" | "offset") => {
    const rank = rankOf(spots, at);
    return [spots[rank - 1], spots[rank]].some((other) => other?.line[unit] === line[unit]);
  };
  const side = Math.sign(spot.at - anchor.at);
  const rows = roughly(spot.line.row - anchor.line.row, 4);
  const blocks = Math.min(Math.abs(spot.line.block - anchor.line.block), 2);
  const [others, rivals] = [between(anchors), between(peers)];
  const outside = rankOf(anchors, spot.at)
    ? rankOf(anchors, spot.at) < anchors.length
      ? 1
      : 2
    : 0;
  // Whether the list puts such words before its times, after them, or both.
  const layout = all(
    0,
    (peers[0]?.at ?? 0) < (anchors[0]?.at ?? 0),
    (peers.at(-1)?.at ?? 0) > (anchors.at(-1)?.at ?? 0),
  );
  const surplus = roughly(peers.length - anchors.length, 2);
  const shift = Math.max(-2, Math.min(2, rankOf(peers, spot.at) - rankOf(anchors, anchor.at)));
  const taken = (unit: "row" | "block" | "offset") =>
    all(
      0,
      spot.line[unit] === anchor.line[unit],
      beside(peers, anchor, unit),
      beside(anchors, spot, unit),
    );
  const features = [
    1,
    all(2, rows, blocks),
    all(3, side, others, rivals),
    all(4, side, others, rivals, layout),
    all(5, surplus, shift),
    all(6, taken("row"), side),
    all(7, taken("block"), side),
    all(8, taken("offset"), side),
    all(9, taken("row"), taken("block"), others, rivals),
    all(10, outside, Math.min(peers.length, 3), Math.min(anchors.length, 3)),
    all(11, outside, taken("row"), rivals),
    all(12, rows, blocks, layout, others),
    all(13, taken("row"), side, others, rivals, surplus),
    all(14, spot.line.tokens[0]?.stem, outside),
    all(15, anchor.line.tokens[0]?.stem, side, rivals),
  ];
  return [...features, ...features.map((feature) => all(hash(label), feature))];
}
