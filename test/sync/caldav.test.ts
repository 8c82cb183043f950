import { describe, expect, test } from "vitest";
import { draftOf } from "../../lib/calendar/editing/draft";
import { dueAt } from "../../lib/sync/schedule";
import { HOUR, MINUTE } from "../../lib/time/zones";
import { fakeCalDav, LOGIN } from "../fakes/caldav";
import { device } from "../fakes/device";
import { ics, vevent } from "../fakes/ics";

const review = (title, ...more) =>
  ics(
    vevent(
      "UID:a",
      `SUMMARY:${title}`,
      "DTSTART:20270115T080000Z",
      "DTEND:20270115T110000Z",
      ...more,
    ),
  );
const HOSTED = ["ORGANIZER:mailto:ana@example.org", "ATTENDEE;CN=Bo:mailto:bo@example.org"];
const invited = (answer) => [
  "ORGANIZER;CN=Bo:mailto:bo@example.org",
  `ATTENDEE;PARTSTAT=${answer}:mailto:ana@example.org`,
];

async function connected(text = review("Review"), quirks = {}) {
  const server = fakeCalDav(quirks);
  await server.other.put("a.ics", text);
  const here = device(server);
  await here.connect();
  const stored = async () => (await server.other.list())[0]?.text.replaceAll("\r\n ", "");
  const editThere = async (from, to) =>
    server.other.put("a.ics", (await stored()).replace(from, to));
  async function edit(at, scope, change) {
    const range = { start: 0, end: Date.parse("2028") };
    const event = (await here.app.api.occurrences({ range })).occurrences[at];
    await here.app.api.edit({
      event,
      scope,
      draft: change && { ...draftOf(event, "Europe/Berlin"), ...change },
    });
  }
  return { ...here.app, server, syncNow: here.sync, stored, editThere, edit };
}

describe("a series that is changed on both sides", () => {
  const DAILY = review("Review", "RRULE:FREQ=DAILY;COUNT=3");

  test("merges changes to different dates, though the other program adds lines of its own", async () => {
    const { edit, editThere, syncNow, api, agenda, stored } = await connected(DAILY);
    await edit(0, "this", { title: "Mine" });
    await editThere(
      "RRULE",
      "EXDATE:20270117T080000Z\r\nX-MOZ-GENERATION:2\r\nSEQUENCE:4\r\nRRULE",
    );
    await syncNow();
    expect(await api.conflicts({})).toEqual([]);
    expect(await agenda()).toEqual(["01-15T09:00 Mine", "01-16T09:00 Review"]);
    for (const line of ["EXDATE:20270117", "SUMMARY:Mine", "X-MOZ-GENERATION:2", "SEQUENCE:5"])
      expect(await stored()).toContain(line);
  });

  test.each([
    ["mine", ["Review", "Mine", "Mine"]],
    ["theirs", ["Theirs", "Theirs", "Theirs"]],
  ])("after “this and following”, keeping %s doubles no date", async (keep, titles) => {
    const { edit, editThere, syncNow, api, agenda, server } = await connected(DAILY);
    await edit(1, "following", { title: "Mine" });
    await editThere("Review", "Theirs");
    await syncNow();
    expect(await server.other.titles()).toEqual(["Theirs"]);
    await api.decide({ ...(await api.conflicts({}))[0], keep });
    await syncNow();
    expect((await agenda()).map((line) => line.slice(12))).toEqual(titles);
    expect(await server.other.titles()).toEqual([...new Set(titles)].sort());
  });
});

test("after “Keep the server's”, the receipt no longer says that ours was saved", async () => {
  const { book, look, editThere, syncNow, api } = await connected();
  await book("Rename the review to Audit");
  const delivery = async () => api.delivery({ writes: (await look()).card.undo });
  expect(await delivery()).toBe("waiting");
  await editThere("Review", "Retro");
  await syncNow();
  expect(await delivery()).toBe("conflict");
  await api.decide({ ...(await api.conflicts({}))[0], keep: "theirs" });
  expect(await delivery()).toBe("replaced");
});

test("undoing a cancellation brings the guests back", async () => {
  const { book, press, syncNow, stored } = await connected(review("Review", ...HOSTED));
  await book("Cancel the review");
  await syncNow();
  expect(await stored()).toBeUndefined();
  await press("undo");
  await syncNow();
  for (const line of HOSTED) expect(await stored()).toContain(line);
});

test("an edit and its Undo each raise SEQUENCE and set LAST-MODIFIED", async () => {
  const { book, press, syncNow, stored, clock } = await connected(
    review("Review", "SEQUENCE:3", "LAST-MODIFIED:20200101T000000Z"),
  );
  await book("Move the review to 4pm");
  await syncNow();
  expect((await stored()).match(/^(SEQUENCE|LAST-MODIFIED):\w+/gm)).toEqual([
    "SEQUENCE:4",
    "LAST-MODIFIED:20270114T110000Z",
  ]);
  clock.now += HOUR;
  await press("undo");
  await syncNow();
  expect(await stored()).toMatch(/SEQUENCE:5\s+LAST-MODIFIED:20270114T120000Z/);
});

test("a refused password is sent once, and a new one sends what waited", async () => {
  const { server, book, syncNow, api, sync, clock } = await connected();
  server.calendars.set("/ana/home/", "Home");
  await api.syncNow({});
  server.password = "changed";
  await book("Rename the review to Audit");
  server.requests.length = 0;
  await syncNow();
  clock.now += 2 * HOUR;
  await api.syncNow({});
  await api.freshen({});
  expect(server.requests).toHaveLength(1);
  expect((await api.calendars({})).accounts).toMatchObject([{ signedOut: true }]);
  await sync.connect({ ...LOGIN, password: "changed" });
  await syncNow();
  expect((await api.calendars({})).calendars).toHaveLength(3);
  server.password = LOGIN.password;
  expect(await server.other.titles()).toEqual(["Audit"]);
});

test("an item that goes between the listing and a multiget that omits it does not stop sync", async () => {
  const { server, syncNow, agenda, api } = await connected(undefined, { silent: true });
  await server.other.put("b.ics", review("Brief").replace("UID:a", "UID:b"));
  await server.other.put("a.ics", review("Audit"));
  let reports = 0;
  server.fault = (method) =>
    void (method === "REPORT" && ++reports === 2 && server.other.remove("b.ics"));
  await syncNow();
  expect(await agenda()).toEqual(["01-15T09:00 Audit"]);
  expect((await api.calendars({})).calendars[1].status.failures).toBe(0);
});

describe("a lost reply", () => {
  async function afterLostReply() {
    const user = await connected();
    await user.book("Rename the review to Audit");
    user.server.fault = (method) => (method === "PUT" ? "lost" : undefined);
    await user.syncNow();
    user.server.fault = () => undefined;
    return user;
  }

  test("followed by an edit elsewhere takes that edit, with no question", async () => {
    const { editThere, syncNow, agenda, api } = await afterLostReply();
    await editThere("Audit", "Retro");
    await syncNow();
    expect([await agenda(), await api.outbox({})]).toEqual([["01-15T09:00 Retro"], []]);
  });

  test("followed by an edit on both sides asks", async () => {
    const { editThere, syncNow, book, api } = await afterLostReply();
    await editThere("Audit", "Retro");
    await book("Rename the audit to Budget");
    await syncNow();
    expect(await api.conflicts({})).toHaveLength(1);
  });
});

describe("a meeting that the user is invited to", () => {
  test.each([
    ["ACCEPTED", 11],
    ["DECLINED", 8],
  ])("with the answer %s leaves the day free from %i UTC", async (answer, hour) => {
    const { say } = await connected(review("Review", ...invited(answer)));
    const { calls } = await say("When am I free tomorrow?");
    expect(new Date(calls.at(-1).result.view.slots[0].start).getUTCHours()).toBe(hour);
  });

  test("is not theirs to move, and removing it says that it declines", async () => {
    const { say, edit, syncNow, stored } = await connected(
      review("Review", "SEQUENCE:2", ...invited("ACCEPTED")),
    );
    expect((await say("Move the review to 4pm")).item.review.warnings).toContainEqual({
      kind: "blocked",
      reason: expect.stringContaining("Bo organises"),
    });
    await expect(edit(0, "all", { title: "Mine" })).rejects.toThrow("Bo organises");
    expect((await say("Cancel the review")).item.review.warnings).toEqual([
      { kind: "declines", organizer: "Bo" },
    ]);
    await edit(0, "all", { reminder: 5 });
    await syncNow();
    expect(await stored()).toMatch(/SEQUENCE:2.*TRIGGER:-PT5M/s);
  });
});

test("a calendar that is added on the server is found within the hour, and one that was unticked stays off", async () => {
  const { server, sync, api, clock } = await connected();
  const names = async () => (await api.calendars({})).calendars.slice(1).map(({ name }) => name);
  server.calendars.set("/ana/home/", "Home");
  clock.now += HOUR + MINUTE;
  await sync.catchUp();
  expect(await names()).toEqual(["Work", "Home"]);
  const { account, url } = (await api.calendars({})).calendars[2];
  await sync.choose(account, url, false);
  await api.syncNow({});
  expect(await names()).toEqual(["Work"]);
});

test("after any time offline, the alarm alone sends a change within five minutes", async () => {
  const { server, sync, book, api, clock } = await connected();
  server.fault = () => "offline";
  await book("Rename the review to Audit");
  for (let tries = 0; tries < 12; tries++) {
    await sync.syncNow();
    expect(dueAt((await api.calendars({})).calendars[1]) - clock.now).toBeLessThanOrEqual(
      5 * MINUTE,
    );
  }
  server.fault = () => undefined;
  clock.now += 5 * MINUTE;
  await sync.onAlarm("sync");
  expect(await server.other.titles()).toEqual(["Audit"]);
});

test("a backup brings back the calendars' names and colours, and asks for the password", async () => {
  const old = device(fakeCalDav());
  const id = await old.connect();
  await old.app.api.changeCalendar({ id, look: { name: "Office", colour: "pink" } });
  await old.app.api.changeCalendar({ id: "local", look: { name: "Mine", colour: "teal" } });
  await old.app.api.backUp({ ticket: "" });
  expect(await old.file.text()).not.toContain(LOGIN.password);
  const fresh = Object.assign(device(fakeCalDav()), { file: old.file });
  const source = { url: "blob:1", kind: "backup" };
  expect((await fresh.app.api.previewImport(source)).rest.signIn).toEqual(["Office"]);
  await fresh.app.api.applyImport(source);
  await fresh.connect();
  expect((await fresh.app.api.calendars({})).calendars).toMatchObject([
    { name: "Mine", colour: "teal" },
    { name: "Office", colour: "pink", status: { failures: 0 } },
  ]);
});
