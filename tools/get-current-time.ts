import { plainStyle } from "../lib/agent/prompt";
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
  run({ timezone }, scene) {
    const instant = scene.now.epochMilliseconds;
    const clocks = timezone ? placesArgument(timezone, scene) : [homePlace(scene.zone)];
    const lines = clocks.map(
      (place) => `It is ${clockLine(instant, place, plainStyle(scene.zone))}.`,
    );
    return { text: lines.join("\n"), view: { kind: "clocks", instant, clocks } };
  },
});
