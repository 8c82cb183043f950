import { z } from "../base/schema";

const Interval = z.object({ start: z.number(), end: z.number() });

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
  timezone: z.string().optional(),
  free: z.boolean().optional(),
  cancelled: z.boolean().optional(),
  /** The line that gives its time. */
  line: z.string().optional(),
  /** Its time as instants. With no end given, the two are the same. */
  span: Interval.optional(),
  /** The day or time that it had before a change. */
  was: Interval.optional(),
  /** The minutes by which a change moves it, where that gives no new time. */
  shift: z.number().optional(),
});
export type PageEvent = z.infer<typeof PageEvent>;

/** The arguments of `make_appointment`. */
export const bookingOf = ({ cancelled, line, span, was, shift, free, ...input }: PageEvent) => ({
  ...input,
  show_as: free === undefined ? undefined : free ? ("free" as const) : ("busy" as const),
});
