import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf } from "../../lib/calendar/editing/draft";
import { createEditor } from "../../lib/calendar/editing/editor";
import { readIcs } from "../../lib/calendar/ics/read";
import { writeIcs } from "../../lib/calendar/ics/write";
import { printAttendees, readAttendees } from "../../lib/calendar/people/attendees";
import { occurrenceAt } from "../../lib/calendar/recurrence/series";
import { ics, vevent } from "../fakes/ics";
import { world } from "../fakes/world";

const LONG = `${"a.long.name.".repeat(30)}x@example.org`;
const MEETING = ics(
  vevent(
    "UID:a",
    "SUMMARY:Review",
    "DTSTART:20270120T090000Z",
    "DTEND:20270120T100000Z",
    "STATUS:TENTATIVE",
    "ORGANIZER;CN=Ana:mailto:ana@example.org",
    'ATTENDEE;CN="Smith, John";ROLE=OPT-PARTICIPANT;PARTSTAT=DECLINED;RSVP=TRUE:mailto:john@example.org',
    `ATTENDEE:mailto:${LONG}`,
  ),
);
const JOHN = {
  name: "Smith, John",
  address: "john@example.org",
  invited: true,
  role: "optional",
  answer: "declined",
  parameters: { rsvp: "TRUE" },
};
const throughFile = async (events) => (await readIcs(writeIcs(events, 0))).events;

test("attendees, the organiser and a tentative status are read and written back", async () => {
  const { events } = await readIcs(MEETING);
  for (const [event] of [events, await throughFile(events)])
    expect(event).toMatchObject({
      tentative: true,
      organizer: { name: "Ana", address: "ana@example.org" },
      attendees: [JOHN, { address: LONG, invited: true }],
    });
});

test("adding a person in the editor leaves the others as they were", async () => {
  const user = world();
  const [event] = (await readIcs(MEETING)).events;
  await user.workspace.commit([{ uid: event.uid, after: event }]);
  const draft = draftOf(occurrenceAt(event, undefined, "UTC"), "UTC");
  await createEditor(user.workspace).edit({
    event: { uid: event.uid, revision: event.revision },
    draft: { ...draft, people: `${draft.people}, Sam` },
  });
  const [{ attendees }] = await throughFile(await user.events());
  expect(attendees).toEqual([JOHN, { address: LONG, invited: true }, { name: "Sam" }]);
});

const name = fc
  .string({ unit: fc.constantFrom(...'ab李 ,;:"<>@^、', "\\n"), minLength: 1 })
  .filter((text) => text.trim() === text);
const person = fc.record(
  { name, address: fc.constantFrom("a@example.org", "b+c@example.org") },
  { requiredKeys: ["name"] },
);

test("any name survives the editor's field", () =>
  fc.assert(
    fc.property(fc.array(person, { maxLength: 3 }), (people) => {
      expect(readAttendees(printAttendees(people))).toEqual(people);
    }),
  ));

test("any name survives a file, and starts no line of its own", async () => {
  const [event] = (await readIcs(MEETING)).events;
  await fc.assert(
    fc.asyncProperty(name, async (text) => {
      const attendees = [
        { name: `${text}\nATTENDEE:x`, address: "a@example.org", invited: true },
        { name: text },
      ];
      expect((await throughFile([{ ...event, attendees }]))[0].attendees).toEqual(attendees);
    }),
  );
});
