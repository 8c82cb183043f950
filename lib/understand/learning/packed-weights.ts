import { type Weights, zerosOf } from "./features";

/** Weights as `npm run train` writes them. Most are zero, and are left out. */
export interface PackedWeights {
  classes: number;
  /** What one step of a stored weight is worth. */
  step: number;
  /** Base64 of the features in rising order, as 32 bits each. */
  features: string;
  /** Base64 of each feature's row: a count, then that many pairs of a class and a signed weight. */
  rows: string;
}

const BUCKET_BITS = 16;

function bytesOf(base64: string) {
  const text = atob(base64);
  const bytes = new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function unpackWeights({ classes, step, ...packed }: PackedWeights): Weights {
  const known = new Uint32Array(bytesOf(packed.features).buffer);
  const rows = bytesOf(packed.rows);
  const rowAt = new Uint32Array(known.length);
  // Hashes are spread evenly, so their top bits lead to within a step or two of their place.
  const buckets = new Uint32Array(2 ** BUCKET_BITS).fill(known.length);
  for (let at = 0, row = 0; at < known.length; at++) {
    const bucket = (known[at] ?? 0) >>> (32 - BUCKET_BITS);
    buckets[bucket] = Math.min(at, buckets[bucket] ?? at);
    rowAt[at] = row;
    row += 1 + 2 * (rows[row] ?? 0);
  }
  const zeros = zerosOf(classes);
  return {
    classes,
    scores(features, start = zeros) {
      const scores = start.slice();
      // This loop is most of the cost of reading, so its bounds are not checked twice.
      for (const signed of features) {
        const feature = signed >>> 0;
        let at = buckets[feature >>> (32 - BUCKET_BITS)] as number;
        while (at < known.length && (known[at] as number) < feature) at++;
        if (at === known.length || known[at] !== feature) continue;
        const row = rowAt[at] as number;
        for (let pair = row + 2 * (rows[row] as number) - 1; pair > row; pair -= 2)
          (scores[rows[pair] as number] as number) += (rows[pair + 1] as number) * step;
      }
      return scores;
    },
  };
}
