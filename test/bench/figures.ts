import { cpus } from "node:os";
import { expect } from "@playwright/test";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of `count` runs, one after another. */
export async function medianOf(count, measure) {
  const values = [];
  for (let at = 0; at < count; at++) values.push(await measure(at));
  return median(values);
}

/** Until the processors have been mostly idle for one polling interval. */
export function untilIdle() {
  const idle = () => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;
  let last = { at: Number.NEGATIVE_INFINITY, idle: 0 };
  const share = () => {
    const before = last;
    last = { at: performance.now(), idle: idle() };
    return (last.idle - before.idle) / (last.at - before.at);
  };
  return expect.poll(share, { intervals: [300], timeout: 60_000 }).toBeGreaterThan(0.7);
}

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

export const report = (name, value, unit = "ms") =>
  console.log(`${name}: ${figure(value)} ${unit}`);

export const compare = (name, ours, peer, theirs, unit = "ms") =>
  console.log(
    `${name}: ${figure(ours)} ${unit}; ${peer}: ${figure(theirs)} ${unit}; ratio ${figure(ours / theirs)}`,
  );
