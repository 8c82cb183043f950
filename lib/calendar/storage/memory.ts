import { z } from "../../base/schema";
import { t } from "../../base/translate";
import { zoneId } from "../../time/zones";

// What the user has asked to have remembered. It is part of the preferences.

export const Zone = z.string().refine(zoneId, t`is not a time zone`);
export const Weekday = z.int().min(1).max(7);
export const Clock = z.iso.time({ precision: -1 });

/** The same hours on some days of each week. An end that is not after the start is on the next day. */
export const Weekly = z.object({ days: z.array(Weekday), from: Clock, to: Clock });
export type Weekly = z.infer<typeof Weekly>;

export const Person = z.object({ name: z.string().min(1).max(100), zone: Zone });

/** Time that no slot is found in. */
export const Reserved = Weekly.extend({ title: z.string().max(100).optional() });
export type Reserved = z.infer<typeof Reserved>;

export const Fact = z.discriminatedUnion("kind", [
  Person.extend({ kind: z.literal("person") }),
  Reserved.extend({ kind: z.literal("reserved") }),
  z.object({ kind: z.literal("gap"), minutes: z.int().min(0).max(240) }),
]);
export type Fact = z.infer<typeof Fact>;
