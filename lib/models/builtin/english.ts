import type { Language } from "./language";

const ABILITIES =
  "tell and convert the time, list your events, find a free slot, book, move or cancel an event, and plan time for work";

const events = (count: number) => `${count} event${count === 1 ? "" : "s"}`;

export const english: Language = {
  locale: "en-GB",
  sayings: {
    welcome: "You're welcome.",
    abilities: `I can ${ABILITIES}. Try “Lunch with Sam tomorrow at 12:30”.`,
    needsModel: `That needs a language model, which you can add in Settings. I'm the built-in engine: I can ${ABILITIES}.`,
    askWhen: "When should it be?",
    askDay: "Which day is it on?",
    askTime: "What time should it be?",
    askTitle: "What should I call it?",
    askEvent: "Which event do you mean?",
    askChange: "What should change? Give me a new time, length, name or place.",
    askSwap: "Which two events should trade times?",
    askLength: "How long should it take?",
    askLate: "By how much are you late?",
    askCleared: "Which day or hours should I clear?",
    askTaken: "Which of the times did they take?",
    askMemory:
      "I can remember where someone is, hours to keep free, and a gap between meetings. Try “No meetings before 10”.",
    forget: "Settings lists all that I remember, and you can remove any of it there.",
    remembered: "I'll keep to that whenever I look for a time.",
    nothingToMove: "There is nothing to move then.",
    nothingMoved: "I could not move anything.",
    noRoom: "There is no free time for it then.",
    held: "The times are held. Tell me which one they take.",
    unsure: "I'm not sure that I understood. Did you mean this?",
    condition: "I can't check “{}”, so I changed nothing. Shall I go ahead anyway?",
    unreadLength: "I couldn't read “{}” as a length of time. Try “45 minutes” or “2 days”.",
    pressConfirm: "To go ahead, press Confirm or type “yes”.",
    pressDecline: "The card still waits. To drop it, press Decline or type “no”.",
    pressUndo: "To take a change back, press Undo on its receipt or type “undo”.",
    nothingWaits: "Nothing is waiting to be confirmed.",
    noDate: "I found no date or time there. When should it be?",
    nothingToSchedule: "I found nothing to schedule there.",
    availability: "That asks when you are free. Copy the reply, or click a time to book it.",
    notStored:
      "This changes an event that I can't find in your calendar, so here it is as a new one.",
    nothingStored:
      "This is news of an event that I can't find in your calendar, so there is nothing to change.",
    whichStored: "This is news of an event, but I'm not sure which. Is it this one?",
    noNewTime: "This says that an event has changed, but I found no new time or place.",
    cardFull: "One card holds 100 events. The rest are under “Left out”.",
    needsEyes:
      "Reading a picture needs a model that accepts images, which you can add in Settings. Or paste its text.",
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
    "unreadable-hours": (words) =>
      `I couldn't read “${words}” as hours of each week. Try “12 to 1” or “Fridays before 10”.`,
    "bad-length": (range) => `That length is out of range: it must be ${range} minutes.`,
    "no-change": () => "That names nothing to change. Give me a new time, length, name or place.",
    "bad-call": () => "That step was not valid, so nothing was done. Unfold it to see why.",
    "no-invitation": (title) => `“${title}” is no invitation to you, so there is nobody to answer.`,
    "no-hold": () => "No times are held for them.",
    "which-hold": (words) => `“${words}” is not just one of the held times. Which did they take?`,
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
  ahead: (place, length, later, other = "you") =>
    `${place} is ${length} ${later ? "ahead of" : "behind"} ${other}.`,
  agenda: (count, range) =>
    `You have ${count ? `**${events(count)}**` : "no events"} for ${range}.`,
  answers: {
    when: ({ title, when, count }) =>
      `${count > 1 ? `The first of ${count}, ` : ""}“${title}”${count > 1 ? "," : ""} is on **${when}**.`,
    end: ({ title, end }) => `“${title}” ends at **${end}**.`,
    where: ({ title, place }) =>
      place ? `“${title}” is at **${place}**.` : `“${title}” has no place saved.`,
    who: ({ title, people, count }) =>
      people
        ? `${count > 1 ? `These ${events(count)} are` : `“${title}” is`} with **${people}**.`
        : `“${title}” has no people saved.`,
    length: ({ title, length }) => `“${title}” lasts **${length}**.`,
    until: ({ title, length }) => `“${title}” starts in **${length}**.`,
    last: ({ title, when }) => `The last was “${title}”, on **${when}**.`,
    count: ({ count, range }) => `You have **${events(count)}** for ${range}.`,
    hours: ({ count, length, range }) =>
      `You have **${length}** booked for ${range}, in ${events(count)}.`,
    clashes: ({ count, title, other, day, range }) =>
      count
        ? `Yes: “${title}” overlaps “${other}” on **${day}**${count > 2 ? ", and there are more" : ""}.`
        : `Nothing clashes for ${range}.`,
    busiest: ({ day, length, count }) =>
      `Your busiest day is **${day}**, with ${length} in ${events(count)}.`,
    quietest: ({ day, length, count }) =>
      `Your quietest day is **${day}**, with ${count ? `${length} in ${events(count)}` : "nothing booked"}.`,
    free: ({ count, title, range }) =>
      count
        ? `You are **not free** on ${range}: you have “${title}”.`
        : `Yes, you are **free** on ${range}.`,
  },
  none: (search, range) =>
    search
      ? `I found no event that matches “${search}” for ${range}.`
      : `You have no events for ${range}.`,
  leftOut: (words) => `I left out “${words.join("”, “")}”.`,
  verbs: {
    plan: "Plan time for",
    replan: "Move everything out of",
    "replan.late": "Push today back",
    hold: "Offer times",
    "hold.take": "Book the held time",
    "hold.free": "Free the held times",
    remember: "Remember",
    book: "Book",
    change: "Change",
    cancel: "Cancel",
    swap: "Swap",
    "rsvp.yes": "Accept",
    "rsvp.no": "Decline",
    "rsvp.maybe": "Say maybe to",
    free: "Find free time",
    agenda: "Look up",
    time: "Tell the time",
    convert: "Convert",
  },
  labels: {
    count: "× {}",
    each: "in blocks of {}",
    end: "until {}",
    length: "for {}",
    later: "{} later",
    earlier: "{} earlier",
    longer: "{} longer",
    shorter: "{} shorter",
    name: "called “{}”",
    who: "with {}",
    without: "without {}",
    place: "at {}",
    except: "except {}",
    remind: "reminder {} before",
    clear: "remove {}",
    slot: "in the first free slot",
  },
  slots: (first, minutes, range) =>
    first
      ? `Your first free slot is **${first}**.`
      : `You have no free ${minutes} minutes in working hours for ${range}.`,
  taken: (count) => `You have **${events(count)}** then. `,
  crowded: (day, count) => ` **${day}** has the most events: ${count}.`,
  unseen: (people) => ` I could not see the calendar of ${people}.`,
  replies: {
    accepted: " (accepted)",
    declined: " (declined)",
    tentative: " (maybe)",
    pending: " (no answer yet)",
  },
  done: {
    create: (title, when) => `Booked “${title}” for ${when}.`,
    update: (title, when) => `“${title}” is updated: ${when}.`,
    delete: (title, when) => `Cancelled “${title}” on ${when}.`,
  },
  reaches: {
    new: " It repeats.",
    this: "",
    following: " The same goes for its later dates.",
    all: " The same goes for the whole series.",
  },
  doneMany: (count) => `Done, for all ${count} events.`,
};
