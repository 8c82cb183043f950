// What every Remote must do. Vitest runs it on the fakes, and Playwright on a real server.
import assert from "node:assert/strict";
import { readIcs } from "../../lib/calendar/ics/read";
import { ics, vevent } from "../fakes/ics";

// A subject is { open(): Remote, put(uid, text), remove(uid), fail(fault) }. It begins empty.
// `put` and `remove` are another program's changes. `fail` gives every request a status, or "offline".

const WRITTEN = /done|stored/;
const START = "DTSTART;TZID=Europe/Berlin:20300107T090000";
const text = (uid, title, ...more) =>
  vevent(
    `UID:${uid}`,
    "DTSTAMP:20260101T000000Z",
    `SUMMARY:${title}`,
    START,
    "DURATION:PT1H",
    ...more,
  );
const eventOf = async (...given) => (await readIcs(ics(text(...given)))).events[0];

/** Follows a remote as sync does, and holds what it was told. */
function follower(subject) {
  let since = {};
  const items = new Map();
  return async () => {
    const remote = subject.open();
    const { etags, whole, next } = await remote.changes(since);
    for (const path of items.keys())
      if (etags.has(path) ? !etags.get(path) : whole) items.delete(path);
    const changed = [...etags].flatMap(([path, etag]) =>
      etag && etag !== items.get(path)?.etag ? path : [],
    );
    for (const [path, item] of changed.length ? await remote.read(changed) : [])
      items.set(path, { ...item, path });
    since = next;
    const all = [...items.values()];
    return { changed, items: all, titles: all.map(({ event }) => event?.title).sort() };
  };
}

export const READING = {
  async "follows what is added, changed and deleted, and reads nothing twice"(subject) {
    const follow = follower(subject);
    await subject.put("a", text("a", "Review"));
    await subject.put("b", text("b", "午餐 & <tea>"));
    assert.deepEqual((await follow()).titles, ["Review", "午餐 & <tea>"]);
    assert.deepEqual((await follow()).changed, []);
    await subject.put("a", text("a", "Audit"));
    const { changed, titles } = await follow();
    assert.deepEqual([changed.length, titles], [1, ["Audit", "午餐 & <tea>"]]);
    await subject.remove("b");
    assert.deepEqual((await follow()).titles, ["Audit"]);
  },

  async "lists everything for a token that it does not know"(subject) {
    await subject.put("a", text("a", "Review"));
    const { etags, whole } = await subject.open().changes({ token: "long-gone" });
    assert.deepEqual([whole, [...etags.values()].filter(Boolean).length], [true, 1]);
  },

  async "leaves out what went between the listing and the reading"(subject) {
    for (const uid of ["a", "b"]) await subject.put(uid, text(uid, uid));
    const { etags } = await subject.open().changes({});
    await subject.remove("a");
    const items = await subject.open().read([...etags.keys()]);
    assert.deepEqual(
      [...items.values()].map(({ event }) => event.title),
      ["b"],
    );
  },

  async "gives a series whole, with its exceptions and unknown lines"(subject) {
    const moved = vevent(
      "UID:s",
      "DTSTAMP:20260101T000000Z",
      "SUMMARY:Late",
      "RECURRENCE-ID;TZID=Europe/Berlin:20300108T090000",
      "DTSTART:20300108T150000Z",
    );
    await subject.put(
      "s",
      `${text("s", "Standup", "RRULE:FREQ=DAILY;COUNT=3", "X-TEAM:Atlas")}\r\n${moved}`,
    );
    const [{ event }] = (await follower(subject)()).items;
    assert.deepEqual(Object.keys(event.overrides), ["2030-01-08T09:00:00"]);
    if (subject.lines !== false) assert.match(event.extra, /X-TEAM:Atlas/);
  },

  async "never takes a failure or a sign-in page for an empty calendar"(subject) {
    await subject.put("a", text("a", "Review"));
    const { etags } = await subject.open().changes({});
    for (const fault of ["offline", 200, 401, 404, 429, 500]) {
      subject.fail(fault);
      await assert.rejects(subject.open().changes({}), `listing with ${fault}`);
      await assert.rejects(subject.open().read([...etags.keys()]), `reading with ${fault}`);
    }
  },
};

export const WRITING = {
  async "creates once, however often it is asked, and names the upload"(subject) {
    const [{ writer }, event] = [subject.open(), await eventOf("a", "Review")];
    const path = writer.pathFor("a");
    assert.match((await writer.put(path, undefined, event, "u1")).kind, WRITTEN);
    // A server may answer the second time with what it made the first.
    assert.match((await writer.put(path, undefined, event, "u1")).kind, /stale|stored/);
    const { items, titles } = await follower(subject)();
    assert.deepEqual([titles, items[0].upload], [["Review"], "u1"]);
  },

  async "changes and deletes only the version that it was given"(subject) {
    const [{ writer }, follow] = [subject.open(), follower(subject)];
    await subject.put("a", text("a", "Review"));
    const [{ path, etag: old }] = (await follow()).items;
    await subject.put("a", text("a", "Theirs"));
    const mine = await eventOf("a", "Mine");
    assert.equal((await writer.put(path, old, mine, "u1")).kind, "stale");
    assert.equal((await writer.delete(path, old)).kind, "stale");
    const seen = await follow();
    assert.deepEqual(seen.titles, ["Theirs"]);
    assert.match((await writer.put(path, seen.items[0].etag, mine, "u2")).kind, WRITTEN);
    const written = await follow();
    assert.deepEqual(written.titles, ["Mine"]);
    assert.equal((await writer.delete(path, written.items[0].etag)).kind, "done");
    assert.equal((await writer.put(path, written.items[0].etag, mine, "u3")).kind, "stale");
    assert.deepEqual((await follow()).titles, []);
  },

  async "never takes a failure or a sign-in page for a write that was done"(subject) {
    const [{ writer }, event] = [subject.open(), await eventOf("a", "Review")];
    for (const fault of ["offline", 200, 401, 403, 429, 500]) {
      subject.fail(fault);
      const outcome = await writer.put(writer.pathFor("a"), undefined, event, "u1").catch(() => {});
      assert.doesNotMatch(outcome?.kind ?? "", WRITTEN, String(fault));
    }
  },
};
