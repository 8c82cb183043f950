// Rebuilds the readers' weights, or those of the one that is named: "requests" or "messages".
// With --hold-out PATTERN it measures the request reader instead, and writes nothing.
import "temporal-polyfill/global";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { digest } from "../../lib/base/ids";
import { bookingsIn, readExamples } from "./messages/examples";
import { fit as fitMessages } from "./messages/fit";
import { check } from "./requests/check";
import { fit } from "./requests/fit";
import { readSentences } from "./requests/sentences";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "hold-out": { type: "string" }, misses: { type: "boolean" } },
});
const sentences = readSentences();

const TRAINERS = {
  requests: () => ({ sentences: digest(JSON.stringify(sentences)), ...fit(sentences) }),
  messages(examples = readExamples()) {
    const weights = fitMessages(examples, bookingsIn(sentences));
    return { messages: digest(JSON.stringify(examples)), ...weights };
  },
};

if (values["hold-out"]) check(sentences, new RegExp(values["hold-out"]), Boolean(values.misses));
else
  for (const [name, train] of Object.entries(TRAINERS)) {
    if (positionals.length && !positionals.includes(name)) continue;
    writeFileSync(`lib/understand/${name}/weights.json`, `${JSON.stringify(train(), null, 2)}\n`);
    console.log(`Trained the reader of ${name}.`);
  }
