import { describe, expect, test } from "vitest";
import { writeIcs } from "../../lib/calendar/ics/write";
import { addLinks } from "../../lib/calendar/views/add-links";
import { applyImport, readImport } from "../../lib/worker/backup/import";
import { connected, unconnected } from "../fakes/services/connected";
import { THREAD } from "../fakes/world";

const [ANN, BOB, CY] = ["ann", "bob", "cy"].map((name) => `${name}@example.org`);
const mailOf = ({ item }) => item.review.warnings.find(({ kind }) => kind === "mail");

describe.each(["google", "outlook"])("%s", (provider) => {
  test("the card names who gets mail for a booking, a move and a cancellation, and just they get it", async () => {
    const app = await connected(provider);
    const said = [];
    for (const text of [
      `Lunch with ${BOB} tomorrow at 1`,
      "Move the lunch to 2pm",
      "Remind me 1 hour before the lunch",
      "Cancel the lunch",
    ]) {
      const { invited = [], updated = [], cancelled = [] } = mailOf(await app.say(text)) ?? {};
      said.push(
        ...invited.map((to) => `invite ${to}`),
        ...updated.map((to) => `update ${to}`),
        ...cancelled.map((to) => `cancel ${to}`),
      );
      await app.press("confirm");
      await app.syncNow();
    }
    expect([said, app.server.mail]).toEqual(
      Array(2).fill([`invite ${BOB}`, `update ${BOB}`, `cancel ${BOB}`]),
    );
  });

  test("a guest's answer shows, and does not conflict with an unsent edit", async () => {
    const app = await connected(provider);
    await app.book(`Lunch with ${BOB} tomorrow at 1`);
    await app.syncNow();
    await app.book("Rename the lunch to Noodles");
    app.server.put({ id: app.live()[0].id, attendees: [app.person(BOB, undefined, "accepted")] });
    await app.syncNow();
    expect([await app.api.conflicts({}), await app.api.outbox({})]).toEqual([[], []]);
    expect(await app.events()).toMatchObject([
      { title: "Noodles", attendees: [{ answer: "accepted" }] },
    ]);
  });

  test.each([
    ["Accept Bob's invitation", ["accepted"]],
    ["Put me down as tentative for the offsite", ["tentative"]],
    ["Decline the offsite invite", provider === "google" ? ["declined"] : []],
  ])("“%s” answers once, even if another guest has answered meanwhile", async (text, answers) => {
    const app = await connected(provider);
    app.theirs("event1", "Offsite", {
      ...app.hostedBy(BOB, "Bob Ng"),
      attendees: [app.person(ANN), app.person(CY)],
    });
    await app.syncNow();
    expect((await app.say("Move the offsite to Wednesday")).item.review.warnings[0].kind).toBe(
      "blocked",
    );
    await app.press("decline");
    expect((await app.say(text)).item.review.warnings).toEqual([
      { kind: "answers", organizer: "Bob Ng" },
    ]);
    await app.press("confirm");
    app.server.put({
      id: "event1",
      attendees: [app.person(ANN), app.person(CY, undefined, "accepted")],
    });
    await app.syncNow();
    await app.syncNow();
    expect([app.server.mail, await app.api.outbox({})]).toEqual([[`reply ${BOB}`], []]);
    expect((await app.events()).map(({ attendees }) => attendees[0].answer)).toEqual(answers);
  });

  test("a search for a slot uses other people's busy times, and says whose it could not see", async () => {
    const app = await connected(provider);
    app.theirs("event1", "Review", {
      attendees: [app.person(BOB, "Bob Ng"), app.person(CY, "Cy Lee")],
    });
    app.server.busy[BOB] = [{ start: "2027-01-18T08:00:00Z", end: "2027-01-18T13:00:00Z" }];
    await app.syncNow();
    const { calls, last } = await app.say("Find 30 minutes with Bob and Cy next week");
    expect(new Date(calls[0].result.view.slots[0].start).toISOString()).toBe(
      "2027-01-18T13:00:00.000Z",
    );
    expect(last.text).toMatch(/could not see the calendar of .?Cy/);
  });
});

test("a known name is invited, namesakes are asked about, and an unknown one is only named", async () => {
  const app = await connected("google");
  app.theirs("event1", "Review", {
    attendees: [
      app.person(BOB, "Bob Ng"),
      app.person(CY, "Cy Lee"),
      app.person("cy.roth@example.com"),
    ],
  });
  await app.syncNow();
  const asked = await app.say("Lunch with Bob, Cy and Dee tomorrow at 1");
  expect(mailOf(asked).invited).toEqual([BOB]);
  expect(asked.item.notes.find(({ kind }) => kind === "namesakes").options).toHaveLength(2);
  const chosen = await app.press("adjust", {
    item: 0,
    guest: { name: "Cy", address: CY, ticked: true },
  });
  expect(mailOf(chosen).invited).toEqual([BOB, CY]);
  expect(mailOf(await app.press("adjust", { item: 0, calendar: "local" }))).toBeUndefined();
});

test("an address from a page is not invited until it is ticked", async () => {
  const app = await connected("google");
  const text = `From: Bob Ng <${BOB}>\nSubject: Lunch\n\nLet's have lunch on January 20 at 1pm.\n\nBob`;
  const shown = await app.say("Schedule this", { text, title: "", url: "" });
  expect([mailOf(shown), shown.item.notes.find(({ kind }) => kind === "guest")]).toEqual([
    undefined,
    { kind: "guest", address: BOB, ticked: false, from: "page" },
  ]);
  expect(
    mailOf(
      await app.press("adjust", { item: 0, guest: { name: "Bob Ng", address: BOB, ticked: true } }),
    ).invited,
  ).toEqual([BOB]);
});

test("an answer by button goes through a card", async () => {
  const app = await connected("outlook", { keepsDeclined: true });
  app.theirs("event1", "Offsite", { ...app.hostedBy(BOB, "Bob Ng"), attendees: [app.person(ANN)] });
  await app.syncNow();
  await app.api.answer({
    threadId: THREAD,
    text: "Decline: Offsite",
    uid: (await app.events())[0].uid,
    answer: "decline",
  });
  expect([(await app.look()).card.state, app.server.mail]).toEqual(["waiting", []]);
  await app.press("confirm");
  await app.syncNow();
  expect(app.live()[0].responseStatus.response).toBe("declined");
});

test("on the local calendar, the invitation is a file and the links carry the guests", async () => {
  const app = unconnected("google");
  await app.book(`Lunch with ${BOB} tomorrow at 1`);
  const { after } = (await app.look()).item.review;
  await app.api.exportInvitation({ ticket: "", uid: after.uid, withheld: [] });
  expect(app.files[0].replaceAll("\r\n ", "")).toMatch(
    /METHOD:REQUEST.*ORGANIZER.*ATTENDEE[^\r]*RSVP=TRUE[^\r]*:mailto:bob@example.org/s,
  );
  const { google, work, mail } = addLinks(after, "UTC");
  expect([
    new URL(google).searchParams.get("add"),
    new URL(work).searchParams.get("to"),
    new URL(mail("")).pathname,
  ]).toEqual([BOB, BOB, BOB]);
});

test.each(["google", "outlook"])(
  "an import mails none of the guests of an event at %s",
  async (provider) => {
    const app = await connected(provider);
    await app.book(`Lunch with ${BOB} tomorrow at 1`);
    await app.syncNow();
    const [event] = await app.events();
    const files = [
      { ...event, title: "Noodles", extra: "SEQUENCE:9" },
      { ...event, uid: "other" },
    ];
    await applyImport(
      await readImport(new Blob([writeIcs(files, app.clock.now + 60_000)]), "ics"),
      app.workspace,
      true,
    );
    await app.syncNow();
    expect(app.server.mail).toEqual([`invite ${BOB}`]);
  },
);
