import { openAsBlob, statSync } from "node:fs";
import { resolve } from "node:path";
import { builtinEngine } from "../../lib/builtin/engine";
import { intentOf } from "../../lib/builtin/intent";
import { readIcs } from "../../lib/calendar/ics/read";
import { openWorkspace } from "../../lib/calendar/workspace";
import { textOfFile } from "../../lib/file";
import { endpointModel } from "../../lib/model/endpoint";
import { Setup } from "../../lib/model/setup";
import { faultsOf, Problem } from "../../lib/problem";
import { z } from "../../lib/schema";
import { memoryStorage } from "../../lib/storage";
import { findPlace } from "../../lib/time/places";
import { readWhen } from "../../lib/time/when";
import { zoneId } from "../../lib/time/zones";
import { ask } from "./ask";

const text = z.string();
const clock = {
  now: z.string().optional(),
  zone: z.string().refine(zoneId, "is not a time zone").default("UTC"),
};
const endpoint = z.object({ baseURL: text, model: text, protocol: Setup.shape.protocol });

const Line = z.discriminatedUnion("op", [
  z.object({
    op: z.literal("ask"),
    text,
    ...clock,
    file: text.optional(),
    endpoint: endpoint.optional(),
  }),
  z.object({ op: z.literal("when"), text, ...clock }),
  z.object({ op: z.literal("intent"), text, ...clock }),
  z.object({ op: z.literal("place"), text, ...clock }),
]);

async function eventsIn(file: string) {
  // npm runs scripts from the package's folder, and says where it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  if (!statSync(path).isFile()) throw new Problem(`${file} is not a file.`);
  return (await readIcs(await textOfFile(await openAsBlob(path)))).events;
}

export async function answer(json: unknown): Promise<unknown> {
  const { data: line, error } = Line.safeParse(json);
  if (!line) throw new Problem(faultsOf(error));
  const now = line.now
    ? Temporal.PlainDateTime.from(line.now).toZonedDateTime(line.zone).epochMilliseconds
    : Date.now();
  const workspace = openWorkspace(memoryStorage(), {
    now: () => now,
    zone: () => line.zone,
    locale: "en-US-u-hc-h23",
  });
  const desk = await workspace.desk();
  switch (line.op) {
    case "ask": {
      const events = line.file ? await eventsIn(line.file) : [];
      await (await workspace.store()).commit(events.map((after) => ({ uid: after.uid, after })));
      const model = line.endpoint
        ? endpointModel({ ...line.endpoint, key: process.env.PENCIL_API_KEY }, fetch)
        : builtinEngine;
      return ask(line.text, workspace, model);
    }
    case "when": {
      const when = readWhen(line.text, desk);
      if (!when || when.impossible) return null;
      const print = (time: Temporal.PlainDateTime) =>
        time.toString().slice(0, when.hasTime ? 16 : 10);
      const oneDay = !when.hasTime && when.end?.equals(when.start.add({ days: 1 }));
      return { start: print(when.start), end: when.end && !oneDay ? print(when.end) : undefined };
    }
    case "intent":
      return intentOf(line.text, desk);
    case "place":
      return findPlace(line.text, line.zone)?.zone ?? null;
  }
}
