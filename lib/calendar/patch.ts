import { z } from "../base/schema";
import { DAY, MINUTE } from "../time/zones";
import { Details } from "./event";
import { reconciled } from "./people/attendees";
import { isAllDay } from "./timing";

/** Fields left out stay as they are. `timing` is that of the occurrence being changed. */
export const Patch = Details.partial().extend({ rules: z.array(z.string()).optional() });
export type Patch = z.infer<typeof Patch>;

/** Ten minutes before an all-day event is ten to midnight, so a reminder in minutes does not come along. */
export function withFittingReminders({ timing, reminders }: Details, patch: Patch): Patch {
  const turnsAllDay = patch.timing && isAllDay(patch.timing) && !isAllDay(timing);
  if (!turnsAllDay || patch.reminders || !reminders) return patch;
  return { ...patch, reminders: reminders.filter((minutes) => minutes >= DAY / MINUTE) };
}

/** Whoever stays on the list of attendees keeps their invitation and their answer. */
export const patched = <Part extends Details>(part: Part, patch: Patch): Part => ({
  ...part,
  ...withFittingReminders(part, patch),
  attendees: patch.attendees ? reconciled(patch.attendees, part.attendees) : part.attendees,
});
