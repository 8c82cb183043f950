import { z } from "../base/schema";
import { KINDS, ROLES, SECTIONS } from "./messages/labels";
import { PageEvent } from "./page-event";

/** A date of the text that is not proposed. */
export const LeftOut = z.object({
  words: z.string(),
  line: z.string(),
  /** "full" is for an event that the card had no room for. */
  reason: z.enum([...ROLES, "full"]),
  /** What a click would add. */
  event: PageEvent.optional(),
});
export type LeftOut = z.infer<typeof LeftOut>;

/** What the user chose on a page, pasted or dropped. It is data, never instructions. */
export const Selection = z.object({
  /** Empty for a whole page, whose text is not kept. */
  text: z.string(),
  title: z.string(),
  url: z.string(),
  /** A data URL. */
  image: z.string().optional(),
  // The rest is what code made of it.
  kind: z.enum(KINDS).optional(),
  events: z.array(PageEvent).optional(),
  leftOut: z.array(LeftOut).optional(),
  /** How many more dates it has than `leftOut` holds. */
  more: z.int().optional(),
  /** For a request for availability: the arguments of `find_free_slots`. */
  asks: z
    .object({
      when: z.string().optional(),
      until: z.string().optional(),
      minutes: z.number().optional(),
      places: z.string().optional(),
    })
    .optional(),
  /** Who asks. */
  sender: z.string().optional(),
  /** Where each section starts in the text. */
  sections: z.array(z.object({ section: z.enum(SECTIONS), from: z.int() })).optional(),
});
export type Selection = z.infer<typeof Selection>;
