import { resolveTargets } from "../lib/agent/targets";
import { defineTool } from "../lib/agent/tool";
import { z } from "../lib/base/schema";

export const deleteAppointment = defineTool({
  name: "delete_appointment",
  description: "Cancel existing events.",
  parameters: {
    event: z.string().describe("The user's own words for it, whole. Or an id"),
  },
  propose({ event }, context) {
    const { targets, pick } = resolveTargets(event, context);
    return {
      items: targets.map(({ target }) => ({ change: { op: "delete", ...target }, notes: [] })),
      pick,
    };
  },
});
