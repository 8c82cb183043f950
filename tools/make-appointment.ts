import { eventLine } from "../lib/agent/prompt";
import { defineTool, type Parsed, type ToolContext } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { creating } from "../lib/calendar/change";
import { VIDEO_WANTED } from "../lib/calendar/links";
import { readSpokenAttendees } from "../lib/calendar/people/attendees";
import { checkLunar, datesOn, repeating, splitSkipped } from "../lib/calendar/recurrence/repeat";
import { remindersOf } from "../lib/calendar/reminders";
import { intervalOf, isAllDay } from "../lib/calendar/timing";
import { titleOf } from "../lib/calendar/views/words";
import { findEvents } from "../lib/scheduling/finding/find-event";
import { alternativesIn, isFree, offerNote } from "../lib/scheduling/offers";
import { busyTimesOf, withAddresses, zonesOfPeople } from "../lib/scheduling/people";
import { asksForSlot, resolveTiming } from "../lib/scheduling/resolve-timing";
import { isLunar } from "../lib/time/holidays";
import { takesAnHour, typicalHourOf } from "../lib/time/typical-hours";
import { DAY, type Interval } from "../lib/time/zones";

/** A birthday party does not come round again. */
const YEARLY =
  /^(?!reminder|提醒)(?:.*\b)?(?:birthday|bday|anniversary)$|^(?!提醒).*(?:生日|纪念日)$/i;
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
  reminders: z.array(z.number()).optional().describe("Several, in minutes"),
  video: z.enum(["yes"]).optional().describe("Make a video link"),
  show_as: z.enum(["busy", "free"]).optional(),
  unless: z.string().optional().describe('For "if I have not…": the event that makes it needless'),
};
type Input = Parsed<typeof parameters>;

function eventFor(
  { title, repeat, ...input }: Input & { busy?: Interval[] },
  context: ToolContext,
) {
  const { people, notes } = withAddresses(readSpokenAttendees(input.with), context);
  const isReminder = REMINDER.test(title);
  const needsHour = !isReminder && (people.length > 0 || takesAnHour(title));
  const typicalHour = isReminder ? undefined : typicalHourOf(title);
  const resolved = resolveTiming(
    {
      ...input,
      zones: zonesOfPeople(people, context),
      needsHour,
      typicalHour,
      defaultMinutes: isReminder ? 0 : undefined,
    },
    context,
  );
  const lunar = isLunar(input.start);
  const [rule, ...exceptions] = splitSkipped(repeat);
  const { timing, rules } = repeating(
    rule ?? (isAllDay(resolved.timing) && YEARLY.test(title) && !lunar ? "yearly" : "never"),
    resolved.timing,
    context,
  );
  if (lunar) checkLunar(rules);
  const defaultReminder = isAllDay(timing) ? null : isReminder ? 0 : context.preferences.reminder;
  const marks = isReminder || (isAllDay(timing) && MARKER.test(title));
  const change = creating(
    {
      title: titleOf({ title }),
      timing,
      rules: rules.length ? rules : undefined,
      skipped: exceptions.length ? datesOn(exceptions.join(" and "), timing, context) : undefined,
      attendees: people.length ? people : undefined,
      location: input.place,
      notes: input.notes,
      url: context.sourceUrl,
      video: input.video && VIDEO_WANTED,
      free: (input.show_as ? input.show_as === "free" : marks) || undefined,
      reminders: remindersOf(input) ?? (defaultReminder === null ? undefined : [defaultReminder]),
    },
    context.calendarList.defaultId,
  );
  return { change, notes: [...resolved.notes, ...notes], timing, people };
}

const SEARCHED = 14 * DAY;

/** The first slot in which the guests are free too, as far as an account can tell. */
async function inSharedSlot(input: Input, own: ReturnType<typeof eventFor>, context: ToolContext) {
  const { start } = intervalOf(own.timing, context.zone);
  const { busy, unseen } = await busyTimesOf(own.people, { start, end: start + SEARCHED }, context);
  const { change, notes } = busy.length ? eventFor({ ...input, busy }, context) : own;
  const expected = unseen.length && context.calendarList.calendars.some(({ url }) => url);
  return {
    change,
    notes: expected ? [...notes, { kind: "unseen" as const, names: unseen }] : notes,
    foundSlot: true,
  };
}

export const makeAppointment = defineTool({
  name: "make_appointment",
  description: "Book a new event.",
  parameters,
  async propose(input, context) {
    const found = input.unless ? findEvents(input.unless, context) : undefined;
    const [existing] = found?.unsure ? [] : (found?.matches ?? []);
    if (existing)
      throw new Problem(
        `Not booked, as the user asked: there is ${eventLine(existing, context.zone)}. Tell the user.`,
        "needless",
        existing.title,
      );
    const starts = alternativesIn(input.start, context);
    const events = starts.map((start) => ({ start, ...eventFor({ ...input, start }, context) }));
    const [only, another] = events;
    if (only && !another) {
      const { change, notes } = only;
      return {
        items: [
          asksForSlot(input.start) ? await inSharedSlot(input, only, context) : { change, notes },
        ],
      };
    }
    const best = events.find(({ timing }) => isFree(timing, context)) ?? events[0];
    const items = events.map((event) => ({
      change: event.change,
      notes: [...event.notes, offerNote(event.start, event.timing, context)],
      chosen: event === best,
    }));
    return { items, pick: true };
  },
});
