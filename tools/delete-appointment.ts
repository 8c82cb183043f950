import { resolveTargets } from "../lib/agent/targets";
import { defineTool } from "../lib/agent/tool";
import { z } from "../lib/base/schema";
import { Scope } from "../lib/calendar/change";

export const deleteAppointment = defineTool({
  name: "delete_appointment",
  description: "Cancel existing events.",
  parameters: {
    event: z.string().describe("The user's own words for it, whole. Or an id"),
    scope: Scope.optional().describe("Of a series, if the user says"),
  },
  propose(input, context) {
    const { targets, pick } = resolveTargets(input, context);
    return {
      items: targets.map(({ target, corrects }) => ({
        change: { op: "delete", ...target },
        notes: [],
        corrects,
      })),
      pick,
    };
  },
});
