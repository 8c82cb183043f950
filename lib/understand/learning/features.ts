// A feature is a 32-bit hash, so that reading a sentence builds no strings.

/** FNV-1a. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value;
}

/** The feature that two others make together, in this order. */
export function both(first: number, second: number): number {
  const value = Math.imul(first ^ (first >>> 15), 0x85ebca6b) + second;
  return Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
}

/** Weights are kept under 28 bits of their feature, which makes the file much smaller. */
export const keyOf = (feature: number) => feature >>> 4;

/** A linear model: a weight for each feature and class. */
export interface Weights {
  readonly classes: number;
  /** Adds to `start`, if that is given. */
  scores(features: number[], start?: number[]): number[];
}

export function softmax(scores: number[]): number[] {
  let most = Number.NEGATIVE_INFINITY;
  for (const score of scores) if (score > most) most = score;
  const chances = scores.slice();
  let sum = 0;
  for (let at = 0; at < chances.length; at++) {
    const raised = Math.exp((scores[at] as number) - most);
    chances[at] = raised;
    sum += raised;
  }
  for (let at = 0; at < chances.length; at++) (chances[at] as number) /= sum;
  return chances;
}

/** Negative zeros make it an array of floats from the start, which is quicker to add to. */
export const zerosOf = (length: number) => Array.from({ length }, () => -0);
