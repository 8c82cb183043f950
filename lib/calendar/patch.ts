import { z } from "../base/schema";
import { reconciled } from "./attendees";
import { Details } from "./event";

/** Fields left out stay as they are. `timing` is that of the occurrence being changed. */
export const Patch = Details.partial().extend({ rules: z.array(z.string()).optional() });
export type Patch = z.infer<typeof Patch>;

/** Whoever stays on the list of attendees keeps their invitation and their answer. */
export const patched = <Part extends Details>(part: Part, patch: Patch): Part => ({
  ...part,
  ...patch,
  attendees: patch.attendees ? reconciled(patch.attendees, part.attendees) : part.attendees,
});
