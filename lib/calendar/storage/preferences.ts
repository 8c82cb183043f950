import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { zoneId } from "../../time/zones";
import { USUAL_PREFERENCES as usual } from "./default-preferences";

const Zone = z.string().refine(zoneId, t`is not a time zone`);
const Weekday = z.int().min(1).max(7);
const Clock = z.iso.time({ precision: -1 });

export const Preferences = z.object({
  /** Left out, the system's zone is followed. */
  zone: Zone.optional(),
  secondZone: Zone.optional(),
  workDays: z.array(Weekday).min(1, t`needs at least one day`).default(usual.workDays),
  workStart: Clock.default(usual.workStart),
  workEnd: Clock.default(usual.workEnd),
  minutes: z.int().min(5).max(1440).default(usual.minutes),
  gapMinutes: z.int().min(0).max(240).default(usual.gapMinutes),
  /** Minutes of warning for a new timed event. */
  reminder: z.int().min(0).max(10_080).nullable().default(usual.reminder),
  hour12: z.boolean().optional(),
  weekStart: Weekday.default(usual.weekStart),
});
export type Preferences = z.infer<typeof Preferences>;
