import fc from "fast-check";
import { expect, test } from "vitest";
import { play } from "./play";
import { Sequence } from "./steps";

test("after any steps, the calendar shows what a plain list of dates does", async () => {
  const tally = {};
  await fc.assert(
    fc.asyncProperty(Sequence, (sequence) => play(sequence, tally)),
    { numRuns: 100 },
  );
  const { deaths, undos, imports, restores, conflicts } = tally;
  for (const count of [deaths, undos, imports, restores, conflicts])
    expect(count).toBeGreaterThan(0);
}, 240_000);
