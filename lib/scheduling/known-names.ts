import { peopleOf } from "../calendar/attendees";
import type { CalendarContext } from "../calendar/context";
import { wordsIn } from "../calendar/search";
import { subjectOf } from "./find-event";

/** The first names of the people in the calendar that a text holds, and the longest title that it does. */
export function knownIn(text: string, { calendar }: CalendarContext) {
  const said = new Set(wordsIn(text));
  const run = ` ${wordsIn(text).join(" ")} `;
  const people = new Set<string>();
  const titles = new Set<string>();
  for (const event of calendar.events()) {
    titles.add(event.title);
    for (const person of peopleOf(event)) people.add(person);
  }
  return {
    people: [...people]
      .map((person) => person.split(" ")[0] ?? "")
      .filter((name) => name.length > 2 && said.has(wordsIn(name)[0] ?? "")),
    title: [...titles]
      .filter((title) => subjectOf(title).length && run.includes(` ${wordsIn(title).join(" ")} `))
      .sort((a, b) => b.length - a.length)[0],
  };
}
