import { keyOf, type Weights, zerosOf } from "../../lib/understand/learning/features";
import { type PackedWeights, ZERO } from "../../lib/understand/learning/packed-weights";

/** Smaller errors teach little, and leaving them out keeps most weights at zero. */
const MIN_ERROR = 0.01;
const MAX_GAP = 0xffff;

/** Weights that learn by AdaGrad. */
export class Learner implements Weights {
  /** By feature: its weights, then the sums of their squared errors. */
  readonly #rows = new Map<number, Float32Array>();
  readonly #zeros: number[];
  readonly #seenOnce = new Set<number>();
  #pruned = false;
  /** Falls to 0 towards the end, so that the last sentences count no more than the others. */
  pace = 1;

  constructor(
    readonly classes: number,
    readonly rate: number,
    /** Keeps the first steps of a rare feature small. */
    readonly damping: number,
  ) {
    this.#zeros = zerosOf(classes);
  }

  scores(features: number[], start = this.#zeros) {
    const scores = start.slice();
    for (const feature of features) {
      const row = this.#rows.get(keyOf(feature));
      if (row)
        for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] ?? 0) + (row[at] ?? 0);
    }
    return scores;
  }

  /** @param errors for each class, what was true less what was predicted. */
  learn(features: number[], errors: ArrayLike<number>) {
    const wrong: number[] = [];
    for (let at = 0; at < errors.length; at++)
      if (Math.abs(errors[at] ?? 0) > MIN_ERROR) wrong.push(at);
    if (!wrong.length) return;
    for (const feature of features) {
      const row = this.#rows.get(keyOf(feature)) ?? this.#admit(keyOf(feature));
      if (!row) continue;
      for (const at of wrong) {
        const error = errors[at] ?? 0;
        const sum = (row[this.classes + at] ?? 0) + error * error;
        row[this.classes + at] = sum;
        row[at] = (row[at] ?? 0) + (this.pace * this.rate * error) / Math.sqrt(this.damping + sum);
      }
    }
  }

  /** Most features come once, and would only fill memory. */
  #admit(feature: number) {
    if (this.#pruned) return undefined;
    if (!this.#seenOnce.delete(feature)) return void this.#seenOnce.add(feature);
    const row = new Float32Array(2 * this.classes);
    this.#rows.set(feature, row);
    return row;
  }

  /** Adds a share of another's weights, and of its errors. */
  absorb(other: Learner, share: number) {
    for (const [feature, theirs] of other.#rows) {
      const row = this.#rows.get(feature) ?? new Float32Array(theirs.length);
      this.#rows.set(feature, row);
      for (let at = 0; at < row.length; at++) row[at] = (row[at] ?? 0) + share * (theirs[at] ?? 0);
    }
  }

  /** Keeps the `count` weights that matter most, which go on learning to make up for the rest. */
  prune(count: number) {
    const worthOf = (row: Float32Array, at: number) =>
      Math.abs(row[at] ?? 0) * Math.sqrt(row[this.classes + at] ?? 0);
    const worths: number[] = [];
    for (const row of this.#rows.values())
      for (let at = 0; at < this.classes; at++) if (row[at]) worths.push(worthOf(row, at));
    const least = Float32Array.from(worths).sort().at(-count) ?? 0;
    for (const [feature, row] of this.#rows) {
      for (let at = 0; at < this.classes; at++) {
        if (row[at] && worthOf(row, at) >= least) continue;
        // With an endless sum of errors, it never moves again.
        row[at] = 0;
        row[this.classes + at] = Number.POSITIVE_INFINITY;
      }
      if (!row.subarray(0, this.classes).some(Boolean)) this.#rows.delete(feature);
    }
    this.#pruned = true;
  }

  /**
   * At eight bits a weight.
   * @param shown the share of features that it saw. With all of them present, the sums would be too large.
   */
  packed(shown: number): PackedWeights {
    let largest = 0;
    for (const row of this.#rows.values())
      for (const weight of row.subarray(0, this.classes))
        largest = Math.max(largest, Math.abs(weight));
    const step = (largest || 1) / 127;
    const gaps: number[] = [];
    let [counts, columns, values, reached] = ["", "", "", 0];
    const character = (value: number) => String.fromCharCode(ZERO + value);
    for (const [key, row] of [...this.#rows].sort(([a], [b]) => a - b)) {
      const kept = [...row.subarray(0, this.classes).entries()].filter(
        ([, weight]) => Math.abs(weight) >= step / 2,
      );
      if (!kept.length) continue;
      // A longer gap is bridged by empty rows.
      for (; key - reached > MAX_GAP; reached += MAX_GAP) {
        gaps.push(MAX_GAP);
        counts += character(0);
      }
      gaps.push(key - reached);
      counts += character(kept.length);
      for (const [at, weight] of kept) {
        const steps = Math.round(weight / step);
        columns += character(at);
        values += character((steps << 1) ^ (steps >> 31));
      }
      reached = key;
    }
    return {
      classes: this.classes,
      step: step * shown,
      gaps: Buffer.from(Uint16Array.from(gaps).buffer).toString("base64"),
      counts,
      columns,
      values,
    };
  }
}
