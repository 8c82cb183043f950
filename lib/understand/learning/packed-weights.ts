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
      for (const signed of features) {
        const feature = signed >>> 0;
        let at = buckets[feature >>> (32 - BUCKET_BITS)] ?? 0;
        while (at < known.length && (known[at] ?? 0) < feature) at++;
        if (at === known.length || known[at] !== feature) continue;
        const row = rowAt[at] ?? 0;
        for (let pair = row + 2 * (rows[row] ?? 0) - 1; pair > row; pair -= 2) {
          const kind = rows[pair] ?? 0;
          scores[kind] = (scores[kind] ?? 0) + (rows[pair + 1] ?? 0) * step;
        }
      }
      return scores;
    },
  };
}
