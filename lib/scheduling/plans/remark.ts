import { z } from "../../base/schema";
import { Neighbour } from "../warnings";

/** What a plan says besides its changes. */
export const Remark = z.discriminatedUnion("kind", [
  /** Work that did not fit, and each `when` with which it would: `by` a later day, or else with longer days. */
  z.object({
    kind: z.literal("short"),
    minutes: z.number(),
    ways: z.array(z.object({ when: z.string(), by: z.number().optional() })).optional(),
  }),
  /** There were only so many free times to offer. */
  z.object({ kind: z.literal("fewer"), count: z.int() }),
  /** Sessions that come round are placed only until then. */
  z.object({ kind: z.literal("until"), end: z.number() }),
  /** An event that was not moved. For one of someone else's, `late` is by how many minutes the user is. */
  z.object({
    kind: z.literal("stays"),
    event: Neighbour,
    why: z.enum(["theirs", "read-only", "no-room", "all-day"]),
    organizer: z.string().optional(),
    late: z.number().optional(),
  }),
]);
export type Remark = z.infer<typeof Remark>;
