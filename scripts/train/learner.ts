import { type Weights, zerosOf } from "../../lib/understand/learning/features";
import type { PackedWeights } from "../../lib/understand/learning/packed-weights";

/** Smaller errors teach little, and leaving them out keeps most weights at zero. */
const MIN_ERROR = 0.01;

/** Weights that learn by AdaGrad. */
export class Learner implements Weights {
  /** By feature: its weights, then the sums of their squared errors. */
  readonly #rows = new Map<number, Float32Array>();
  readonly #zeros: number[];
  readonly #seenOnce = new Set<number>();

  constructor(
    readonly classes: number,
    readonly rate: number,
  ) {
    this.#zeros = zerosOf(classes);
  }

  scores(features: number[], start = this.#zeros) {
    const scores = start.slice();
    for (const feature of features) {
      const row = this.#rows.get(feature);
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
      const row = this.#rows.get(feature) ?? this.#admit(feature);
      if (!row) continue;
      for (const at of wrong) {
        const error = errors[at] ?? 0;
        const sum = (row[this.classes + at] ?? 0) + error * error;
        row[this.classes + at] = sum;
        row[at] = (row[at] ?? 0) + (this.rate * error) / Math.sqrt(1 + sum);
      }
    }
  }

  /** Most features come once, and would only fill memory. */
  #admit(feature: number) {
    if (!this.#seenOnce.delete(feature)) return void this.#seenOnce.add(feature);
    const row = new Float32Array(2 * this.classes);
    this.#rows.set(feature, row);
    return row;
  }

  /** The largest `count` weights, at eight bits each. */
  packed(count: number): PackedWeights {
    const sizes: number[] = [];
    for (const row of this.#rows.values())
      for (const weight of row.subarray(0, this.classes)) if (weight) sizes.push(Math.abs(weight));
    const sorted = Float32Array.from(sizes).sort();
    const step = (sorted.at(-1) ?? 1) / 127;
    const least = Math.max(sorted.at(-count) ?? 0, step / 2);
    const [features, rows]: [number[], number[]] = [[], []];
    for (const [feature, row] of [...this.#rows].sort(([a], [b]) => (a >>> 0) - (b >>> 0))) {
      const pairs = [...row.subarray(0, this.classes)].flatMap((weight, at) =>
        Math.abs(weight) >= least ? [at, Math.round(weight / step)] : [],
      );
      if (!pairs.length) continue;
      features.push(feature);
      rows.push(pairs.length / 2, ...pairs);
    }
    const base64 = ({ buffer }: Uint32Array | Int8Array) => Buffer.from(buffer).toString("base64");
    return {
      classes: this.classes,
      step,
      features: base64(Uint32Array.from(features)),
      rows: base64(Int8Array.from(rows)),
    };
  }
}
