import { Problem } from "../../base/problem";
import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { placeArgument } from "../../time/arguments";
import type { CalendarContext } from "../context";
import { type Occurrence, Timing } from "../event";
import type { Patch } from "../patch";
import { readAttendees } from "../people/attendees";
import { repeating } from "../recurrence/repeat";
import { timingOf } from "../timing";
import { type Draft, draftOf } from "./draft";

const Local = z.iso.datetime({ local: true, precision: -1, error: t`needs a date and a time` });

export const DraftInput = z.object({
  title: z.string().trim().min(1, t`is empty`).max(1000),
  allDay: z.boolean(),
  start: Local,
  end: Local,
  zone: z.string(),
  repeat: z.string().max(500),
  people: z.string(),
  location: z.string(),
  notes: z.string(),
  free: z.boolean(),
  tentative: z.boolean().optional(),
  reminder: z.int().nullable(),
}) satisfies z.ZodType<Draft>;

function timingIn(draft: Draft, context: CalendarContext): Timing {
  const [start, end] = [
    Temporal.PlainDateTime.from(draft.start),
    Temporal.PlainDateTime.from(draft.end),
  ];
  const days = start.toPlainDate().until(end.toPlainDate()).days + 1;
  if (draft.allDay ? days < 1 : draft.end < draft.start)
    throw new Problem(t`The end is before the start.`);
  const { zone } = placeArgument(draft.zone.trim() || context.zone, context);
  const instant = (time: Temporal.PlainDateTime) => time.toZonedDateTime(zone).epochMilliseconds;
  const timing = draft.allDay
    ? { start: draft.start.slice(0, 10), days }
    : timingOf({ start: instant(start), end: instant(end) }, zone);
  if (!Timing.safeParse(timing).success)
    throw new Problem(t`An event cannot last more than a century.`);
  return timing;
}

/** Only what differs from `shown`, so that an edit leaves every other field alone. */
export function patchOf(
  draft: Draft,
  shown: Occurrence | undefined,
  context: CalendarContext,
): Patch {
  const old = shown && draftOf(shown, context.zone);
  const changed = (...fields: (keyof Draft)[]) =>
    fields.some((field) => draft[field] !== old?.[field]);
  const patch: Patch = {};
  for (const field of ["title", "location", "notes"] as const)
    if (changed(field)) patch[field] = draft[field];
  if (changed("free")) patch.free = draft.free;
  if (changed("tentative")) patch.tentative = draft.tentative;
  if (changed("people")) patch.attendees = readAttendees(draft.people);
  // The form shows the first reminder, and the others stay.
  const others = changed("allDay") ? [] : (shown?.reminders?.slice(1) ?? []);
  if (changed("reminder", "allDay"))
    patch.reminders = draft.reminder === null ? [] : [...new Set([draft.reminder, ...others])];
  if (changed("allDay", "start", "end", "zone")) patch.timing = timingIn(draft, context);
  // The form shows a UTC or floating event in the home zone, which a new length must not move it to.
  if (shown && patch.timing && !changed("allDay", "start", "zone"))
    patch.timing = { ...shown.timing, days: patch.timing.days, seconds: patch.timing.seconds };
  if (!changed("repeat")) return patch;
  return {
    ...patch,
    ...repeating(
      draft.repeat || "never",
      patch.timing ?? shown?.timing ?? timingIn(draft, context),
      context,
    ),
  };
}
