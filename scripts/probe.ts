// Runs the product's code on JSON lines; docs/probe.md has the format.
import "temporal-polyfill/global";
import { createInterface } from "node:readline";
import { messageOf } from "../lib/base/problem";
import { answer } from "./probe/ops";

for await (const line of createInterface({ input: process.stdin })) {
  if (!line.trim()) continue;
  try {
    console.log(JSON.stringify(await answer(JSON.parse(line.trim()))));
  } catch (error) {
    console.log(JSON.stringify({ error: messageOf(error) }));
  }
}
