// Scores a folder of everyday requests and conversations by the calendar that they leave.

import { openAsBlob } from "node:fs";
import { join } from "node:path";
import { textOfFile } from "../../lib/base/file";
import { readIcs } from "../../lib/calendar/ics/read";
import { peopleOf } from "../../lib/calendar/people/attendees";
import { builtinEngine } from "../../lib/models/builtin/engine";
import { formatSpan, formatTime, localIso } from "../../lib/time/format";
import { ask } from "../../scripts/probe/ask";
import { instant, world } from "../fakes/world";
import { rowsOf } from "./rows";

const [NOW, FROM, TO] = ["2027-01-14T10:00", "2027-01-14", "2027-02-15"];

/** The last answer, with the events, slots and clocks that are drawn under it. */
function shown(entries, style) {
  const replies = entries.slice(entries.findLastIndex(({ role }) => role === "user") + 1);
  const views = replies
    .flatMap(({ calls = [] }) => calls)
    .flatMap(({ result }) => result?.view ?? []);
  const drawn = views.flatMap(({ events = [], slots = [], clocks = [], instant }) => [
    ...events.map((event) =>
      [event.title, formatSpan(event, style), event.location, peopleOf(event)].join(),
    ),
    ...slots.map((slot) => formatSpan(slot, style)),
    ...[...clocks, ...clocks.slice(0, 1).map(() => style)].map(({ zone }) =>
      formatTime(instant, { ...style, zone }),
    ),
  ]);
  return [...replies.map(({ text }) => text), ...drawn].join("\n").toLowerCase();
}

const daysOf = ({ start, end }, zone) =>
  Array.from({ length: Math.round((end - start) / 86_400_000) }, (_, day) =>
    localIso(start + (day + 0.5) * 86_400_000, zone, true),
  ).filter((day) => day < TO);

/** "right", "wrong" for a change that was not asked for, or "missed". */
async function judge(row, events, zone, model) {
  let requests = 0;
  const user = world({
    model: { reply: (request) => model.reply({ ...request, onSent: () => requests++ }) },
    zone,
    now: NOW,
    // These write the month first.
    locale: /^America|Shanghai/.test(zone) ? "en-US-u-hc-h23" : "en-GB",
  });
  const store = await user.workspace.store();
  await store.commit(events.map((after) => ({ uid: after.uid, after })));
  const listed = () => {
    const { occurrences } = store.calendar.between(
      { start: instant(FROM, zone), end: instant(TO, zone) },
      zone,
    );
    const facts = ({ title, start, end, location, notes, reminders, ...event }) =>
      JSON.stringify([
        title,
        start,
        end,
        location || "",
        notes || "",
        reminders ?? [],
        peopleOf(event),
      ]);
    return new Map(
      occurrences.filter(({ end }) => end > instant(NOW, zone)).map((each) => [facts(each), each]),
    );
  };
  const before = listed();
  const began = performance.now();
  const answer = await ask(row.text, row.before ?? [], user).catch(({ message }) => ({
    reply: message,
  }));
  const seconds = (performance.now() - began) / 1000;
  const after = listed();
  const only = (one, other) =>
    [...one].filter(([facts]) => !other.has(facts)).map(([, each]) => each);
  const [gone, added] = [only(before, after), only(after, before)];

  const name = ({ uid, start }) => `${uid} ${localIso(start, zone, true)}`;
  const going = [...before.values()].filter((each) =>
    row.gone.some(
      ({ uid, dates }) =>
        uid === each.uid && (dates === "all" || dates.includes(name(each).slice(-10))),
    ),
  );
  const fits = (each, { title, minutes, place }) =>
    (!title.length ||
      title.some((part) => `${each.title} ${peopleOf(each)}`.toLowerCase().includes(part))) &&
    (!minutes || each.allDay || each.end - each.start === minutes * 60_000) &&
    (!place || (each.location ?? "").toLowerCase().includes(place));
  const got = added.flatMap((each) =>
    (each.allDay ? daysOf(each, zone) : [localIso(each.start, zone)]).map((at) => ({ at, each })),
  );
  const wanted = row.added.flatMap((spec) =>
    (spec.starts ?? spec.days).map((at) => ({ at, spec })),
  );
  const same =
    gone.map(name).sort().join() === going.map(name).sort().join() &&
    got.length === wanted.length &&
    wanted.every(({ at, spec }) => got.some((one) => one.at === at && fits(one.each, spec)));
  const text = shown((await user.assistant.open("probe")).thread.entries, {
    zone,
    locale: "en-GB",
  });
  const said = (row.says ?? []).every((forms) =>
    forms.some((form) => text.includes(form.toLowerCase())),
  );
  const verdict = same && said ? "right" : !same && gone.length + added.length ? "wrong" : "missed";
  const did = [
    ...gone.map((each) => `-${name(each)}`),
    ...got.map(({ at, each }) => `+${at} ${(each.end - each.start) / 60_000} ${each.title}`),
  ];
  return { row, verdict, calls: answer.calls, reply: answer.reply, did, requests, seconds };
}

/** @param every scores only each second row, or third, as a real model is slow. */
export async function scorePeople(folder, file, model = builtinEngine, every = 1) {
  const text = await textOfFile(await openAsBlob(join(folder, "calendar.ics")));
  const { events } = await readIcs(text);
  const { zone } = events.find(({ timing }) => timing.zone).timing;
  const results = [];
  for (const row of rowsOf(join(folder, `${file}.jsonl`)).filter((_, at) => at % every === 0))
    results.push(await judge(row, events, zone, model));
  return results;
}
