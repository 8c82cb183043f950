import { describe, expect, test } from "vitest";
import { draftOf } from "../../lib/calendar/editing/draft";
import { device } from "../fakes/device";
import { ics, vevent } from "../fakes/ics";

const berlin = (name, time) => `${name};TZID=Europe/Berlin:2027${time}00`;
const series = (rule, ...more) =>
  vevent(
    "UID:s",
    "SUMMARY:Sync",
    berlin("DTSTART", "0118T0900"),
    "DURATION:PT1H",
    `RRULE:${rule}`,
    ...more,
  );
const exception = (day, title, start) =>
  vevent(
    "UID:s",
    `SUMMARY:${title}`,
    berlin("RECURRENCE-ID", `${day}T0900`),
    start,
    ...(start.includes("DATE") ? [] : ["DURATION:PT1H"]),
  );
const on = (day, hour = 9) => ({
  start: `2027-${day}T${String(hour).padStart(2, "0")}:00`,
  end: `2027-${day}T${hour + 1}:00`,
});

async function having(...events) {
  const here = device();
  const { api } = here.app;
  let files = 0;
  async function load(file, kind = "ics", replace = false) {
    here.file = file;
    const source = { url: `blob:${files++}`, kind, replace };
    const preview = await api.previewImport(source);
    await api.applyImport(source);
    return preview;
  }
  await load(new Blob([ics(...events)]));
  const listed = async () =>
    (await api.occurrences({ range: { start: 0, end: Date.parse("2028") } })).occurrences;
  /** Resolves to what the editor warned of. */
  async function edit(at, scope, change) {
    const event = (await listed())[at];
    const input = {
      event,
      scope,
      draft: change && { ...draftOf(event, "Europe/Berlin"), ...change },
    };
    const warnings = await api.consequences(input);
    await api.edit(input);
    return warnings;
  }
  const save = (how) => api[how]({ ticket: "" }).then(() => here.file);
  return { ...here.app, edit, listed, load, save };
}

describe("“All events” with a new rule", () => {
  const events = [
    series("FREQ=WEEKLY;COUNT=4", berlin("EXDATE", "0208T0900")),
    exception("0125", "Late", berlin("DTSTART", "0125T1500")),
  ];

  test("keeps the beginning and the exceptions that still apply", async () => {
    const { edit, agenda } = await having(...events);
    expect(await edit(2, "all", { repeat: "every Monday and Thursday until 9 February" })).toEqual(
      [],
    );
    expect(await agenda()).toEqual([
      "01-18T09:00 Sync",
      "01-21T09:00 Sync",
      "01-25T15:00 Late",
      "01-28T09:00 Sync",
      "02-01T09:00 Sync",
      "02-04T09:00 Sync",
    ]);
  });

  test("ends an all-day series on the day given, when it is opened from a timed date", async () => {
    const { edit, agenda } = await having(
      vevent("UID:s", "SUMMARY:Sync", "DTSTART;VALUE=DATE:20270118", "RRULE:FREQ=WEEKLY"),
      vevent(
        "UID:s",
        "SUMMARY:Sync",
        "RECURRENCE-ID;VALUE=DATE:20270118",
        "DTSTART;TZID=America/New_York:20270118T080000",
      ),
    );
    await edit(0, "all", { repeat: "every Monday until 31 January" });
    expect(await agenda()).toEqual(["01-18T14:00 Sync", "01-25 Sync"]);
  });

  test("takes the new day, and names the changed date that goes", async () => {
    const { edit, agenda } = await having(...events);
    const warnings = await edit(0, "all", {
      ...on("01-19"),
      repeat: "FREQ=WEEKLY;INTERVAL=2;COUNT=2",
    });
    expect(warnings).toMatchObject([{ kind: "dropped", dates: [{ title: "Late" }], more: 0 }]);
    expect(await agenda()).toEqual(["01-19T09:00 Sync", "02-02T09:00 Sync"]);
  });
});

test.each([
  [0, "01-21", ["01-20", "01-21", "01-27", "01-28"]],
  [1, "01-17", ["01-17", "01-18", "01-24", "01-25"]],
  [2, "01-26", ["01-19", "01-20", "01-26", "01-27"]],
])("of Monday and Wednesday, moving date %i to %s keeps every date", async (at, day, days) => {
  for (const end of ["COUNT=4", "UNTIL=20270127T080000Z"]) {
    const { edit, agenda } = await having(series(`FREQ=WEEKLY;BYDAY=MO,WE;${end}`));
    await edit(at, "all", on(day));
    expect(await agenda()).toEqual(days.map((each) => `${each}T09:00 Sync`));
  }
});

test.each(["DTSTART;VALUE=DATE:20270125", "DTSTART;TZID=Asia/Tokyo:20270125T170000"])(
  "“All events” from an exception with %s leaves the series its own zone and time",
  async (start) => {
    const { edit, listed } = await having(
      series("FREQ=WEEKLY;COUNT=3"),
      exception("0125", "Sync", start),
    );
    await edit(1, "all", on("01-26", 17));
    const [first, , last] = await listed();
    expect([first.timing, last.timing]).toMatchObject([
      { start: "2027-01-19T09:00:00", zone: "Europe/Berlin" },
      { start: "2027-02-02T09:00:00", zone: "Europe/Berlin" },
    ]);
  },
);

test.each([
  ["exportIcs", "ics"],
  ["backUp", "backup"],
])(
  "a file from %s, from before “this and following”, doubles and overwrites nothing",
  async (how, kind) => {
    const tea = vevent("UID:t", "SUMMARY:Tea", berlin("DTSTART", "0301T1600"));
    const { edit, agenda, save, load, listed } = await having(series("FREQ=WEEKLY;COUNT=3"), tea);
    const [earlier, file] = [await agenda(), await save(how)];
    await edit(1, "following", on("01-25", 14));
    await edit(3, "all", { notes: "Bring cake" });
    const later = await agenda();
    expect(await load(file, kind)).toMatchObject({ added: 0, updated: 0, unchanged: 0, kept: 2 });
    expect([await agenda(), (await listed())[3].notes]).toEqual([later, "Bring cake"]);
    expect(await load(file, kind, true)).toMatchObject({
      added: 0,
      updated: 2,
      removed: 1,
      kept: 0,
    });
    expect(await agenda()).toEqual(earlier);
  },
);

test("monthly on the 31st says that it skips short months, and offers their last day", async () => {
  const { say, press, agenda } = device().app;
  const { item } = await say("Rent on 31 January at 9am every month");
  const warning = item.review.warnings.find(({ kind }) => kind === "short-months");
  expect(warning.day).toBe(31);
  expect((await press("adjust", { item: 0, rule: warning.rule })).item.review.warnings).toEqual([]);
  await press("confirm");
  expect(await agenda()).toEqual(["01-31T09:00 Rent", "02-28T09:00 Rent", "03-31T09:00 Rent"]);
});

test("search does not list a date that was deleted from its series", async () => {
  const { edit, api } = await having(series("FREQ=WEEKLY;COUNT=3"));
  await edit(0, "this");
  await edit(0, "this", { title: "Odd one" });
  await edit(0, "this");
  const found = async (query) => (await api.search({ query })).found.map(({ key }) => key);
  expect([await found("sync"), await found("odd")]).toEqual([["2027-02-01T09:00:00"], []]);
});
