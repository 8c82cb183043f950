// Scores the built-in engine on a folder of data sets, or with --endpoint a real model.
// With --people it takes one of the folders in test/eval/people instead, and with --messages or --plans a file of those.
import "temporal-polyfill/global";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { endpointModel } from "../../lib/models/openai/endpoint";
import { quickFirst } from "../../lib/models/quick-first";
import { answer } from "../../scripts/probe/ops";
import { printMessages, scoreMessages } from "./messages";
import { scoreModel } from "./model";
import { scorePeople } from "./people";
import { printPlans, scorePlans } from "./plans";
import { rowsOf, share } from "./rows";
import { SETS } from "./sets";

const { values: options, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string", default: "../shared/data" },
    people: { type: "string" },
    messages: { type: "string" },
    plans: { type: "string" },
    misses: { type: "boolean" },
    endpoint: { type: "string" },
    model: { type: "string" },
    protocol: { type: "string" },
    "quick-first": { type: "boolean" },
    every: { type: "string", default: "1" },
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

function modelOf({ endpoint: baseURL, model, protocol, "quick-first": quick }) {
  const key = process.env.PENCIL_API_KEY;
  const alone = endpointModel(
    { baseURL, model, key, protocol: protocol === "text" ? "text" : "auto" },
    fetch,
  );
  return quick ? quickFirst(alone) : alone;
}

async function people(folder) {
  const model = options.endpoint && modelOf(options);
  for (const file of names.length ? names : ["requests", "conversations"]) {
    const results = await scorePeople(folder, file, model, Number(options.every));
    for (const { row, verdict, calls, reply, did } of results)
      if (verdict !== "right" && options.misses)
        console.log(
          `  ${verdict}: ${[...(row.before ?? []), row.text].join(" ⏎ ")}\n    ${JSON.stringify(calls?.map((call) => call.arguments))} ${reply}\n    ${did.slice(0, 4).join(", ")}, not ${JSON.stringify([row.gone, row.added, row.says]).slice(0, 240)}`,
        );
    for (const lang of ["en", "zh", ""]) {
      const some = results.filter(({ row }) => row.lang.startsWith(lang));
      const count = (wanted) =>
        share(some.filter(({ verdict }) => verdict === wanted).length, some.length);
      console.log(
        `${file} ${lang || "in all"}: ${count("right")} right, ${count("wrong")} wrong changes`,
      );
    }
    const mean = (field) =>
      (results.reduce((sum, result) => sum + result[field], 0) / results.length).toFixed(2);
    if (model) console.log(`${mean("requests")} requests and ${mean("seconds")} seconds a task`);
  }
}

if (options.people) await people(options.people);
else if (options.messages) printMessages(await scoreMessages(options.messages, options.misses));
else if (options.plans) printPlans(await scorePlans(options.plans, options.misses));
else if (options.endpoint)
  await scoreModel(options, names).catch((error) => {
    console.error(`${error.message} Run the same command again to resume.`);
    process.exitCode = 1;
  });
else
  for (const [name, set] of Object.entries(SETS))
    if (!names.length || names.includes(name)) await score(name, set);
