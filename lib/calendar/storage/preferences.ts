import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { DEFAULT_PREFERENCES as defaults } from "./default-preferences";
import { Clock, Person, Reserved, Weekday, Zone } from "./memory";

export const Preferences = z.object({
  /** Left out, the system's zone is followed. */
  zone: Zone.optional(),
  secondZone: Zone.optional(),
  workDays: z.array(Weekday).min(1, t`needs at least one day`).default(defaults.workDays),
  workStart: Clock.default(defaults.workStart),
  workEnd: Clock.default(defaults.workEnd),
  minutes: z.int().min(5).max(1440).default(defaults.minutes),
  gapMinutes: z.int().min(0).max(240).default(defaults.gapMinutes),
  people: z.array(Person).optional(),
  reserved: z.array(Reserved).optional(),
  /** Minutes of warning for a new timed event. */
  reminder: z.int().min(0).max(10_080).nullable().default(defaults.reminder),
  /** The user's own, besides those that an account gives. */
  addresses: z.array(z.email({ error: () => t`is not an e-mail address` })).optional(),
  hour12: z.boolean().optional(),
  weekStart: Weekday.default(defaults.weekStart),
});
export type Preferences = z.infer<typeof Preferences>;
