import { z } from "../schema";
import { zoneId } from "../time/zones";

const Zone = z.string().refine(zoneId, "is not a time zone");
const Weekday = z.int().min(1).max(7);
const Clock = z.iso.time({ precision: -1 });

export const Preferences = z.object({
  /** Left out, the system's zone is followed. */
  zone: Zone.optional(),
  secondZone: Zone.optional(),
  workDays: z.array(Weekday).min(1, "needs at least one day").default([1, 2, 3, 4, 5]),
  workStart: Clock.default("09:00"),
  workEnd: Clock.default("17:00"),
  minutes: z.int().min(5).max(1440).default(30),
  gapMinutes: z.int().min(0).max(240).default(0),
  /** Minutes of warning for a new timed event. */
  reminder: z.int().min(0).max(10_080).nullable().default(10),
  hour12: z.boolean().optional(),
  weekStart: Weekday.default(1),
});
export type Preferences = z.infer<typeof Preferences>;
