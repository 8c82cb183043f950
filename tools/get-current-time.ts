import { plainFormat } from "../lib/agent/prompt";
import { defineTool } from "../lib/agent/tool";
import { z } from "../lib/base/schema";
import { placesArgument } from "../lib/time/arguments";
import { clockLine, homePlace } from "../lib/time/clocks";

export const getCurrentTime = defineTool({
  name: "get_current_time",
  description: "Tell the time and date now.",
  parameters: {
    timezone: z
      .string()
      .optional()
      .describe("City, country or zone. Leave out unless the user names one"),
  },
  run({ timezone }, context) {
    const instant = context.now.epochMilliseconds;
    const clocks = timezone ? placesArgument(timezone, context) : [homePlace(context.zone)];
    const lines = clocks.map(
      (place) => `It is ${clockLine(instant, place, plainFormat(context.zone))}.`,
    );
    return { text: lines.join("\n"), view: { kind: "clocks", instant, clocks } };
  },
});
