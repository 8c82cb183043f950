import { openAsBlob, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Model } from "../../lib/agent/model";
import { textOfFile } from "../../lib/base/file";
import { faultsOf, Problem } from "../../lib/base/problem";
import { z } from "../../lib/base/schema";
import { CalendarIndex } from "../../lib/calendar/calendar";
import { textOfIcs } from "../../lib/calendar/ics/file";
import { readIcs } from "../../lib/calendar/ics/read";
import { writeIcs } from "../../lib/calendar/ics/write";
import { builtinEngine } from "../../lib/models/builtin/engine";
import { endpointModel } from "../../lib/models/openai/endpoint";
import { ModelSettings } from "../../lib/models/settings";
import { localIso } from "../../lib/time/format";
import { findPlace } from "../../lib/time/places";
import { readWhen } from "../../lib/time/when";
import { printWall, zoneId } from "../../lib/time/zones";
import { kindOfRequest } from "../../lib/understand/requests/trained";
import { createWorker } from "../../lib/worker/worker";
import { tools } from "../../tools";
import { findFreeSlots } from "../../tools/find-free-slots";
import { ask, eventsBetween } from "./ask";
import { page } from "./page";
import { nodePlatform } from "./platform";

const text = z.string();
const clock = {
  now: z.string().optional(),
  zone: z.string().refine(zoneId, "is not a time zone").default("UTC"),
};
const endpoint = z.object({ baseURL: text, model: text, protocol: ModelSettings.shape.protocol });

const Line = z.discriminatedUnion("op", [
  z.object({
    op: z.literal("ask"),
    text,
    ...clock,
    file: text.optional(),
    endpoint: endpoint.optional(),
    before: z.array(text).default([]),
    list: z.object({ from: text, to: text }).optional(),
  }),
  z.object({ op: z.literal("when"), text, ...clock }),
  z.object({ op: z.literal("page"), file: text, ...clock }),
  z.object({ op: z.literal("intent"), text, ...clock }),
  z.object({ op: z.literal("place"), text, ...clock }),
  z.object({
    op: z.literal("occurrences"),
    file: text,
    ...clock,
    from: text,
    to: text,
    roundtrip: z.boolean().optional(),
  }),
  z.object({
    op: z.literal("slots"),
    ...clock,
    from: text,
    to: text,
    minutes: z.number(),
    busy: z.array(z.object({ start: text, end: text })).default([]),
  }),
]);

function fileAt(file: string) {
  // npm runs scripts from the package's folder, and says where it was called from.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  if (!statSync(path).isFile()) throw new Problem(`${file} is not a file.`);
  return openAsBlob(path);
}

const eventsIn = async (file: string) =>
  (await readIcs(await textOfIcs(await fileAt(file)))).events;

/** @param around lets a caller watch the model that `ask` uses. */
export async function answer(json: unknown, around = (model: Model) => model): Promise<unknown> {
  const { data: line, error } = Line.safeParse(json);
  if (!line) throw new Problem(faultsOf(error));
  const instantOf = (wall: string) =>
    Temporal.PlainDateTime.from(wall.replace(/Z$/, "")).toZonedDateTime(
      wall.endsWith("Z") ? "UTC" : line.zone,
    ).epochMilliseconds;
  const now = line.now ? instantOf(line.now) : Date.now();
  const system = { now: () => now, zone: () => line.zone, locale: "en-US-u-hc-h23" };
  const model =
    line.op === "ask" && line.endpoint
      ? endpointModel({ ...line.endpoint, key: process.env.PENCIL_API_KEY }, fetch)
      : builtinEngine;
  const choice = { model: around(model), maxTurns: ModelSettings.parse({}).maxTurns };
  const worker = createWorker(nodePlatform(system), tools, async () => choice);
  const { workspace } = worker;
  const context = await workspace.context();
  switch (line.op) {
    case "ask": {
      const events = line.file ? await eventsIn(line.file) : [];
      await (await workspace.store()).commit(events.map((after) => ({ uid: after.uid, after })));
      const answered = await ask(line.text, line.before, worker);
      if (!line.list) return answered;
      const range = { start: instantOf(line.list.from), end: instantOf(line.list.to) };
      return { ...answered, events: await eventsBetween(range, worker) };
    }
    case "when": {
      const when = readWhen(line.text, context);
      if (!when || when.impossible) return null;
      const print = (time: Temporal.PlainDateTime) =>
        time.toString().slice(0, when.hasTime ? 16 : 10);
      const oneDay = !when.hasTime && when.end?.equals(when.start.add({ days: 1 }));
      return { start: print(when.start), end: when.end && !oneDay ? print(when.end) : undefined };
    }
    case "occurrences": {
      const read = await eventsIn(line.file);
      const events = line.roundtrip ? (await readIcs(writeIcs(read, now))).events : read;
      const { occurrences, omitted } = new CalendarIndex(events).between(
        { start: instantOf(line.from), end: instantOf(line.to) },
        line.zone,
      );
      if (omitted[0])
        throw new Problem(`“${omitted[0].title}” repeats too often to list in that range.`);
      return occurrences.map(({ uid, title, allDay, ...span }) => {
        const [start, end] = [span.start, span.end].map((at) =>
          allDay ? localIso(at, line.zone, true) : `${printWall(at)}Z`,
        );
        return { uid, title, start, end };
      });
    }
    case "slots": {
      const [when, until] = [line.from, line.to].map((time) =>
        localIso(instantOf(time), line.zone),
      );
      const input = {
        when,
        until,
        minutes: line.minutes,
        busy: line.busy.map(({ start, end }) => `${start} to ${end}`),
      };
      const call = { id: "", name: "", arguments: JSON.stringify(input) };
      const result = await findFreeSlots.run?.(call, context);
      return result?.view?.kind === "slots"
        ? result.view.slots.map(({ start }) => localIso(start, line.zone))
        : [];
    }
    case "page":
      return page(await textOfFile(await fileAt(line.file)), worker);
    case "intent":
      return kindOfRequest(line.text, context);
    case "place":
      return findPlace(line.text, line.zone)?.zone ?? null;
  }
}
