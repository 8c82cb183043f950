import { expect, test } from "vitest";
import { localIso } from "../../lib/time/format";
import { scripted, THREAD, world } from "../fakes/world";

const ZONE = "America/New_York";
const inNewYork = (options = {}) => world({ zone: ZONE, locale: "en-US", ...options });
const select = (app, text) => app.say("Schedule this", { text, title: "", url: "" });
const starts = ({ card }) =>
  card?.items.map(({ review }) => localIso((review.after ?? review.before).start, ZONE).slice(5));
const chosen = ({ card }) =>
  card.items.filter((item) => item.chosen).map(({ review }) => review.after.title);
const leftOut = ({ thread }) =>
  thread.entries[0].selection.leftOut.map(({ words, reason }) => `${reason}: ${words}`);

test.each([
  [
    "a forwarded mail's Date line is no event",
    "---------- Forwarded message ---------\nFrom: Kiln Club <desk@example.org>\nDate: Tue, 12 Jan 2027 09:41:07 -0500\nSubject: Your class\n\nYour pottery class is on Saturday 23 January at 10am.",
    ["01-23T10:00"],
  ],
  [
    "“tomorrow” counts from when it was sent",
    "From: Ola Brandt <ola@example.org>\nSent: Wednesday, January 13, 2027 4:12 PM\nSubject: Budget\n\nLet's do the budget review tomorrow at 3pm.",
    ["01-14T15:00"],
  ],
  [
    "a reply overrides what it quotes",
    "Monday is out, sorry. Let's do Wednesday 20 January at 11am instead.\n\nOla\n\nOn Tue, Jan 12, 2027 at 9:03 AM Alex wrote:\n> Shall we do the audit on Monday 18 January at 2pm?",
    ["01-20T11:00"],
  ],
  [
    "Outlook's label names a zone, with its winter offset",
    "Supplier review\n6 July 2027 14:00-15:00 (UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna",
    ["07-06T08:00"],
  ],
  [
    "a zone that is stated once covers the list",
    "Webinar series. All times Pacific\n\nIntro to tracing: Jan 19, 9:00 AM\nAlerts that matter: Jan 21, 11:00 AM",
    ["01-19T12:00", "01-21T14:00"],
  ],
  [
    "a receipt has nothing to schedule",
    "Thanks for your order!\nOrder #88213, placed on January 9, 2027\nTotal: $41.20\nSupport: Mon-Fri 9am-5pm",
    undefined,
  ],
])("%s", async (_, text, wanted) => {
  expect(starts(await select(inNewYork(), text))).toEqual(wanted);
});

const REMINDER =
  "Hello Alex,\n\nYour eye exam with Dr. Imani is on Thursday, January 21 at 3:00 PM and takes 40 minutes.\nPlease cancel by January 19 to avoid a fee.\n\nHarbor Optics\nOpen Mon-Fri 8am-6pm";

test("other dates are left out with their reasons, nothing given is assumed, and a click adds one", async () => {
  const app = inNewYork();
  const shown = await select(app, REMINDER);
  expect(shown.item.notes.map(({ kind }) => kind)).toEqual(["source"]);
  expect(leftOut(shown)).toEqual(["deadline: by January 19", "hours: Mon-Fri 8am-6pm"]);
  await app.assistant.addLeftOut(THREAD, 0);
  expect(starts(await app.look())).toEqual(["01-21T15:00", "01-19T00:00"]);
});

test("pasting a long text does what selecting it does", async () => {
  const shown = await inNewYork().say(REMINDER);
  expect([starts(shown), shown.thread.entries[0].selection.text]).toEqual([
    ["01-21T15:00"],
    REMINDER,
  ]);
});

const OFFER =
  "Hi Alex,\n\nCould we have a 45-minute call about the lease? Would any of these work?\n- Tuesday, January 19 at 10am\n- Wednesday, January 20 at 2pm\n- Friday, January 22 at 9am\n\nThanks,\nRuth";

test("of offered times the first free one is chosen, at the stated length, and typing picks another", async () => {
  const app = inNewYork();
  await app.make({ title: "Dentist", start: "2027-01-19T10:00" });
  const ticks = ({ card }) => card.items.map((item) => item.chosen);
  const shown = await select(app, OFFER);
  expect([ticks(shown), shown.item.change.event.timing.seconds]).toEqual([
    [false, true, false],
    2700,
  ]);
  const picked = await app.say("the last one, in room 4");
  expect([ticks(picked), picked.card.items[2].review.after.location]).toEqual([
    [false, false, true],
    "room 4",
  ]);
});

test("a model gets the sections of a mail, and its calls for offered times get the same card", async () => {
  const calls = ["2027-01-19T10:00", "2027-01-20T14:00"].map((start) => ({
    name: "make_appointment",
    input: { title: "Lease", start },
  }));
  const { card } = await select(inNewYork({ model: scripted(calls) }), OFFER);
  expect(card.items.map(({ chosen, notes }) => [chosen, notes.at(-1).kind])).toEqual([
    [true, "offer"],
    [false, "offer"],
  ]);
});

test("a request for availability gives free times in the sender's zone", async () => {
  const { calls } = await select(
    inNewYork(),
    "Hi Alex,\n\nWhen are you free next week for a 30 minute call? I'm in London.\n\nBest,\nHugh",
  );
  expect(calls[0].result.view).toMatchObject({
    kind: "slots",
    minutes: 30,
    zones: ["Europe/London"],
  });
});

test("news of a move or a cancellation changes the stored event", async () => {
  const app = inNewYork();
  await app.make({ title: "Dentist", start: "2027-01-19T10:00", minutes: 45 });
  await select(
    app,
    "Elm Dental: your appointment on January 19 at 10:00 AM has been rescheduled to January 26 at 2:00 PM.",
  );
  await app.press("confirm");
  expect(await app.agenda()).toEqual(["01-26T14:00 Dentist"]);
  await select(
    app,
    "Elm Dental: we are sorry, your appointment on January 26 at 2:00 PM has been cancelled.",
  );
  await app.press("confirm");
  expect(await app.agenda()).toEqual([]);
});

test.each([
  ["Heads up, I'm pushing tomorrow's design review back an hour. Same link.", "01-15T11:00"],
  ["The design review has been moved from 10:00 to 2:30–3:30 tomorrow.", "01-15T14:30"],
])("“%s” moves the stored event", async (text, start) => {
  const app = inNewYork();
  await app.make({ title: "Design review", start: "2027-01-15T10:00" });
  const shown = await select(app, text);
  expect([shown.item.change.op, starts(shown)]).toEqual(["update", [start]]);
});

test("a cancellation that fits an event only in its time is asked about", async () => {
  const app = inNewYork();
  await app.make({ title: "Gym", start: "2027-01-19T15:00" });
  const { card, last } = await select(
    app,
    "Unfortunately the tax webinar on January 19 at 3pm has been cancelled.",
  );
  expect(card).toBeUndefined();
  expect((await app.say(last.choices[0].label)).item.change.op).toBe("delete");
});

test("a hotel is one stay that leaves its days free", async () => {
  const { card } = await select(
    inNewYork(),
    "Your booking is confirmed\nLarch House Hotel\n12 Pine Street, Burlington\nCheck-in: Friday, March 5, 2027 from 3:00 PM\nCheck-out: Sunday, March 7, 2027 until 11:00 AM",
  );
  expect(card.items.map(({ change }) => change.event)).toMatchObject([
    { title: "Larch House Hotel", free: true, timing: { seconds: 44 * 3600 } },
  ]);
});

const SYLLABUS =
  "BIO 210 important dates\n\nLab report due: February 5\nMidterm exam: March 4, 10:00 AM\nField trip: April 9, 8:00 AM\nFinal exam: May 11, 9:00 AM";

test.each([
  ["only the exams", ["Midterm exam", "Final exam"]],
  ["just the first two", ["Lab report due", "Midterm exam"]],
  ["only the ones in April", ["Field trip"]],
  ["leave out the field trip", ["Lab report due", "Midterm exam", "Final exam"]],
])("a checklist is corrected by “%s”", async (words, titles) => {
  const app = inNewYork();
  await select(app, SYLLABUS);
  expect(chosen(await app.say(words)).map((title) => title.replace(" due", ""))).toEqual(
    titles.map((title) => title.replace(" due", "")),
  );
});

test("a series leaves out the days on which it does not meet", async () => {
  const app = inNewYork();
  await select(
    app,
    "Beginners' Spanish\nEvery Tuesday, 6:30-8:00 PM, February 2 to February 23\nNo class on February 16.",
  );
  await app.press("confirm");
  expect((await app.agenda()).map((row) => row.slice(0, 11))).toEqual([
    "02-02T18:30",
    "02-09T18:30",
    "02-23T18:30",
  ]);
});

test("a timetable's rows take the weekday that heads them", async () => {
  const app = inNewYork();
  await select(
    app,
    "Spring classes, weekly from Monday 25 January to Friday 29 January\n\nMonday\n10:00-11:00  Pottery  Studio 1\nThursday\n14:00-16:00  Life drawing  Studio 2",
  );
  await app.press("confirm");
  expect((await app.agenda()).map((row) => row.slice(0, 11))).toEqual([
    "01-25T10:00",
    "01-28T14:00",
  ]);
});

test("“the next morning” counts from the event before it", async () => {
  const app = inNewYork();
  await select(
    app,
    "Two things. The team dinner is on Friday 2/5 at 6pm, and the final is the next morning at 8:30.",
  );
  await app.press("confirm");
  expect((await app.agenda()).map((row) => row.slice(0, 11))).toEqual([
    "02-05T18:00",
    "02-06T08:30",
  ]);
});

test("a rota for one week does not repeat", async () => {
  const app = inNewYork();
  await select(app, "Your shifts for w/c 1 Feb:\nMon early 07:00-15:00\nWed late 13:00-21:00");
  await app.press("confirm");
  expect((await app.agenda()).map((row) => row.slice(0, 11))).toEqual([
    "02-01T07:00",
    "02-03T13:00",
  ]);
});

const shifts = (count) =>
  `Your shifts\n${Array.from({ length: count }, (_, days) => `${Temporal.PlainDate.from("2027-02-01").add({ days }).toLocaleString("en-US", { weekday: "short", month: "short", day: "numeric" })}  9:00 AM - 5:00 PM  Front desk`).join("\n")}`;

test("a long list is whole, and past the card's limit says so", async () => {
  expect((await select(inNewYork(), shifts(30))).card.items).toHaveLength(30);
  const shown = await select(inNewYork(), shifts(110));
  expect([shown.card.items.length, leftOut(shown).length]).toEqual([100, 10]);
  expect(shown.last.text).toMatch(/holds 100/);
});

test("without a model, a picture is met with what it needs", async () => {
  const { last } = await inNewYork().say("Schedule this", {
    text: "",
    title: "",
    url: "",
    image: "data:,",
  });
  expect(last.text).toMatch(/model that accepts images/);
});
