import type { Workspace } from "../calendar/workspace";
import { z } from "../schema";
import { request } from "./request";

const range = z.object({ start: z.number(), end: z.number() });

export function calendarApi(workspace: Workspace) {
  return {
    preferences: request({}, workspace.preferences),
    occurrences: request({ range }, async (input) => {
      const { calendar, zone } = await workspace.desk();
      return {
        ...calendar.between(input.range, zone),
        problems: (await workspace.store()).problems,
      };
    }),
  };
}
