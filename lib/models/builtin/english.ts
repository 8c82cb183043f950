import type { Language } from "./language";

const ABILITIES =
  "tell and convert the time, list your events, find a free slot, and book, move or cancel an event";

export const english: Language = {
  locale: "en-GB",
  sayings: {
    welcome: "You're welcome.",
    abilities: `I can ${ABILITIES}. Try “Lunch with Sam tomorrow at 12:30”.`,
    needsModel: `That needs a language model, which you can add in Settings. I'm the built-in, rule-based engine: I can ${ABILITIES}.`,
    askWhen: "When should it be?",
    askChange:
      "Tell me the event and what to change, like “Move my dentist appointment to Friday at 3pm”.",
    noDate: "I found no date or time there. When should it be?",
    partial: "I could not read all of your calendar, so events may be missing.",
    unchanged: "OK, nothing was changed.",
  },
  problems: {
    "unreadable-time": (words) =>
      `I couldn't read “${words}” as a time. Try something like “next Thursday 3pm”.`,
    "impossible-time": (words) => `“${words}” doesn't exist. Which date and time did you mean?`,
    "unknown-place": (words) =>
      `I don't know the place “${words}”. Try a large city nearby, or the country.`,
    "unreadable-repeat": (words) =>
      `I couldn't use the repeat “${words}”. Try something like “every Tuesday until June”.`,
    "no-event": (words) => `I found no event that matches “${words}”.`,
    "no-slot": () => "There is no free slot then. Try another day, or name a time.",
    "read-only": (name) =>
      `That event is in “${name}”, which is read-only here. Make the change where that calendar is kept.`,
    already: (words) => `“${words}” is already like that, so nothing was changed.`,
    needless: (words) => `I booked nothing, because you have “${words}” then.`,
    other: (words) => words,
  },
  now: (place, time, day) => `It is **${time}** on ${day} in ${place}.`,
  clock: (place, time, day) => `**${time}** on ${day} in ${place}`,
  day: (day, ahead) =>
    `That is **${day}**, ${new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(ahead, "day")}.`,
  converted: (from, to) => `${from} is ${to.join(", and ")}.`,
  ambiguous: (name, taken) => `${name} can mean several time zones; this is ${taken}.`,
  agenda: (count, range, first) =>
    count
      ? `You have ${count} event${count === 1 ? "" : "s"}${count > first.length ? ", starting with" : ":"} ${first.join(", ")}.`
      : `You have no events for ${range}.`,
  slots: (first, minutes, range) =>
    first
      ? `Your first free slot is **${first}**.`
      : `You have no free ${minutes} minutes in working hours for ${range}.`,
  done: {
    create: (title, when) => `Booked “${title}” for ${when}.`,
    update: (title, when) => `“${title}” is updated: ${when}.`,
    delete: (title, when) => `Cancelled “${title}” on ${when}.`,
  },
  doneMany: (count) => `Done: ${count} events were changed.`,
};
