import { describe, expect, test } from "vitest";
import { recurrenceOf, ruleOfRecurrence } from "../../lib/calendar/services/outlook-pattern";
import { ics, vevent } from "../fakes/ics";
import { connected } from "../fakes/services/connected";

const loseOnce = (server, wanted) => {
  server.fault = (method) =>
    method === wanted ? Object.assign(server, { fault: () => undefined }) && "lost" : undefined;
};

describe.each(["google", "outlook"])("%s", (provider) => {
  test("a booking whose reply is lost is made once, mails once, and can be undone", async () => {
    const app = await connected(provider);
    loseOnce(app.server, "POST");
    await app.book("Lunch with bob@example.org tomorrow at 1");
    await app.syncNow();
    await app.syncNow();
    expect([app.live().length, app.server.mail, await app.api.outbox({})]).toEqual([
      1,
      ["invite bob@example.org"],
      [],
    ]);
    await app.press("undo");
    await app.syncNow();
    expect([app.live(), app.server.mail.slice(1)]).toEqual([[], ["cancel bob@example.org"]]);
  });

  test("an expired sync token lists everything again, and loses no unsent change", async () => {
    const app = await connected(provider);
    for (const at of [1, 2, 3, 4, 5, 6, 7]) app.theirs(`event${at}`, `Talk ${at}`);
    await app.syncNow();
    await app.book("Haircut tomorrow at 4pm");
    app.server.expireSyncTokens();
    await app.syncNow();
    expect([app.live().length, (await app.agenda()).length]).toEqual([8, 8]);
  });

  test("fields that we do not know survive an edit", async () => {
    const app = await connected(provider);
    const unknown =
      provider === "google"
        ? { colorId: "5", visibility: "private", description: "<b>Hi</b>" }
        : { categories: ["Red"], sensitivity: "private", showAs: "oof" };
    app.theirs("event1", "Review", unknown);
    await app.syncNow();
    await app.book("Move the review to Wednesday at 3pm");
    await app.syncNow();
    expect(app.live()).toMatchObject([
      { ...unknown, start: { dateTime: expect.stringMatching(/^2027-01-20T14:00/) } },
    ]);
  });

  test("a video link is made on request, and reminders that the service cannot hold are kept", async () => {
    const app = await connected(provider);
    await app.make({
      title: "Call",
      start: "2027-01-20T10:00",
      video: "yes",
      reminders: [10, 60, 86_400],
    });
    await app.syncNow();
    expect(await app.events()).toMatchObject([
      { video: expect.stringMatching(/^https:..(?:meet|teams)/), reminders: [10, 60, 86_400] },
    ]);
  });

  test("a calendar that is also subscribed to shows each event once", async () => {
    const feed = ics(
      vevent("UID:other", "DTSTART:20270119T100000Z", "DTEND:20270119T110000Z", "SUMMARY:Review"),
      vevent("UID:b", "DTSTART:20270120T100000Z", "SUMMARY:Only fed"),
    );
    const app = await connected(provider, {}, (url) =>
      url.includes("feed") ? Promise.resolve(new Response(feed)) : undefined,
    );
    app.theirs("event1", "Review");
    await app.sync.subscribe("https://feeds.test/a.ics");
    await app.syncNow();
    const { occurrences } = await app.api.occurrences({
      range: { start: 0, end: Date.UTC(2028, 0) },
    });
    expect(occurrences.map(({ title }) => title)).toEqual(["Review", "Only fed"]);
  });
});

test("a rule that Outlook cannot hold is said before Confirm", async () => {
  const app = await connected("outlook");
  const { item } = await app.say("Pay rent at 9am on the 1st and 15th of every month");
  expect(item.review.warnings).toMatchObject([
    { kind: "blocked", reason: expect.stringContaining("Outlook cannot hold") },
  ]);
});

test.each([
  "FREQ=DAILY;INTERVAL=3;COUNT=4",
  "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH;WKST=SU",
  "FREQ=MONTHLY;BYDAY=-1FR",
  "FREQ=MONTHLY;BYMONTHDAY=-1",
  "FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1",
  "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1",
  "FREQ=YEARLY;BYMONTH=11;BYDAY=4TH;UNTIL=20301231T225959Z",
])("Outlook holds %s", (rule) => {
  const timing = { start: "2027-01-18T09:00:00", zone: "Europe/Berlin" };
  expect(ruleOfRecurrence(recurrenceOf(rule, timing), timing)).toBe(rule);
});
