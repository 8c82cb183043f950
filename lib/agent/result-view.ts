import { PROBLEM_KINDS } from "../base/problem";
import { z } from "../base/schema";
import { Scope } from "../calendar/change";
import { Occurrence } from "../calendar/event";
import { StaleCalendar } from "../calendar/storage/calendar-list";
import { Fact } from "../calendar/storage/memory";
import { Answer } from "../scheduling/answers";
import { Remark } from "../scheduling/plans/remark";

const Interval = z.object({ start: z.number(), end: z.number() });
const Clock = z.object({ name: z.string(), zone: z.string(), others: z.array(z.string()) });
export type Clock = z.infer<typeof Clock>;

/** A tool's result as data: the chat draws it, and the built-in engine words it. */
export const ResultView = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("clocks"), instant: z.number(), clocks: z.array(Clock) }),
  z.object({ kind: z.literal("day"), instant: z.number(), ahead: z.int() }),
  z.object({
    kind: z.literal("agenda"),
    range: Interval,
    events: z.array(Occurrence),
    more: z.number(),
    free: z.array(Interval),
    search: z.string().optional(),
    answer: Answer.optional(),
    stale: z.array(StaleCalendar).optional(),
  }),
  z.object({
    kind: z.literal("slots"),
    range: Interval,
    minutes: z.number(),
    slots: z.array(Interval),
    /** What is booked then, if the question was only whether one day or part of it is free. */
    events: z.array(Occurrence).optional(),
    zones: z.array(z.string()),
    /** Hours by which working days had to be stretched for them to meet. */
    stretch: z.number().optional(),
    /** The other people whose busy times were and were not known. */
    seen: z.array(z.string()).optional(),
    unseen: z.array(z.string()).optional(),
    stale: z.array(StaleCalendar).optional(),
  }),
  z.object({
    kind: z.literal("outcome"),
    state: z.enum(["waiting", "confirmed", "declined", "superseded", "undone"]),
    changes: z.array(
      z.object({
        op: z.enum(["create", "update", "delete"]),
        event: Occurrence,
        /** When it started before an update. */
        was: z.number().optional(),
        /** How much of a series it changed. */
        scope: Scope.optional(),
      }),
    ),
    facts: z.array(Fact).optional(),
  }),
  /** A plan that could change nothing. */
  z.object({ kind: z.literal("remarks"), remarks: z.array(Remark) }),
  z.object({ kind: z.literal("problem"), problem: z.enum(PROBLEM_KINDS), words: z.string() }),
]);
export type ResultView = z.infer<typeof ResultView>;
export type ViewOf<Kind> = Extract<ResultView, { kind: Kind }>;
