import { eventLine } from "../lib/agent/prompt";
import { defineTool, type Parsed, type Scene } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { creating } from "../lib/calendar/change";
import { splitPeople } from "../lib/calendar/editing/draft-patch";
import { repeating } from "../lib/calendar/recurrence/repeat";
import { isAllDay } from "../lib/calendar/timing";
import { titleOf } from "../lib/calendar/views/words";
import { findTarget } from "../lib/scheduling/find-event";
import { alternativesIn, isFree, offerNote } from "../lib/scheduling/offers";
import { asksForSlot, place } from "../lib/scheduling/resolve-timing";
import { usualHourOf } from "../lib/time/guesses";

/** On a day with no time, these want an hour; anything else takes the whole day. */
const TAKES_AN_HOUR =
  /\b(?:meeting|call|chat|catch[- ]?up|appointment|interview|sync)\b|会议|开会|电话|面试|见面/i;
/** These mark a day or a moment without keeping the user busy. */
const REMINDER = /^(?:reminder|提醒)\b|^提醒/i;
const MARKER = /\b(?:birthday|anniversary|deadline|due)\b|生日|纪念日|截止/i;

const parameters = {
  title: z.string(),
  start: z.string().describe('Day and time, in words or ISO. Or "first free slot" and a day'),
  end: z.string().optional(),
  minutes: z.number().optional().describe("Length"),
  timezone: z.string().optional().describe("Only if the user names one"),
  with: z.string().optional().describe("People"),
  place: z.string().optional(),
  notes: z.string().optional(),
  repeat: z.string().optional().describe("As the user said it"),
  reminder_minutes: z.number().optional(),
  unless: z.string().optional().describe('For "if I have not…": the event that makes it needless'),
};
type Input = Parsed<typeof parameters>;

function eventFor({ title, repeat, reminder_minutes, ...input }: Input, scene: Scene) {
  const people = splitPeople(input.with ?? "");
  const isReminder = REMINDER.test(title);
  const needsHour = !isReminder && (people.length > 0 || TAKES_AN_HOUR.test(title));
  const usualHour = isReminder ? undefined : usualHourOf(title);
  const placing = place(
    { ...input, needsHour, usualHour, usualMinutes: isReminder ? 0 : undefined },
    scene,
  );
  const { timing, rules } = repeating(repeat ?? "never", placing.timing, scene);
  const usualReminder = isAllDay(timing) ? null : isReminder ? 0 : scene.preferences.reminder;
  const reminder = reminder_minutes ?? usualReminder;
  const change = creating(
    {
      title: titleOf({ title }),
      timing,
      rules: rules.length ? rules : undefined,
      people: people.length ? people : undefined,
      location: input.place,
      notes: input.notes,
      url: scene.sourceUrl,
      free: isReminder || (isAllDay(timing) && MARKER.test(title)) || undefined,
      reminders: reminder === null ? undefined : [reminder],
    },
    scene.shelf.usual,
  );
  return { change, notes: placing.notes, timing };
}

export const makeAppointment = defineTool({
  name: "make_appointment",
  description: "Book a new event.",
  parameters,
  propose(input, scene) {
    const [existing] = input.unless ? findTarget(input.unless, scene).matches : [];
    if (existing)
      throw new Problem(
        `Not booked, as the user asked: there is ${eventLine(existing, scene.zone)}. Tell the user.`,
        "needless",
        existing.title,
      );
    const starts = alternativesIn(input.start, scene);
    const events = starts.map((start) => ({ start, ...eventFor({ ...input, start }, scene) }));
    if (events.length === 1) {
      const foundSlot = asksForSlot(input.start);
      return { items: events.map(({ change, notes }) => ({ change, notes, foundSlot })) };
    }
    const best = events.find(({ timing }) => isFree(timing, scene)) ?? events[0];
    const items = events.map((event) => ({
      change: event.change,
      notes: [...event.notes, offerNote(event.start, event.timing, scene)],
      chosen: event === best,
    }));
    return { items, pick: true };
  },
});
