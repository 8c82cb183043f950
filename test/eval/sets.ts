// How each data set's rows become probe lines, and when an answer is right.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ics, vevent } from "../fakes/ics";

const compact = (wall) => wall.replace(/[-:]/g, "");
const sorted = (list, ...fields) =>
  JSON.stringify(list.map((item) => fields.map((field) => item[field])).sort());
const folded = (text = "") => text.trim().toLowerCase();

function ruleFile({ dtstart, zone, rrule, exdates = [] }) {
  const moment = (wall) =>
    wall.length === 10 ? `;VALUE=DATE:${compact(wall)}` : `;TZID=${zone}:${compact(wall)}`;
  const file = join(mkdtempSync(join(tmpdir(), "pencil-in-")), "rule.ics");
  writeFileSync(
    file,
    ics(
      vevent(
        `DTSTART${moment(dtstart)}`,
        `RRULE:${rrule}`,
        ...exdates.map((wall) => `EXDATE${moment(wall)}`),
      ),
    ),
  );
  return file;
}

/** Whether a proposed change is this expected one. Fields that a row leaves out do not count. */
export const isChange = (got, { person, title, ...fields }) =>
  Object.entries(fields).every(([name, value]) => got[name] === value) &&
  (title === undefined || folded(got.title) === folded(title)) &&
  (!person || folded([got.title, ...got.people].join()).includes(folded(person)));

export const sameChanges = (got, expected) =>
  got.length === expected.length &&
  expected.every((change) => got.some((each) => isChange(each, change)));

const occurrences = (roundtrip) => ({
  file: "ics",
  line: ({ zone, from, to, file }) => ({ op: "occurrences", zone, from, to, file, roundtrip }),
  right: (got, row) =>
    sorted(got, "title", "start", "end") === sorted(row.occurrences, "title", "start", "end"),
});

const rules = (roundtrip) => ({
  file: "rrules",
  skip: ({ note = "" }) => /undefined/i.test(note),
  line(row) {
    const last = Date.parse(row.expectedUtc.at(-1) ?? `${row.dtstart}Z`);
    const to = new Date(last + (row.complete ? 800 * 86_400_000 : 1000)).toISOString();
    return { op: "occurrences", file: ruleFile(row), from: "1900-01-01", to, roundtrip };
  },
  right: (got, row) => got.map(({ start }) => start).join() === row.expectedUtc.join(),
});

export const SETS = {
  phrases: {
    group: ({ lang }) => lang,
    line: ({ text, now }) => ({ op: "when", text, now }),
    right(got, { accept, kind }) {
      const same = (a, b) =>
        a?.slice(0, kind === "date" ? 10 : 16) === b.slice(0, kind === "date" ? 10 : 16);
      return accept.some(
        ({ start, end }) => same(got?.start, start) && (!end || same(got?.end, end)),
      );
    },
  },
  requests: {
    group: ({ lang, accept }) => (accept.join() === "other" ? "off-topic" : lang),
    line: ({ text }) => ({ op: "intent", text }),
    right: (got, { accept }) => accept.includes(got),
  },
  tasks: {
    line: ({ text, now, zone, file }) => ({ op: "ask", text, now, zone, file }),
    right: (got, row) => sameChanges(got.changes, row.changes),
  },
  slots: {
    line: ({ accept, ...row }) => ({ op: "slots", ...row }),
    right: (got, { accept }) => accept.includes(got[0]),
  },
  pages: {
    line: ({ file, now, zone }) => ({ op: "page", file, now, zone }),
    right: (got, row) => sorted(got, "title", "start") === sorted(row.events, "title", "start"),
  },
  ics: occurrences(false),
  "ics-again": occurrences(true),
  rrules: rules(false),
  "rrules-again": rules(true),
};
