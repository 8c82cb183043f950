import fc from "fast-check";
import { expect, test } from "vitest";
import { placed, totalOf } from "../../lib/scheduling/plans/placing";

const [CELL, DAY] = [15 * 60_000, 86_400_000];
const MONDAY = Date.UTC(2027, 0, 18, 9);
const PER_DAY = 7;

/** Quarters of an hour over a few short days, each free or not. */
const grids = fc.array(
  fc.boolean().chain((a) => fc.boolean().map((b) => a || b)),
  { minLength: 14, maxLength: 21 },
);
const startOf = (at) => MONDAY + Math.floor(at / PER_DAY) * DAY + (at % PER_DAY) * CELL;

function freeIn(grid) {
  const free = [];
  grid.forEach((open, at) => {
    if (open && free.at(-1)?.end === startOf(at)) free.at(-1).end += CELL;
    else if (open) free.push({ start: startOf(at), end: startOf(at) + CELL });
  });
  return free;
}

/** Tries every block at every cell. */
function canFit(grid, left, lengths, at = 0) {
  if (!left) return true;
  if (at >= grid.length) return false;
  const fits = (cells) =>
    cells <= left &&
    (at % PER_DAY) + cells <= PER_DAY &&
    at + cells <= grid.length &&
    grid.slice(at, at + cells).every(Boolean);
  return (
    lengths.some((cells) => fits(cells) && canFit(grid, left - cells, lengths, at + cells)) ||
    canFit(grid, left, lengths, at + 1)
  );
}

test("work fits whenever an exhaustive search can fit it, and only into free time", () => {
  const work = fc.record({
    grid: grids,
    count: fc.integer({ min: 2, max: 14 }),
    each: fc.constantFrom(0, 0, 2, 3, 4),
  });
  fc.assert(
    fc.property(work, ({ grid, count, each }) => {
      const cells = each ? each * Math.ceil(count / 3) : count;
      const free = freeIn(grid);
      const blocks = placed(free, {
        total: cells * CELL,
        each: each * CELL || undefined,
        gap: 0,
        zone: "UTC",
      });
      expect(totalOf(blocks) === cells * CELL).toBe(
        canFit(grid, cells, each ? [each] : [2, 3, 4, 5, 6, 7]),
      );
      expect(totalOf(blocks)).toBeLessThanOrEqual(cells * CELL);
      blocks.forEach(({ start, end }, at) => {
        expect(free.some((gap) => gap.start <= start && end <= gap.end)).toBe(true);
        expect(start).toBeGreaterThanOrEqual(blocks[at - 1]?.end ?? 0);
        expect(each ? end - start === each * CELL : end - start >= 2 * CELL).toBe(true);
      });
    }),
    { seed: 16, numRuns: 1500 },
  );
});

test("in an empty week, blocks last two hours at most and fall on different days", () => {
  const free = [0, 1, 2, 3, 4].map((day) => ({
    start: MONDAY + day * DAY,
    end: MONDAY + day * DAY + 32 * CELL,
  }));
  const blocks = placed(free, { total: 24 * CELL, gap: 0, zone: "UTC" });
  expect(blocks.map(({ start, end }) => [(start - MONDAY) / DAY, (end - start) / CELL])).toEqual([
    [0, 8],
    [2, 8],
    [3, 8],
  ]);
});
