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

const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

export const report = (name, value, unit = "ms") =>
  console.log(`${name}: ${figure(value)} ${unit}`);

export const compare = (name, ours, peer, theirs, unit = "ms") =>
  console.log(
    `${name}: ${figure(ours)} ${unit}; ${peer}: ${figure(theirs)} ${unit}; ratio ${figure(ours / theirs)}`,
  );
