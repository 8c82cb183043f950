import { defineTool } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { t } from "../lib/base/translate";
import type { CalendarContext } from "../lib/calendar/context";
import { among } from "../lib/scheduling/finding/find-event";
import { delayed, eventsIn, replanned } from "../lib/scheduling/plans/replan";
import { searchFor } from "../lib/scheduling/search";
import { rangeArgument, whenArgument } from "../lib/time/arguments";
import { DAY } from "../lib/time/zones";

const MAX_EVENTS = 100;
const SEARCHED = 14 * DAY;

function clearing(
  input: { when?: string; to?: string; except?: string },
  context: CalendarContext,
) {
  const cleared = rangeArgument(whenArgument(input.when ?? "today", context), undefined, context);
  const all = eventsIn(cleared, context);
  const spared = (input.except?.split(/ and |, ?|[和、]/) ?? []).flatMap((words) => {
    const named = among(all, words, context);
    if (!named.length) throw new Problem(`No event then matches “${words}”.`, "no-event", words);
    return named;
  });
  if (all.length > MAX_EVENTS)
    throw new Problem(
      t`That is ${all.length} events, and one card holds ${MAX_EVENTS}. Name a shorter range.`,
    );
  // "Next week" and "Monday" are counted from today, and with neither the search starts where the cleared time ends.
  const { when, ...target } = searchFor(input.to, context, true);
  if (!when?.hasDay) target.range = { start: cleared.end, end: cleared.end + SEARCHED };
  return replanned(
    all.filter((event) => !spared.includes(event)),
    cleared,
    target,
    context,
  );
}

export const replan = defineTool({
  name: "replan",
  description: "Move all events out of some time, or push today back.",
  parameters: {
    when: z.string().optional().describe("Time to clear"),
    to: z.string().optional(),
    except: z.string().optional(),
    late_minutes: z.number().optional(),
  },
  propose({ late_minutes: late, ...input }, context) {
    if (!late && !input.when) throw new Problem("Give when, or late_minutes.", "bad-call");
    if (late && (input.when ?? input.to ?? input.except))
      throw new Problem("Give late_minutes alone.", "bad-call");
    if (late && (late < 1 || late > 1440))
      throw new Problem("late_minutes must be from 1 to 1440.", "bad-length", "1–1440");
    const { changes, remarks } = late
      ? delayed(Math.round(late), context)
      : clearing(input, context);
    return { items: changes.map((change) => ({ change, notes: [] })), remarks };
  },
});
