import { z } from "../base/schema";

/** An event that a page holds. Its times are text that `make_appointment` can read. */
export const PageEvent = z.object({
  title: z.string(),
  start: z.string(),
  end: z.string().optional(),
  minutes: z.number().optional(),
  place: z.string().optional(),
  with: z.string().optional(),
  notes: z.string().optional(),
  repeat: z.string().optional(),
  cancelled: z.boolean().optional(),
});
export type PageEvent = z.infer<typeof PageEvent>;
