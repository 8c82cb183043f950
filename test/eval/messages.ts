// Scores "Schedule this" on messages, by the card that it shows.
import { readFileSync } from "node:fs";
import { localIso } from "../../lib/time/format";
import { world } from "../fakes/world";
import { rowsOf, share } from "./rows";

const OPS = { change: "update", cancel: "delete" };

export async function rowsFor({ text, zone, now, stored = [] }) {
  const locale = /^(?:Europe|Australia)/.test(zone) ? "en-GB" : "en-US";
  const app = world({ zone, now, locale });
  for (const event of stored) await app.make(event);
  const { card, calls, thread } = await app.say("Schedule this", { text, title: "", url: "" });
  const rows = (card?.items ?? []).map(({ change, review }) => {
    const { title, start, end, allDay, location = "" } = review.after ?? review.before;
    const [from, to] = [start, end].map((at) => localIso(at, zone, allDay));
    return { op: change.op, title, start: from, end: to, place: location };
  });
  return { rows, calls, kind: thread.entries[0].selection.kind };
}

const onTime = (got, { start, end }) => got.start === start && (!end || got.end === end);
const named = (got, { title, place = "" }) =>
  title.some((words) => got.title.toLowerCase().includes(words)) &&
  `${got.place} ${got.title}`.toLowerCase().includes(place);

export async function scoreMessages(path, showMisses) {
  const results = [];
  for (const row of rowsOf(path)) {
    const { events, kind, lang = "en" } = row;
    const text = row.text ?? readFileSync(row.file, "utf8");
    const { rows, calls, kind: read } = await rowsFor({ ...row, text });
    const all = (fits) =>
      rows.length === events.length &&
      rows.every(({ op }) => op === (OPS[kind] ?? "create")) &&
      (kind === "availability") === calls.some(({ name }) => name === "find_free_slots") &&
      events.every((event) => rows.some((got) => fits(got, event)));
    const [times, whole] = [
      all(onTime),
      all((got, event) => onTime(got, event) && named(got, event)),
    ];
    results.push({ lang, times, whole });
    if (!whole && showMisses)
      console.log(
        `--- ${times ? "words" : "TIMES"}: ${kind} read as ${read}\n${text}\n  got ${JSON.stringify(rows.map(Object.values))}\n  not ${JSON.stringify(events.map(Object.values))} ${calls.map(({ result }) => result?.text ?? "").join("")}`,
      );
  }
  return results;
}

export function printMessages(results) {
  for (const lang of ["en", "zh", ""]) {
    const some = results.filter((result) => result.lang.startsWith(lang));
    const count = (field) => share(some.filter((result) => result[field]).length, some.length);
    if (some.length)
      console.log(
        `messages ${lang || "in all"}: ${count("whole")} right, ${count("times")} in the times`,
      );
  }
}
