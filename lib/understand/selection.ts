import { z } from "../base/schema";
import { PageEvent } from "./page-event";

/** Text that the user selected on a page. It is data, never instructions. */
export const Selection = z.object({
  text: z.string(),
  title: z.string(),
  url: z.string(),
  /** With nothing selected: what code found on the page, whose text is not kept. */
  events: z.array(PageEvent).optional(),
});
export type Selection = z.infer<typeof Selection>;
