// Scores a real model by the calendar's end state and the calls that it made.
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { answer } from "../../scripts/probe/ops";
import { rowsOf, share } from "./rows";
import { isChange, sameChanges } from "./sets";

const EVERYDAY = {
  now: "2027-01-14T12:00",
  zone: "Europe/Berlin",
  file: join(import.meta.dirname, "everyday.ics"),
};

function setsIn(data) {
  const tasks = join(data, "tasks.jsonl");
  if (!existsSync(tasks)) console.log(`There is no ${tasks}. Name its folder with --data.`);
  return {
    tasks: existsSync(tasks) ? rowsOf(tasks) : [],
    everyday: rowsOf(join(import.meta.dirname, "everyday.jsonl")).map((row) => ({
      ...row,
      ...EVERYDAY,
    })),
  };
}

async function attempt({ text, now, zone, file, changes = [], result, orSays, noCall }, endpoint) {
  const cost = { requests: 0, tokens: 0 };
  let calls = [];
  const counting = (model) => ({
    async reply(request) {
      calls = request.messages.flatMap((message) => message.calls ?? []);
      const reply = await model.reply({ ...request, onSent: () => cost.requests++ });
      cost.tokens += (reply.usage?.input ?? 0) + (reply.usage?.output ?? 0);
      return reply;
    },
  });
  const got = await answer({ op: "ask", text, now, zone, file, endpoint }, counting).catch(
    (error) => {
      // An endpoint that is down says nothing about its model, so the run stops and can resume.
      if (/^Could not reach|API key|limiting|no such model/.test(error.message)) throw error;
      return { failed: true, changes: [], reply: error.message };
    },
  );
  const answered =
    !result ||
    calls.some((call) => new RegExp(result, "s").test(call.result.text)) ||
    (orSays !== undefined && !calls.length && got.reply.includes(orSays));
  return {
    ok: !got.failed && sameChanges(got.changes, changes) && answered && !(noCall && calls.length),
    wrong: got.changes.some((change) => !changes.some((wanted) => isChange(change, wanted))),
    ...cost,
    calls: calls.map((call) => `${call.name}${call.arguments} → ${call.result.text.slice(0, 160)}`),
    reply: got.reply,
  };
}

function summary(name, results) {
  const count = (field) => results.reduce((sum, result) => sum + Number(result[field]), 0);
  const each = (field, digits) => (count(field) / results.length).toFixed(digits);
  const [right, wrong] = ["ok", "wrong"].map((field) => share(count(field), results.length));
  return `${name}: ${right} right, ${wrong} with a wrong change; ${each("requests", 1)} requests and ${each("tokens", 0)} tokens a task`;
}

export async function scoreModel({ endpoint: baseURL, model, protocol, data, log, misses }, names) {
  mkdirSync(dirname(log), { recursive: true });
  const done = new Map(existsSync(log) ? rowsOf(log).map((result) => [result.key, result]) : []);
  const lines = [];
  for (const way of protocol ? [protocol] : ["native", "text"])
    for (const [name, rows] of Object.entries(setsIn(data))) {
      if (!rows.length || (names.length && !names.includes(name))) continue;
      const endpoint = { baseURL, model, protocol: way === "native" ? "auto" : way };
      const results = [];
      for (const row of rows) {
        const key = [baseURL, model, way, row.text].join(" ");
        const result = done.get(key) ?? { key, ...(await attempt(row, endpoint)) };
        if (!done.has(key)) appendFileSync(log, `${JSON.stringify(result)}\n`);
        results.push(result);
        console.error(
          `${way} ${name} ${results.length}/${rows.length} ${result.ok ? "✓" : "✗"} ${row.text}`,
        );
        if (misses && !result.ok)
          for (const line of [...result.calls, result.reply]) console.error(`    ${line}`);
      }
      lines.push(summary(`${way}, ${name}`, results));
    }
  console.log(lines.join("\n"));
}
