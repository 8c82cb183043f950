import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import ical from "node-ical";
import { CalendarIndex } from "../../lib/calendar/calendar";
import { readIcs } from "../../lib/calendar/ics/read";
import { compare, median, medianOf, timed } from "./figures";

const WEEK = 7 * 86_400_000;

function importing(who, file) {
  const runs = [1, 2, 3].map(() =>
    JSON.parse(
      execFileSync(process.execPath, ["--import=tsx", "test/bench/one-import.ts", who, file], {
        encoding: "utf8",
      }),
    ),
  );
  return { ms: median(runs.map(({ ms }) => ms)), mb: median(runs.map(({ mb }) => mb)) };
}

function peerWeek(events, { start, end }) {
  const [from, to] = [new Date(start), new Date(end)];
  return events.flatMap((event) =>
    event.rrule
      ? ical.expandRecurringEvent(event, { from, to })
      : event.start < to && event.end > from
        ? event
        : [],
  );
}

/** A week of a daily series with this many dates changed or deleted. */
function weekWithExceptions(count) {
  const keyOf = (day) => new Date(Date.UTC(2015, 0, 1 + day, 9)).toISOString().slice(0, 19);
  const timing = (start) => ({ start, zone: "Europe/Berlin", seconds: 1800 });
  const keys = Array.from({ length: count }, (_, day) => keyOf(day));
  const moved = keys
    .filter((_, at) => at % 2)
    .map((key) => [key, { title: "Late", timing: timing(key.replace("T09", "T15")) }]);
  const series = {
    uid: "s",
    revision: "1",
    title: "Standup",
    timing: timing(keyOf(0)),
    rules: ["FREQ=DAILY"],
    skipped: keys.filter((_, at) => at % 2 === 0),
    overrides: Object.fromEntries(moved),
  };
  const start = Date.UTC(2016, 0, 4);
  return medianOf(21, () => {
    const index = new CalendarIndex([structuredClone(series)]);
    return timed(() => index.between({ start, end: start + WEEK }, "Europe/Berlin"));
  });
}

export async function calendar({ small, large }) {
  const text = readFileSync(small, "utf8");
  const index = new CalendarIndex((await readIcs(text)).events);
  const events = Object.values(ical.sync.parseICS(text)).filter(({ type }) => type === "VEVENT");
  const [ours, theirs, counts] = [[], [], [0, 0]];
  for (let week = 0; week < 9; week++) {
    const start = Date.now() + week * 5 * WEEK;
    const range = { start, end: start + WEEK };
    ours.push(
      await timed(() => (counts[0] += index.between(range, "Europe/Berlin").occurrences.length)),
    );
    theirs.push(await timed(() => (counts[1] += peerWeek(events, range).length)));
  }
  compare("First week listed", ours[0], "node-ical", theirs[0]);
  compare("A week not seen before", median(ours), "node-ical", median(theirs));
  compare("Occurrences listed", counts[0], "node-ical", counts[1], "events");

  const few = await weekWithExceptions(500);
  compare(
    "A week of a series with 5,000 exceptions",
    await weekWithExceptions(5000),
    "with 500",
    few,
  );

  const [ten, hundred] = [importing("ours", small), importing("ours", large)];
  compare("Import of 10,000", ten.ms, "node-ical's parse", importing("peer", small).ms);
  compare("Import of 100,000", hundred.ms, "of 10,000", ten.ms);
  compare("Memory for 100,000", hundred.mb, "for 10,000", ten.mb, "MB");
}
