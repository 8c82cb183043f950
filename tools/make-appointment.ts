import { grounded, strangersIn } from "../lib/agent/grounding";
import { defineTool } from "../lib/agent/tool";
import { creating } from "../lib/calendar/change";
import { splitPeople } from "../lib/calendar/draft-patch";
import { asksForSlot, place } from "../lib/calendar/placing";
import { repeating } from "../lib/calendar/repeat";
import { isAllDay } from "../lib/calendar/timing";
import { z } from "../lib/schema";

/** On a day with no time, these want an hour; anything else takes the whole day. */
const TAKES_AN_HOUR =
  /\b(?:meeting|call|chat|catch[- ]?up|appointment|interview|sync)\b|会议|开会|电话|面试|见面/i;
/** These mark a day or a moment without keeping the user busy. */
const REMINDER = /^(?:reminder|提醒)\b|^提醒/i;
const MARKER = /\b(?:birthday|anniversary|deadline|due)\b|生日|纪念日|截止/i;

export const makeAppointment = defineTool({
  name: "make_appointment",
  description: "Book a new event.",
  parameters: {
    title: z.string(),
    start: z
      .string()
      .describe(
        'Day and time as the user said them: "next Friday 3pm", or "first free slot on Friday"',
      ),
    end: z.string().optional(),
    minutes: z.number().optional().describe("Length"),
    timezone: z.string().optional().describe("Only if the user names one"),
    with: z.string().optional().describe("People"),
    place: z.string().optional(),
    notes: z.string().optional(),
    repeat: z.string().optional().describe('"every Monday until June"'),
    reminder_minutes: z.number().optional(),
  },
  propose({ title, repeat, reminder_minutes, ...input }, scene) {
    const people = splitPeople(input.with ?? "");
    const isReminder = REMINDER.test(title);
    const needsHour = people.length > 0 || TAKES_AN_HOUR.test(title);
    const placing = place(
      { ...input, needsHour: needsHour && !isReminder, usualMinutes: isReminder ? 0 : undefined },
      scene,
    );
    const { timing, rules } = repeating(repeat ?? "never", placing.timing, scene);
    const usualReminder = isAllDay(timing) ? null : isReminder ? 0 : scene.preferences.reminder;
    const reminder = reminder_minutes ?? usualReminder;
    const change = creating({
      title: title.trim() || "(No title)",
      timing,
      rules: rules.length ? rules : undefined,
      people: people.length ? people : undefined,
      location: input.place,
      notes: input.notes,
      url: scene.source || undefined,
      free: isReminder || (isAllDay(timing) && MARKER.test(title)) || undefined,
      reminders: reminder === null ? undefined : [reminder],
    });
    const notes = grounded(placing.notes, timing, asksForSlot(input.start), scene);
    return { items: [{ change, notes: [...notes, ...strangersIn(people, scene)] }] };
  },
});
