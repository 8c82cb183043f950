import { eventLine, plainFormat, withStale } from "../lib/agent/prompt";
import { defineTool, type ToolContext } from "../lib/agent/tool";
import { z } from "../lib/base/schema";
import { searchBetween } from "../lib/calendar/search";
import { freeTime } from "../lib/scheduling/slots";
import { rangeArgument, whenArgument } from "../lib/time/arguments";
import { formatRange, formatTimes } from "../lib/time/format";
import { DAY, dayInterval, HOUR, type Interval } from "../lib/time/zones";

const MAX_LISTED = 25;
const DAYS_SEARCHED = 365;

function rangeOf(
  when: string | undefined,
  until: string | undefined,
  searching: boolean,
  context: ToolContext,
): Interval {
  if (!when && !until)
    return dayInterval(context.now.toPlainDate(), context.zone, searching ? DAYS_SEARCHED : 1);
  const range = rangeArgument(whenArgument(when ?? "today", context), until, context);
  return range.end > range.start ? range : { ...range, end: range.start + HOUR };
}

export const checkCalendar = defineTool({
  name: "check_calendar",
  description: "List the user's events, and the free time between them.",
  parameters: {
    when: z.string().optional().describe("Day or range, as the user said it"),
    until: z.string().optional().describe("Last day"),
    search: z.string().optional().describe("Title or person"),
  },
  run({ when, until, search }, context) {
    const range = rangeOf(when, until, search !== undefined, context);
    const { occurrences } = searchBetween(context.calendar, range, context.zone, search);
    const events = occurrences.slice(0, MAX_LISTED);
    const more = occurrences.length - events.length;
    const oneDay = range.end - range.start <= DAY + HOUR;
    const free = oneDay && !search ? freeTime({ range, hours: "any-day" }, context) : [];
    const style = plainFormat(context.zone);
    const lines = [
      `${occurrences.length || "No"} ${occurrences.length === 1 ? "event" : "events"} on ${formatRange(range, style)} (${context.zone}).`,
      ...events.map((event) => `- ${eventLine(event, context.zone)}`),
      more && `Cut: ${more} more. Ask for a shorter range.`,
      free.length && `Free: ${free.map((gap) => formatTimes(gap, style)).join(", ")}.`,
    ];
    return withStale(
      lines.filter(Boolean).join("\n"),
      { kind: "agenda", range, events, more, free },
      context,
    );
  },
});
