import fc from "fast-check";
import { expect, test } from "vitest";
import { play } from "./play";
import { Sequence } from "./steps";

test.each(["google", "outlook"])(
  "after any steps, two devices on %s show what a plain list of dates does",
  async (provider) => {
    const tally = {};
    await fc.assert(
      fc.asyncProperty(Sequence, (sequence) => play(sequence, tally, provider)),
      { numRuns: 15 },
    );
    expect(tally.deaths).toBeGreaterThan(0);
  },
  240_000,
);
