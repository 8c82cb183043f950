import { defineTool } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { t } from "../lib/base/translate";
import { creating } from "../lib/calendar/change";
import { timingOf } from "../lib/calendar/timing";
import { titleOf } from "../lib/calendar/views/words";
import { defaultRange, planWork } from "../lib/scheduling/plans/work";
import { hoursOf, searchFor } from "../lib/scheduling/search";
import { DAY, dayOf, MINUTE } from "../lib/time/zones";

const MAX_BLOCKS = 100;
const MAX_DAYS = 366;

export const planTime = defineTool({
  name: "plan_time",
  description: "Spread hours of work, or several sessions, over free time.",
  parameters: {
    title: z.string(),
    minutes: z.number().describe("In all, or of each session"),
    sessions: z.number().optional(),
    block_minutes: z.number().optional(),
    when: z.string().optional().describe("Deadline, days, hours"),
    per: z.enum(["day", "week", "month"]).optional(),
  },
  propose({ title, minutes, sessions, block_minutes, when: words, per }, context) {
    const { zone, preferences } = context;
    const length = Math.round(minutes) * MINUTE;
    const total = length * Math.round(sessions || 1);
    const longest = block_minutes ? Math.round(block_minutes) * MINUTE : undefined;
    if (Math.min(length, total, longest ?? length) < 5 * MINUTE)
      throw new Problem("A length must be at least 5 minutes. An hour is 60.", "bad-length", "≥ 5");
    const { when, ...query } = searchFor(words, context, true);
    if (!when?.hasDay)
      query.range = per
        ? defaultRange(per, context)
        : { ...query.range, end: query.range.start + 7 * DAY };
    else if (per && query.range.end - query.range.start < 2 * DAY) {
      // For repeating sessions, a single day is the deadline, or with a clock time the first of them.
      const [usual, { start, end }] = [defaultRange(per, context), query.range];
      const opens = when.hasTime && when.limit !== "before";
      query.range = opens
        ? { start, end: start + usual.end - usual.start }
        : { start: usual.start, end };
      query.weekly = { ...query.weekly, ...(opens && hoursOf(when, context)) };
      query.hours = "working";
    }
    const each = sessions ? length : longest && total % longest === 0 ? longest : undefined;
    const tooMuch = new Problem(
      t`One plan holds ${MAX_BLOCKS} blocks within a year. Plan a shorter time.`,
    );
    if (
      query.range.end - query.range.start > MAX_DAYS * DAY ||
      total > MAX_BLOCKS * (each ?? longest ?? 120 * MINUTE)
    )
      throw tooMuch;
    const work = { total, each, longest, gap: preferences.gapMinutes * MINUTE, zone };
    const { blocks, remarks } = planWork(query, work, per, context);
    if (blocks.length > MAX_BLOCKS) throw tooMuch;
    const hours =
      query.hours === "any-day"
        ? {
            days: [
              ...new Set([
                ...preferences.workDays,
                ...blocks.map(({ start }) => dayOf(start, zone).dayOfWeek),
              ]),
            ],
            ...query.weekly,
          }
        : query.weekly;
    const items = blocks.map(({ from, by, ...block }) => ({
      change: creating(
        {
          title: titleOf({ title }),
          timing: timingOf(block, zone),
          reminders: preferences.reminder === null ? undefined : [preferences.reminder],
          planned: { kind: "block", from, by, hours },
        },
        context.calendarList.defaultId,
      ),
      notes: [],
    }));
    return { items, remarks };
  },
});
