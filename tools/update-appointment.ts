import { eventLine } from "../lib/agent/prompt";
import { resolveTargets } from "../lib/agent/targets";
import { defineTool, type Parsed, type ToolContext } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { Scope } from "../lib/calendar/change";
import type { Attendee, Occurrence } from "../lib/calendar/event";
import { VIDEO_WANTED } from "../lib/calendar/links";
import type { Patch } from "../lib/calendar/patch";
import {
  isSameAddress,
  nameOfAttendee,
  readSpokenAttendees,
} from "../lib/calendar/people/attendees";
import { repeating } from "../lib/calendar/recurrence/repeat";
import { remindersOf } from "../lib/calendar/reminders";
import { holdsWords, wordsIn } from "../lib/calendar/search";
import { lengthOf } from "../lib/calendar/timing";
import { shifted } from "../lib/scheduling/moving";
import { withAddresses } from "../lib/scheduling/people";
import { resolveTiming } from "../lib/scheduling/resolve-timing";
import { placeArgument } from "../lib/time/arguments";
import { localIso } from "../lib/time/format";
import { typicalHourOf } from "../lib/time/typical-hours";
import { MINUTE } from "../lib/time/zones";

const parameters = {
  event: z.string().describe("The user's own words for it, whole. Or an id"),
  scope: Scope.optional().describe("Of a series, if the user says"),
  title: z.string().optional().describe("New title"),
  start: z.string().optional().describe("New day or time, in words or ISO"),
  shift_minutes: z.number().optional().describe("Move later by this much; negative for earlier"),
  end: z.string().optional(),
  minutes: z.number().optional().describe("New length"),
  extend_minutes: z.number().optional().describe("Negative to shorten"),
  timezone: z.string().optional(),
  with: z.string().optional().describe("People to add"),
  without: z.string().optional().describe("People to remove"),
  place: z.string().optional(),
  notes: z.string().optional(),
  repeat: z.string().optional(),
  video: z.enum(["yes"]).optional(),
  reminder_minutes: z.number().optional(),
  reminders: z.array(z.number()).optional().describe("Several, in minutes"),
  clear: z.array(z.enum(["place", "notes", "people", "reminders"])).optional(),
};
type Input = Parsed<typeof parameters>;

function newTime(input: Input, event: Occurrence, context: ToolContext) {
  const { start, shift_minutes, end, extend_minutes, timezone } = input;
  // A day on which the clocks change is not 1,440 minutes long.
  const length = event.allDay ? lengthOf(event.timing) : event.end - event.start;
  const minutes = extend_minutes ? length / MINUTE + extend_minutes : input.minutes;
  if (input.minutes && input.minutes !== minutes)
    throw new Problem("Give minutes or extend_minutes, not both.", "bad-call");
  if (start && shift_minutes)
    throw new Problem("Give start or shift_minutes, not both.", "bad-call");
  const moved = shift_minutes ? shifted(event, shift_minutes, context.zone) : event;
  if (!start && !end && minutes === undefined && !timezone)
    return shift_minutes ? { timing: moved.timing, notes: [] } : undefined;
  // With a zone alone, the clock time stays and the zone changes; with an end, the instant stays.
  const clock = timezone && (end || minutes) ? placeArgument(timezone, context).zone : context.zone;
  return resolveTiming(
    {
      start: start ?? localIso(moved.start, clock, moved.allDay),
      end,
      minutes,
      timezone,
      typicalHour: typicalHourOf(event.title),
    },
    context,
    moved,
  );
}

function newAttendees(
  input: Input,
  { attendees = [] }: Occurrence,
  joining: Attendee[],
): Attendee[] | undefined {
  if (input.clear?.includes("people")) return joining;
  if (!input.with && !input.without) return undefined;
  const isMeant = (known: Attendee, { name = "", address }: Attendee) =>
    address
      ? isSameAddress(address, known.address)
      : holdsWords(nameOfAttendee(known), wordsIn(name));
  const leaving = readSpokenAttendees(input.without);
  const kept = attendees.filter((known) => !leaving.some((named) => isMeant(known, named)));
  const isSame = (known: Attendee, named: Attendee) =>
    isMeant(known, named) ||
    Boolean(!known.address && named.name && isMeant(known, { name: named.name }));
  // Adding someone who is only named asks for them to be invited.
  const asked = kept.map((known) => {
    const { address } = joining.find((named) => named.address && isSame(known, named)) ?? {};
    return address && !known.invited ? { name: known.name, address, invited: true } : known;
  });
  return [...asked, ...joining.filter((named) => !kept.some((known) => isSame(known, named)))];
}

export const updateAppointment = defineTool({
  name: "update_appointment",
  description: "Move, rename or change an existing event. Give only what changes.",
  parameters,
  propose(input, context) {
    const { targets, pick } = resolveTargets(
      { ...input, start: input.repeat ? undefined : input.start },
      context,
    );
    const joining = withAddresses(readSpokenAttendees(input.with), context);
    const cleared = (field: string) => input.clear?.some((each) => each === field) || undefined;
    const items = targets.map(({ occurrence, target, corrects }) => {
      const resolved = newTime(input, occurrence, context);
      const fields: Patch = {
        title: input.title,
        timing: resolved?.timing,
        attendees: newAttendees(input, occurrence, joining.people),
        video: input.video && (occurrence.video ?? VIDEO_WANTED),
        location: input.place ?? (cleared("place") && ""),
        notes: input.notes ?? (cleared("notes") && ""),
        reminders: remindersOf(input) ?? (cleared("reminders") && []),
        ...(input.repeat &&
          repeating(
            input.repeat,
            resolved?.timing ?? occurrence.timing,
            context,
            occurrence.rules?.[0],
          )),
      };
      const patch = Object.fromEntries(
        Object.entries(fields).filter(([, value]) => value !== undefined),
      );
      if (!Object.keys(patch).length)
        throw new Problem(
          "Nothing to change. Give a new title, start, shift_minutes or other field.",
          "no-change",
        );
      if (
        targets.length === 1 &&
        // On a card, the same values can be meant for more of a series.
        (corrects === undefined || !input.scope) &&
        Object.entries(patch).every(
          ([field, value]) =>
            JSON.stringify(value) === JSON.stringify(occurrence[field as keyof Occurrence]),
        )
      )
        throw new Problem(
          `${eventLine(occurrence, context.zone)} is already so. Nothing was changed.`,
          "already",
          occurrence.title,
        );
      // One date cannot have a rule of its own, and dates that are past keep theirs.
      const scope = input.repeat && target.scope !== "all" ? "following" : target.scope;
      return {
        change: { op: "update" as const, ...target, scope, patch, splitUid: crypto.randomUUID() },
        notes: [...(resolved?.notes ?? []), ...joining.notes],
        corrects,
      };
    });
    return { items, pick };
  },
});
