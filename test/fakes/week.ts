// A small calendar around the tests' Thursday.
import { readIcs } from "../../lib/calendar/ics/read";
import { call } from "./endpoint";
import { ics, vevent } from "./ics";
import { scripted, world } from "./world";

const event = (title, start, length, ...more) =>
  vevent(
    `UID:${title}`,
    `SUMMARY:${title}`,
    `DTSTART;TZID=Europe/Berlin:2027${start}00`,
    `DURATION:PT${length}`,
    ...more,
  );
const CALENDAR = ics(
  event("Coffee", "0105T0900", "30M", "ATTENDEE;CN=Mira:mailto:mira@example.com"),
  event("Standup", "0111T0900", "15M", "RRULE:FREQ=WEEKLY;BYDAY=MO,FR;COUNT=6"),
  event("Dentist", "0115T1400", "1H", "LOCATION:Elm Street"),
  event("Workshop", "0115T1430", "2H", "ATTENDEE;CN=Ola:mailto:ola@example.com"),
  event("Flight to Oslo", "0120T1000", "2H"),
  event("产品周会", "0119T1000", "1H"),
);

export async function having(options = {}) {
  const user = world(options);
  const { events } = await readIcs(CALENDAR);
  await (await user.workspace.store()).commit(events.map((after) => ({ uid: after.uid, after })));
  return user;
}
export const use = async (name, input, options = {}) =>
  (await having({ model: scripted(call(name, input)), ...options })).say("Please");
