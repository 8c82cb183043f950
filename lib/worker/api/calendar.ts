import { waitingProposals } from "../../agent/card/proposals";
import { z } from "../../base/schema";
import { pack, write } from "../../base/storage";
import { changeFor, Edit, type Editor } from "../../calendar/editing/editor";
import { gapsOf } from "../../calendar/gaps";
import { isShown } from "../../calendar/homes";
import { isWithin } from "../../calendar/recurrence/series";
import { Preferences } from "../../calendar/storage/preferences";
import { PREFERENCES_KEY, type Workspace } from "../../calendar/storage/workspace";
import { searchAll } from "../../calendar/views/search-all";
import { today } from "../../scheduling/today";
import { consequencesOf } from "../../scheduling/warnings";
import { placeArgument } from "../../time/arguments";
import { DAY } from "../../time/zones";
import { request } from "./request";

const range = z.object({ start: z.number(), end: z.number() });

export function calendarApi(workspace: Workspace, editor: Editor) {
  const { storage, system, context } = workspace;
  return {
    preferences: request({}, workspace.preferences),
    // Only the changed fields are taken, so that two quick changes do not undo each other.
    savePreferences: request(
      { preferences: Preferences, changed: z.array(z.string()) },
      ({ preferences, changed }) =>
        workspace.lock(async () => {
          const old = await workspace.preferences().catch(() => preferences);
          const fields = changed.map((field) => [field, preferences[field as keyof Preferences]]);
          await write(storage, {
            [PREFERENCES_KEY]: pack({ ...old, ...Object.fromEntries(fields) }),
          });
        }),
    ),
    zoneOf: request(
      { place: z.string() },
      async ({ place }) => placeArgument(place, await context()).zone,
    ),
    occurrences: request({ range }, async (input) => {
      const { calendar, zone, calendarList } = await context(input.range);
      const { occurrences, omitted } = calendar.between(input.range, zone);
      return {
        occurrences: occurrences.filter(({ uid }) => isShown(uid, calendarList)),
        ...input,
        gaps: gapsOf(calendar, omitted),
      };
    }),
    today: request({}, async () =>
      today(await context({ start: system.now() - DAY, end: Number.POSITIVE_INFINITY })),
    ),
    /** Each of these days that has an event, by its first instant. A week at a time, so that a full calendar stays within the limit. */
    busyDays: request({ days: z.array(range).max(42) }, async ({ days }) => {
      const { calendar, zone, calendarList } = await context();
      return days.flatMap((day, at, all) => {
        if (at % 7) return [];
        const week = all.slice(at, at + 7);
        const { occurrences } = calendar.between(
          { ...day, end: week.at(-1)?.end ?? day.end },
          zone,
          ({ uid }) => isShown(uid, calendarList),
        );
        return week.flatMap((each) =>
          occurrences.some((event) => isWithin(event, each)) ? each.start : [],
        );
      });
    }),
    proposals: request({ range, threadId: z.string() }, async (input) =>
      waitingProposals(storage, input.threadId, input.range, await workspace.zone()),
    ),
    search: request({ query: z.string().max(200) }, async ({ query }) =>
      searchAll(query, await context()),
    ),
    edit: request(Edit.shape, editor.edit),
    /** What the editor asks about before it makes an edit. */
    consequences: request(Edit.shape, async (edit) => {
      const current = await context();
      return consequencesOf(changeFor(edit, current).change, current);
    }),
    lastEdit: request({}, editor.lastEdit),
    undoEdit: request({ id: z.string() }, ({ id }) => editor.undo(id)),
  };
}
