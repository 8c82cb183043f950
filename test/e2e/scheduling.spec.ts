// Needs a Cyrus server that delivers invitations; docs/calendars.md says how to name it.
import { readdirSync } from "node:fs";
import { clientOf } from "../fakes/dav-client";
import { connect, day, event } from "./caldav";
import {
  askWorker,
  book,
  button,
  cardOf,
  expect,
  lastReply,
  say,
  shot,
  showCalendar,
  test,
} from "./extension";

const { SCHEDULING_URL: url, SCHEDULING_MAIL: folder } = process.env;
test.skip(!url || !folder, "No scheduling server is named");

const [ANN, BOB, CY] = ["ann", "bob", "cy"].map((name) => `${name}@example.org`);
const calendarOf = (name, collection = "Default") =>
  clientOf(`${url}calendars/user/${name}/${collection}/`, fetch, `${name}:${name}-pass`);
const [ann, bob, cy] = ["ann", "bob", "cy"].map((name) => calendarOf(name));
const unfolded = (text) => text.replace(/\r?\n /g, "");
const only = async (calendar) => unfolded((await calendar.list())[0]?.text ?? "");
const mails = () => readdirSync(folder).filter((name) => name.endsWith(".eml")).length;

async function sync(page) {
  await askWorker(page, "syncNow");
  await expect.poll(() => askWorker(page, "outbox")).toEqual([]);
}

test.beforeEach(async ({ extension }) => {
  for (const calendar of [ann, bob, cy, ann])
    for (const { path } of await calendar.list()) await calendar.remove(path);
  const settings = await connect(extension, { url, user: "ann" }, "ann-pass");
  await expect(settings.getByText(/^Last synced/)).toBeVisible();
  await settings.getByLabel("Calendar for new events").selectOption({ index: 1 });
});

test("guests are invited, told of a move and of a cancellation, once each", async ({ panel }) => {
  const before = mails();
  await say(panel, `Lunch with ${BOB} and guest@outside.example tomorrow at 1`);
  await expect(cardOf(panel)).toContainText(/An invitation goes to .*bob.*guest/);
  await shot(panel, "invite");
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(() => only(bob)).toMatch(/DTSTART.*T130000/);
  const [{ path, etag, text }] = await bob.list();
  const accepted = unfolded(text).replace(/^(ATTENDEE.*)NEEDS-ACTION(.*bob@)/m, "$1ACCEPTED$2");
  expect((await bob.put(path, accepted, etag)).ok).toBe(true);
  await sync(panel);
  await sync(panel);
  expect(mails() - before).toBe(1);

  await showCalendar(panel);
  await panel.getByRole("button", { name: /Lunch/ }).click();
  await expect(panel.getByRole("dialog")).toContainText(/bob.*accepted.*guest.*no answer yet/);
  await shot(panel, "answers");
  await panel.keyboard.press("Escape");
  await panel.getByRole("tab", { name: "Chat" }).click();

  await say(panel, "Move the lunch to 2pm");
  await expect(cardOf(panel)).toContainText(/An update goes to .*bob.*guest/);
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(() => only(bob)).toMatch(/DTSTART.*T140000/);
  await sync(panel);
  expect(await only(ann)).not.toMatch(/ACCEPTED.*bob@/);
  await book(panel, "Remind me 1 hour before the lunch");
  await sync(panel);
  expect(mails() - before).toBe(2);

  await say(panel, "Coffee with Bob and Dee on Friday at 9");
  await expect(cardOf(panel)).toContainText(/An invitation goes to .?bob/);
  await shot(panel, "known-name");
  await cardOf(panel).getByLabel("E-mail address of Dee").fill(CY);
  await panel.keyboard.press("Tab");
  await expect(cardOf(panel)).toContainText(/An invitation goes to .*bob.*(?:cy|Dee)/i);
  await button(cardOf(panel), "Decline").click();

  await say(panel, "Cancel the lunch");
  await expect(cardOf(panel)).toContainText(/A cancellation goes to .*bob.*guest/);
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(() => only(bob)).toContain("STATUS:CANCELLED");
  await sync(panel);
  expect(mails() - before).toBe(3);
});

test("an invitation is answered by button and in words", async ({ panel }) => {
  const uid = crypto.randomUUID();
  const people = [
    `ORGANIZER;CN=Bob Ng:mailto:${BOB}`,
    `ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=TRUE:mailto:${ANN}`,
  ];
  await bob.put(`${uid}.ics`, event(uid, "Offsite", ...people));
  await sync(panel);
  await expect(panel.locator(".asks")).toContainText(/Offsite.*Bob Ng.*Accept/);
  await shot(panel, "to-answer");
  await showCalendar(panel);
  await panel.getByRole("button", { name: /Offsite/ }).click();
  await expect(button(panel.getByRole("dialog"), "Edit")).toBeHidden();
  await shot(panel, "invited");
  await button(panel, "Maybe").click();
  await expect(cardOf(panel)).toContainText(/Your answer goes to .?Bob Ng/);
  await shot(panel, "answering");
  await button(cardOf(panel), "Confirm").click();
  await expect.poll(() => only(bob)).toMatch(/TENTATIVE.*ann@/);
  for (const [words, answer] of [
    ["I'm going to the offsite, please accept it", /ACCEPTED.*ann@/],
    ["Decline the offsite invitation", /DECLINED.*ann@/],
  ]) {
    await book(panel, words);
    await expect.poll(() => only(bob)).toMatch(answer);
  }
});

test("a slot is free for the others too, and an unseen calendar is named", async ({ panel }) => {
  const uid = crypto.randomUUID();
  await bob.put(
    `${uid}.ics`,
    event(uid, "Busy").replace("T090000Z", "T040000Z").replace("T100000Z", "T120000Z"),
  );
  const date = Temporal.PlainDate.from(day(2));
  const free = date
    .toZonedDateTime({ timeZone: "UTC", plainTime: "12:00" })
    .withTimeZone("Europe/Berlin");
  await say(panel, `Find 30 minutes with ${BOB}, ${CY} and guest@outside.example on ${date}`);
  await expect(lastReply(panel)).toContainText(/could not see the calendar of .?guest/);
  await expect(panel.locator(".chip.listed").first()).toContainText(`${free.hour - 12}:00`);
  await shot(panel, "shared-slots");
});
