// One import, or node-ical's parse, in a process of its own, so that its peak memory is its own.
import "temporal-polyfill/global";
import { openAsBlob } from "node:fs";
import ical from "node-ical";
import { applyImport, readImport } from "../../lib/worker/backup/import";
import { world } from "../fakes/world";
import { timed } from "./figures";

const [who, path] = process.argv.slice(2);
const file = await openAsBlob(path);
const { workspace } = world();
const before = process.memoryUsage().rss;
const ms = await timed(async () =>
  who === "ours"
    ? applyImport(await readImport(file, "ics"), workspace)
    : ical.sync.parseICS(await file.text()),
);
console.log(JSON.stringify({ ms, mb: (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20 }));
