import type { Calendar } from "../calendar/calendar";
import type { CalendarContext } from "../calendar/context";
import type { Attendee } from "../calendar/event";
import { nameOfAttendee } from "../calendar/people/attendees";
import { isSelf } from "../calendar/people/self";
import { holdsWords, wordsIn } from "../calendar/search";
import type { Interval } from "../time/zones";
import type { Note } from "./note";

const MAX_NAMESAKES = 6;

export const isMailAddress = (address = "") =>
  /^[^\s@<>,;:"]+@[^\s@<>,;:"]+\.[^\s@<>,;:"]+$/.test(address);

function* everyoneIn(calendar: Calendar) {
  for (const { uid, attendees, organizer } of calendar.events())
    for (const person of organizer ? [organizer, ...(attendees ?? [])] : (attendees ?? []))
      if (person.address) yield { uid, person };
}

/** The people of earlier events whom a name may mean, each with an address. */
export function namesakesOf(name: string, context: CalendarContext) {
  const words = wordsIn(name);
  const fits = new Map<string, boolean>();
  const found = new Map<string, { name?: string; address: string }>();
  for (const { uid, person } of words.length ? everyoneIn(context.calendar) : []) {
    const { name: known = "", address = "" } = person;
    // With no name stored, "bob.lee@" still is Bob.
    const text = known || (address.split("@")[0] ?? "");
    if (!fits.has(text)) fits.set(text, holdsWords(text, words));
    if (fits.get(text) && isMailAddress(address) && !isSelf(person, uid, context))
      found.set(address.toLowerCase(), {
        name: known || found.get(address.toLowerCase())?.name,
        address,
      });
  }
  return [...found.values()];
}

/** People as they were named, with the address of each whom the calendar knows. Of namesakes, the user is asked. */
export function withAddresses(named: Attendee[], context: CalendarContext) {
  const notes: Note[] = [];
  const people = named.map((person) => {
    const { name = "", address } = person;
    const options = address ? [] : namesakesOf(name, context);
    if (options.length > 1)
      notes.push({ kind: "namesakes", name, options: options.slice(0, MAX_NAMESAKES) });
    return options.length === 1 ? { name, address: options[0]?.address } : person;
  });
  return { people, notes };
}

/** When these people are busy, and the names of those whose time could and could not be seen. */
export async function busyTimesOf(people: Attendee[], range: Interval, context: CalendarContext) {
  const addresses = people.flatMap(({ address }) => address ?? []);
  const found =
    (addresses.length && (await context.busyOf?.(addresses, range))) ||
    new Map<string, Interval[]>();
  const names = (seen: boolean) =>
    people.filter(({ address = "" }) => found.has(address) === seen).map(nameOfAttendee);
  return { busy: [...found.values()].flat(), seen: names(true), unseen: names(false) };
}

/** The zones that the user has given for these people. */
export const zonesOfPeople = (people: Attendee[], { preferences }: CalendarContext) =>
  (preferences.people ?? [])
    .filter(({ name }) =>
      people.some((person) => {
        const known = nameOfAttendee(person);
        return holdsWords(known, wordsIn(name)) || holdsWords(name, wordsIn(known));
      }),
    )
    .map(({ zone }) => zone);
