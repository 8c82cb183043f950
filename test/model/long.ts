// npm run test:long -- [sequences] [seed]
import "temporal-polyfill/global";
import fc from "fast-check";
import { play } from "./play";
import { Sequence } from "./steps";

const [numRuns = 10_000, seed = 1] = process.argv.slice(2).map(Number);
const tally = {};
await fc.assert(
  fc.asyncProperty(Sequence, (sequence) => play(sequence, tally)),
  { numRuns, seed },
);
console.log(`${numRuns} sequences from seed ${seed}, and no difference.`);
console.table(Object.fromEntries(Object.entries(tally).sort()));
