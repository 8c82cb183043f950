import { plainFormat } from "../lib/agent/prompt";
import { defineTool } from "../lib/agent/tool";
import { Problem } from "../lib/base/problem";
import { z } from "../lib/base/schema";
import { placeArgument, placesArgument, whenArgument } from "../lib/time/arguments";
import { clockLine, homePlace } from "../lib/time/clocks";
import { formatDay } from "../lib/time/format";
import { dayInterval } from "../lib/time/zones";

export const convertTime = defineTool({
  name: "convert_time",
  description: "Convert a given time from one place to others.",
  parameters: {
    time: z.string().describe("With its day, as the user said it"),
    from: z.string().optional().describe("Place of that time. Default: the user's"),
    to: z.string().optional().describe("Places, comma-separated. Default: the user's"),
  },
  run({ time, from, to }, context) {
    const home = homePlace(context.zone);
    const source = from
      ? placeArgument(from, context)
      : (whenArgument(time, context).place ?? home);
    const now = context.now.withTimeZone(source.zone);
    const when = whenArgument(time, { ...context, now });
    if (!when.hasTime && !from && !to) {
      const day = when.start.toPlainDate();
      const ahead = context.now.toPlainDate().until(day).days;
      const instant = dayInterval(day, context.zone).start;
      return {
        text: `${formatDay(instant, plainFormat(context.zone), true)} is ${ahead} ${Math.abs(ahead) === 1 ? "day" : "days"} from today.`,
        view: { kind: "day", instant, ahead },
      };
    }
    if (!when.hasTime)
      throw new Problem(
        `“${time}” has no clock time. Add one, like “3pm”.`,
        "unreadable-time",
        time,
      );
    // A booking at a past hour is tomorrow's, but a conversion is about today.
    const start = when.hasDay
      ? when.start
      : now.toPlainDate().toPlainDateTime(when.start.toPlainTime());
    const instant = start.toZonedDateTime((when.place ?? source).zone).epochMilliseconds;
    const targets = to ? placesArgument(to, context) : source === home ? [] : [home];
    const line = (place: typeof home) =>
      clockLine(instant, place, plainFormat(context.zone), source.zone);
    return {
      text: targets.length
        ? `${line(source)} is ${targets.map(line).join("; and ")}.`
        : `${line(source)}.`,
      view: { kind: "clocks", instant, clocks: [source, ...targets] },
    };
  },
});
