// Rebuilds lib/understand/messages/features/word-classes.json, by k-means on the word vectors of bert-base-uncased.
// Give it the folder that holds that model's model.safetensors and vocab.txt, and then run `npm run train`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [FINE, COARSE, ROUNDS] = [480, 48, 10];
const folder = process.argv[2] ?? ".";

function unit(vector: Float32Array) {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

function sumOf(vectors: Float32Array[], size: number) {
  const sum = new Float32Array(size);
  for (const vector of vectors)
    for (let at = 0; at < size; at++) (sum[at] as number) += vector[at] as number;
  return sum;
}

/** For each vector, the number of its class. */
function classesOf(vectors: Float32Array[], count: number): number[] {
  let centres = Array.from(
    { length: count },
    (_, at) => vectors[Math.floor((at * vectors.length) / count)] as Float32Array,
  );
  let classes: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    classes = vectors.map((vector) => {
      const nearness = centres.map((centre) => {
        let sum = 0;
        for (let at = 0; at < vector.length; at++)
          sum += (vector[at] as number) * (centre[at] as number);
        return sum;
      });
      return nearness.indexOf(Math.max(...nearness));
    });
    centres = centres.map(({ length }, own) =>
      unit(
        sumOf(
          vectors.filter((_, at) => classes[at] === own),
          length,
        ),
      ),
    );
  }
  return classes;
}

const file = readFileSync(join(folder, "model.safetensors"));
const start = 8 + Number(file.readBigUInt64LE(0));
const tensors: Record<string, { shape: number[]; data_offsets: number[] }> = JSON.parse(
  file.toString("utf8", 8, start),
);
const { shape: [, size = 0] = [], data_offsets: [from = 0, to = 0] = [] } =
  Object.entries(tensors).find(([name]) => name.endsWith("word_embeddings.weight"))?.[1] ?? {};
const table = new Float32Array(Uint8Array.from(file.subarray(start + from, start + to)).buffer);
const words = readFileSync(join(folder, "vocab.txt"), "utf8")
  .split("\n")
  .flatMap((word, at) =>
    /^[a-z]{2,}$/.test(word) ? { word, vector: table.slice(at * size, (at + 1) * size) } : [],
  );
const mean = sumOf(
  words.map(({ vector }) => vector),
  size,
).map((value) => value / words.length);
const vectors = words.map(({ vector }) => unit(vector.map((value, at) => value - (mean[at] ?? 0))));

const fine = classesOf(vectors, FINE);
const groups = Array.from({ length: FINE }, (_, own) =>
  fine.flatMap((each, at) => (each === own ? at : [])),
);
const coarse = classesOf(
  groups.map((members) =>
    unit(
      sumOf(
        members.map((at) => vectors[at] as Float32Array),
        size,
      ),
    ),
  ),
  COARSE,
);
const classes = Array.from({ length: COARSE }, (_, own) =>
  groups
    .filter((members, at) => members.length && coarse[at] === own)
    .map((members) =>
      members
        .map((at) => words[at]?.word)
        .sort()
        .join(" "),
    ),
);
writeFileSync(
  "lib/understand/messages/features/word-classes.json",
  `${JSON.stringify(classes, null, 1)}\n`,
);
