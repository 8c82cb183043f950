import { z } from "../base/schema";
import { TimeOption } from "./warnings";

/** What was guessed on the way from words to an event. The card shows each one. */
export const Note = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("assumed"), what: z.enum(["day", "time", "length"]) }),
  z.object({ kind: z.literal("stranger"), name: z.string() }),
  z.object({
    kind: z.literal("doubt"),
    about: z.enum(["order", "week", "weekday", "half"]),
    other: TimeOption,
  }),
  z.object({
    kind: z.literal("zone"),
    name: z.string(),
    zone: z.string(),
    others: z.array(TimeOption),
  }),
  /** One of the times that someone offered, with their zone as they wrote it. */
  z.object({
    kind: z.literal("offer"),
    start: z.number(),
    zone: z.string(),
    name: z.string(),
    /** The reply to it is written in Chinese. */
    chinese: z.boolean().optional(),
  }),
  /** The event that its time was counted from. */
  z.object({ kind: z.literal("anchor"), title: z.string(), start: z.number() }),
  /** The user's words give another time than the model's call does. */
  z.object({ kind: z.literal("meant"), words: z.string(), other: TimeOption }),
  /** The call changes several events, and the user's words seem to name one. */
  z.object({ kind: z.literal("several") }),
  /** The selected text has a meeting link that the event lacks. */
  z.object({ kind: z.literal("link"), url: z.string() }),
  /** The line of the selected text that gave it. `leftOut` is its place among the dates that were not proposed. */
  z.object({ kind: z.literal("source"), line: z.string(), leftOut: z.int().optional() }),
  /** Several people of earlier events have this name. */
  z.object({
    kind: z.literal("namesakes"),
    name: z.string(),
    options: z.array(z.object({ name: z.string().optional(), address: z.string() })),
  }),
  /** Whether this address is to be invited. `from` says where it came from, if not from the user. */
  z.object({
    kind: z.literal("guest"),
    address: z.string(),
    ticked: z.boolean(),
    from: z.enum(["page", "model"]).optional(),
  }),
  /** The slot was found without these people's busy times. */
  z.object({ kind: z.literal("unseen"), names: z.array(z.string()) }),
  /** The card moves this block of work out of the way of its other changes. */
  z.object({ kind: z.literal("yields"), overdue: z.boolean() }),
  /** The page says that the event is cancelled. */
  z.object({ kind: z.literal("cancelled") }),
  z.object({ kind: z.literal("skipped"), written: z.string() }),
  z.object({ kind: z.literal("repeated"), other: TimeOption }),
]);
export type Note = z.infer<typeof Note>;
