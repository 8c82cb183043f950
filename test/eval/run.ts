// Scores the built-in engine on a folder of data sets, or with --endpoint a real model.
import "temporal-polyfill/global";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { answer } from "../../scripts/probe/ops";
import { scoreModel } from "./model";
import { rowsOf, share } from "./rows";
import { SETS } from "./sets";

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: "../shared/data" },
    misses: { type: "boolean" },
    endpoint: { type: "string" },
    model: { type: "string" },
    protocol: { type: "string" },
    log: { type: "string", default: ".output/eval.jsonl" },
  },
});

async function score(name, { file = name, line, right, skip, group = () => "" }) {
  const path = join(options.data, `${file}.jsonl`);
  if (!existsSync(path))
    return console.log(`${name}: there is no ${path}. Name its folder with --data.`);
  const groups = {};
  for (const row of rowsOf(path).filter((each) => !skip?.(each))) {
    const got = await answer(line(row)).catch((error) => error);
    const ok = !(got instanceof Error) && right(got, row);
    groups[group(row)] = [...(groups[group(row)] ?? []), ok];
    const wanted = JSON.stringify(row.accept ?? row.changes ?? row.events ?? "");
    if (!ok && options.misses)
      console.log(
        `  ${row.text ?? row.id ?? row.name} → ${got?.message ?? JSON.stringify(got).slice(0, 400)}, not ${wanted}`,
      );
  }
  for (const [part, results] of Object.entries(groups))
    console.log(
      `${`${name} ${part}`.trim()}: ${share(results.filter(Boolean).length, results.length)}`,
    );
}

if (options.endpoint)
  await scoreModel(options, names).catch((error) => {
    console.error(`${error.message} Run the same command again to resume.`);
    process.exitCode = 1;
  });
else
  for (const [name, set] of Object.entries(SETS))
    if (!names.length || names.includes(name)) await score(name, set);
