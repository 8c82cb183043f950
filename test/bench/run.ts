// Prints speed and memory beside a peer. Arguments name the parts to run.
import "temporal-polyfill/global";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { calendar } from "./calendar";
import { calendarFile } from "./calendar-file";
import { pages } from "./pages";
import { phrases } from "./phrases";
import { plans } from "./plans";
import { worker } from "./worker";

const PARTS = { phrases, calendar, plans, worker, pages };
const folder = mkdtempSync(join(tmpdir(), "pencil-in-"));
const files = { small: join(folder, "small.ics"), large: join(folder, "large.ics") };
writeFileSync(files.small, calendarFile(10_000));
writeFileSync(files.large, calendarFile(100_000));
for (const [name, run] of Object.entries(PARTS))
  if (process.argv.length < 3 || process.argv.includes(name)) await run(files);
rmSync(folder, { recursive: true });
