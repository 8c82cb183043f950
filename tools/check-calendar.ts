import { eventLine, plainFormat, withStale } from "../lib/agent/prompt";
import { defineTool } from "../lib/agent/tool";
import { z } from "../lib/base/schema";
import { type Answer, Question } from "../lib/scheduling/answers";
import { lookUp } from "../lib/scheduling/finding/look-up";
import { freeTime } from "../lib/scheduling/slots";
import { formatDay, formatRange, formatTimes, type TimeFormat } from "../lib/time/format";
import { DAY, HOUR } from "../lib/time/zones";

const MAX_LISTED = 25;

function answerLine({ question, minutes = 0, day, crowded }: Answer, style: TimeFormat) {
  const length = `${Math.floor(minutes / 60)} h ${Math.round(minutes % 60)} min`;
  const most = crowded
    ? ` ${formatDay(crowded.day, style)} has most events: ${crowded.count}.`
    : "";
  if (day !== undefined)
    return `The ${question} day is ${formatDay(day, style)}, with ${length}.${most}`;
  if (question === "hours") return `Booked: ${length}.`;
  if (question === "until" && minutes) return `It starts in ${length}.`;
  return question === "clashes" ? "Only events that overlap are counted." : undefined;
}

export const checkCalendar = defineTool({
  name: "check_calendar",
  description: "List the user's events and free time, or answer a question about them.",
  parameters: {
    when: z.string().optional().describe("Day or range, as the user said it"),
    until: z.string().optional().describe("Last day"),
    search: z.string().optional().describe("Title or person"),
    question: Question.optional(),
  },
  run(input, context) {
    const { range, found, answer } = lookUp(input, context);
    const events = found.slice(0, MAX_LISTED);
    const more = found.length - events.length;
    const oneDay = range.end - range.start <= DAY + HOUR;
    const free = oneDay && !input.search ? freeTime({ range, hours: "any-day" }, context) : [];
    const style = plainFormat(context.zone);
    const lines = [
      `${found.length || "No"} ${found.length === 1 ? "event" : "events"} on ${formatRange(range, style)} (${context.zone}).`,
      answer && answerLine(answer, style),
      ...events.map((event) => `- ${eventLine(event, context.zone)}`),
      more && `Cut: ${more} more. Ask for a shorter range.`,
      free.length && `Free: ${free.map((gap) => formatTimes(gap, style)).join(", ")}.`,
    ];
    return withStale(
      lines.filter(Boolean).join("\n"),
      { kind: "agenda", range, events, more, free, answer, search: input.search },
      context,
    );
  },
});
