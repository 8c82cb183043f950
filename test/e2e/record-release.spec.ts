// Lives in a profile until it holds every kind of record. RELEASE=1.2.0 keeps it in test/releases.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { call } from "../fakes/endpoint";
import { ics, vevent } from "../fakes/ics";
import { connect, test } from "./caldav";
import {
  askWorker,
  book,
  button,
  cardOf,
  downloaded,
  expect,
  lastReply,
  say,
  upload,
} from "./extension";

const timed = (title, start, ...more) =>
  vevent(
    `UID:${title}`,
    "DTSTAMP:20260101T000000Z",
    `SUMMARY:${title}`,
    `DTSTART${start}`,
    "DURATION:PT1H",
    ...more,
  );

async function addLocalEvents(panel) {
  await book(panel, "Yoga every Monday at 6pm from 2040-03-05 until 2040-03-27");
  await book(panel, "Move yoga on 2040-03-12 to 7pm, only this one");
  await book(panel, "2040年3月7日下午三点和李娜开会");
  await book(panel, "Day off on 2040-03-09");
  await say(panel, "What is 3pm Tokyo on 2040-03-06 in Berlin?");
  await expect(lastReply(panel)).toContainText("7:00");
  await say(panel, "When am I free on 2040-03-06?");
  await expect(lastReply(panel)).toContainText(/free/i);
  await panel.getByRole("tab", { name: "Calendar" }).click();
  const series = [
    "RRULE:FREQ=WEEKLY;COUNT=3",
    "EXDATE;TZID=America/New_York:20400315T090000",
    "X-TEAM:Blue",
    "STATUS:TENTATIVE",
    "ORGANIZER;CN=Ana:mailto:ana@example.org",
    'ATTENDEE;CN="Smith, John";ROLE=OPT-PARTICIPANT;PARTSTAT=ACCEPTED;RSVP=TRUE:mailto:john@example.org',
    "ATTENDEE:mailto:a.very.long.name.that.has.to.be.folded.over.two.lines@departments.example.org",
  ];
  await upload(
    panel,
    "a.ics",
    ics(timed("Standup", ";TZID=America/New_York:20400308T090000", ...series)),
  );
  await button(panel, "Import").click();
  await expect(panel.getByText("Imported 1 event")).toBeVisible();
  await panel.getByRole("tab", { name: "Chat" }).click();
}

test("a lived-in profile holds every kind of record, and its backup no secret", async ({
  extension,
  panel,
  dav,
  endpoint,
}) => {
  test.setTimeout(180_000);
  await panel.getByLabel("Answered by").selectOption({ index: 0 });
  await addLocalEvents(panel);

  await dav.other.put("a.ics", ics(timed("Review", ":20400313T100000Z")));
  await dav.other.put("b.ics", ics(timed("Budget", ":20400413T100000Z")));
  const settings = await connect(extension, dav);
  await expect(settings.getByText(/^Last synced/)).toBeVisible();
  const feed = createServer((_, response) =>
    response.end(ics("X-WR-CALNAME:Team", timed("Demo", ":20400314T150000Z"))),
  );
  await once(feed.listen(0, "127.0.0.1"), "listening");
  await button(settings, "Add subscription").click();
  await settings
    .getByLabel("Calendar address")
    .fill(`http://127.0.0.1:${feed.address().port}/private.ics`);
  await button(settings, "Subscribe").click();
  await expect(settings.getByText(/^Last synced/)).toHaveCount(2);
  await settings.getByLabel("Default length").selectOption("45");
  await settings.getByLabel("Calendar for new events").selectOption({ label: "Work" });
  dav.net.fault = () => "offline";
  await book(panel, "Rename the budget on 2040-04-13 to Accounts");
  await dav.other.put("b.ics", ics(timed("Budget", ":20400413T140000Z")));
  dav.net.fault = () => undefined;
  await askWorker(panel, "syncNow");
  await expect(button(panel, "Choose a version")).toBeVisible();
  dav.net.fault = () => "offline";
  await book(panel, "Rename the review on 2040-03-13 to Audit");

  await extension.useEndpoint({ ...endpoint, key: "made-up-key" });
  await button(panel, "New chat").click();
  endpoint.script.push({
    calls: [
      call("make_appointment", {
        title: "Dentist",
        start: "2040-03-20T10:00",
        with: "Bo",
        place: "Nowhere",
      }),
    ],
  });
  await say(panel, "Dentist with Bo on 2040-03-20 at 10am");
  await expect(cardOf(panel)).toContainText("Dentist");

  const backup = await downloaded(settings, "Back up");
  const stored = await panel.evaluate(() => chrome.storage.local.get());
  feed.close().closeAllConnections();
  expect(backup).not.toMatch(/made-up-key|correct-horse|private\.ics/);
  expect(await askWorker(panel, "outbox")).toHaveLength(2);
  expect(Object.keys(stored).map((key) => key.split(":")[0])).toEqual(
    expect.arrayContaining([
      "calendar",
      "calendars",
      "links",
      "model",
      "preferences",
      "secret",
      "thread",
      "undo",
      "unsent",
    ]),
  );
  if (!process.env.RELEASE) return;
  const folder = `test/releases/${process.env.RELEASE}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/storage.json`, `${JSON.stringify(stored, null, 1)}\n`, { flag: "wx" });
  writeFileSync(`${folder}/backup.json`, backup, { flag: "wx" });
});
