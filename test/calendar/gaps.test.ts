import { expect, test } from "vitest";
import { readIcs } from "../../lib/calendar/ics/read";
import { device } from "../fakes/device";
import { ics, vevent } from "../fakes/ics";

const range = { start: Date.parse("2027-01-15"), end: Date.parse("2027-01-16") };
const repeating = (start, rule) =>
  ics(
    vevent("UID:a", "SUMMARY:Pills", `DTSTART:${start}T000000Z`, "DURATION:PT5M", `RRULE:${rule}`),
  );

async function having(text) {
  const here = Object.assign(device(), { file: new Blob([text]) });
  await here.app.api.applyImport({ url: "blob:1", kind: "ics" });
  return here.app;
}

async function expectSaid({ say, api }, words) {
  for (const question of [
    "What's on tomorrow?",
    "When am I free tomorrow?",
    "Cancel my meetings tomorrow",
  ]) {
    const { calls, last } = await say(question);
    expect(calls.at(-1).result.gaps.join(), question).toMatch(words);
    expect(calls.at(-1).result.text).toMatch(words);
    expect(last.text).not.toMatch(/^You have no events[^.]*\.$/);
  }
  const { item } = await say("Lunch tomorrow at 1pm");
  expect(item.review.warnings).toContainEqual({ kind: "gap", text: expect.stringMatching(words) });
  expect((await api.occurrences({ range })).gaps.join()).toMatch(words);
}

test("with a damaged shard every answer says so, until a restore", async () => {
  const here = device();
  await here.app.book("Gym tomorrow 7pm");
  await here.app.api.backUp({ ticket: "" });
  const damaged = Object.assign(device(), { file: here.file });
  await damaged.storage.set({ "calendar:0": "{cut" });
  await expectSaid(damaged.app, /damaged/);
  await damaged.app.api.applyImport({ url: "blob:1", kind: "backup" });
  expect(await damaged.app.api.occurrences({ range })).toMatchObject({
    gaps: [],
    occurrences: [{ title: "Gym" }],
  });
  expect(
    Object.values(await damaged.storage.get(await damaged.storage.getKeys())).join(),
  ).toContain("{cut");
});

test("a series that is too dense to list is named in every answer", async () =>
  expectSaid(await having(repeating("20150101", "FREQ=SECONDLY")), /“Pills” repeats too often/));

test("a long counted series is listed", async () => {
  const { agenda } = await having(repeating("20150101", "FREQ=HOURLY;INTERVAL=8;COUNT=20000"));
  expect(await agenda("2027-01-15", "2027-01-16")).toEqual([
    "01-15T01:00 Pills",
    "01-15T09:00 Pills",
    "01-15T17:00 Pills",
  ]);
});

test("a rule that never matches gives no date, and no warning", async () => {
  const { api } = await having(repeating("19000101", "FREQ=DAILY;BYSETPOS=5;BYHOUR=9;COUNT=5"));
  expect(await api.occurrences({ range })).toMatchObject({ gaps: [], occurrences: [] });
});

test("a run of carriage returns is one line end", async () => {
  const text = repeating("20270101", "FREQ=DAILY").replace("Pills", `Pills${"\r".repeat(100_000)}`);
  expect((await readIcs(text)).events).toMatchObject([{ title: "Pills" }]);
});

test("a line may be folded inside a character", async () => {
  const bytes = Buffer.from(ics(vevent("UID:a", "SUMMARY:午餐🍜", "DTSTART;VALUE=DATE:20270115")));
  const first = bytes.indexOf("午");
  for (let at = first; at < first + 10; at++) {
    const { agenda } = await having(
      Buffer.concat([bytes.subarray(0, at), Buffer.from("\r\n "), bytes.subarray(at)]),
    );
    expect(await agenda()).toEqual(["01-15 午餐🍜"]);
  }
});

test("a title cannot turn the rest of a reply round, or fill it", async () => {
  const titled = (uid, title) =>
    vevent(`UID:${uid}`, `SUMMARY:${title}`, "DTSTART:20270115T090000Z", "DURATION:PT1H");
  const { say } = await having(
    ics(titled("a", "Odd\u202e one"), titled("b", `שלום ${"x".repeat(50_000)}`)),
  );
  const { last } = await say("Any clashes tomorrow?");
  expect(last.text).not.toContain("\u202e");
  expect(last.text).toContain("\u2068שלום");
  expect(last.text.length).toBeLessThan(1000);
});
