// Rebuilds the request reader's weights. With --hold-out PATTERN it measures instead, and writes nothing.
import "temporal-polyfill/global";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { digest } from "../../lib/base/ids";
import { check } from "./check";
import { fit } from "./fit";
import { readSentences } from "./sentences";

const { values } = parseArgs({
  options: { "hold-out": { type: "string" }, misses: { type: "boolean" } },
});
const sentences = readSentences();
if (values["hold-out"]) check(sentences, new RegExp(values["hold-out"]), Boolean(values.misses));
else {
  const weights = { sentences: digest(JSON.stringify(sentences)), ...fit(sentences) };
  writeFileSync("lib/understand/requests/weights.json", `${JSON.stringify(weights, null, 2)}\n`);
  console.log(`Trained on ${sentences.length} sentences.`);
}
