// npm run test:long -- [sequences] [seed] [google|outlook]
import "temporal-polyfill/global";
import fc from "fast-check";
import { play } from "./play";
import { Sequence } from "./steps";

const [numRuns = 10_000, seed = 1] = process.argv.slice(2, 4).map(Number);
const tally = {};
await fc.assert(
  fc.asyncProperty(Sequence, (sequence) => play(sequence, tally, process.argv[4])),
  { numRuns, seed },
);
console.log(`${numRuns} sequences from seed ${seed}, and no difference.`);
console.table(Object.fromEntries(Object.entries(tally).sort()));
