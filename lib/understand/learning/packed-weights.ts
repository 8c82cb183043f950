import { keyOf, type Weights, zerosOf } from "./features";

/** Weights as `npm run train` writes them. Most are zero, and are left out. */
export interface PackedWeights {
  classes: number;
  /** What one step of a stored weight is worth. */
  step: number;
  /** Base64 of the gaps between the features' keys in rising order, as 16 bits each. */
  gaps: string;
  /** For each feature, how many weights it has. These three have a character a number, which zips far smaller than Base64. */
  counts: string;
  /** For each weight, its class. */
  columns: string;
  /** Each weight, in steps: 0, -1, 1, -2 and so on are 0, 1, 2, 3. */
  values: string;
}

/** The character that stands for 0. */
export const ZERO = 35;

function bytesOf(base64: string) {
  const text = atob(base64);
  const bytes = new Int8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function slotOf(key: number, table: Int32Array) {
  const last = table.length - 1;
  let slot = (2 * key) & last;
  while (table[slot] !== key && table[slot + 1]) slot = (slot + 2) & last;
  return slot;
}

/** These loops are most of the cost of reading, so their bounds are not checked twice. */
function addRows(features: number[], table: Int32Array, rows: Int16Array, sums: Int32Array) {
  for (let at = 0; at < features.length; at++) {
    let pair = table[slotOf(keyOf(features[at] as number), table) + 1] as number;
    if (!pair) continue;
    for (const end = pair + (rows[pair - 1] as number); pair < end; pair++) {
      const packed = rows[pair] as number;
      (sums[packed & 255] as number) += packed >> 8;
    }
  }
}

export function unpackWeights({
  classes,
  step,
  counts,
  columns,
  values,
  ...packed
}: PackedWeights): Weights {
  const gaps = new Uint16Array(bytesOf(packed.gaps).buffer);
  // Each feature's row is a count, then that many pairs: a weight in the high byte, and its class in the low.
  const rows = new Int16Array(counts.length + values.length);
  // A hash table, at most half full, of each key beside where its row's pairs start.
  const table = new Int32Array(2 ** Math.ceil(Math.log2(4 * gaps.length + 2)));
  for (let at = 0, key = 0, row = 0, read = 0; at < gaps.length; at++) {
    key += gaps[at] as number;
    const slot = slotOf(key, table);
    table[slot] = key;
    table[slot + 1] = row + 1;
    const count = counts.charCodeAt(at) - ZERO;
    rows[row++] = count;
    for (const end = read + count; read < end; read++) {
      const value = values.charCodeAt(read) - ZERO;
      rows[row++] = (((value >> 1) ^ -(value & 1)) << 8) | (columns.charCodeAt(read) - ZERO);
    }
  }
  const [zeros, sums] = [zerosOf(classes), new Int32Array(classes)];
  return {
    classes,
    scores(features, start = zeros) {
      addRows(features, table, rows, sums);
      const scores = start.slice();
      for (let at = 0; at < classes; at++) {
        (scores[at] as number) += (sums[at] as number) * step;
        sums[at] = 0;
      }
      return scores;
    },
  };
}
