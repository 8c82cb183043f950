import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** A JSON Lines file, with each row's `file` found beside it. */
export const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((row) => ({ ...row, file: row.file && resolve(dirname(path), row.file) }));

export const share = (count, total) => `${count}/${total} (${Math.round((100 * count) / total)}%)`;
