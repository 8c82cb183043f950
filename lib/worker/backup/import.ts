import { MAX_BACKUP_MB, textOfFile } from "../../base/file";
import { pack } from "../../base/storage";
import { t } from "../../base/translate";
import type { CalendarContext } from "../../calendar/context";
import { createEditor } from "../../calendar/editing/editor";
import type { CalendarEvent } from "../../calendar/event";
import { textOfIcs } from "../../calendar/ics/file";
import { readIcs } from "../../calendar/ics/read";
import { merging } from "../../calendar/merge";
import { hasGuests } from "../../calendar/people/guests";
import { occurrenceAt } from "../../calendar/recurrence/series";
import { CALENDAR_LIST_KEY } from "../../calendar/storage/calendar-list";
import type { Workspace } from "../../calendar/storage/workspace";
import { calendarIdOf, plainUid } from "../../calendar/uid";
import { type Contents, readBackup } from "./backup";
import { restoredList } from "./calendars";
import { threadRecords } from "./threads";

const MAX_SHOWN = 5;
const MAX_SKIPPED_NAMED = 200;

export const readImport = async (
  file: Blob,
  kind: "ics" | "backup",
  onProgress?: (share: number) => unknown,
): Promise<Contents> =>
  kind === "ics"
    ? readIcs(await textOfIcs(file), onProgress)
    : readBackup(await textOfFile(file, MAX_BACKUP_MB));

/** What an import comes to. */
function planOf({ events, rest }: Contents, context: CalendarContext, replace: boolean) {
  const { calendarList, added } = rest?.calendarList
    ? restoredList(context.calendarList, rest.calendarList)
    : { calendarList: context.calendarList, added: [] };
  // An unsent change goes back to its calendar's outbox, unless a server could mail someone for it.
  const homed = events.map((event) =>
    added.some(({ id }) => id === calendarIdOf(event.uid)) && !hasGuests(event)
      ? event
      : { ...event, uid: plainUid(event.uid) },
  );
  return { ...merging(homed, context.calendar, calendarList, replace), calendarList, added };
}

/** What an import would do, for the user to look over first. */
export function previewOf(contents: Contents, context: CalendarContext, replace = false) {
  const { events, skipped, rest } = contents;
  const { writes, kept, added: calendars } = planOf(contents, context, replace);
  const shown = (event: CalendarEvent) => occurrenceAt(event, undefined, context.zone);
  const taken = writes.flatMap(({ after }) => after ?? []);
  const updated = writes.filter(({ before, after }) => before && after).length;
  return {
    added: taken.length - updated,
    updated,
    unchanged: events.length - taken.length - kept.length,
    removed: writes.length - taken.length,
    kept: kept.length,
    keptSample: kept.slice(0, MAX_SHOWN).map(shown),
    sample: taken.slice(0, MAX_SHOWN).map(shown),
    skipped: skipped.slice(0, MAX_SKIPPED_NAMED),
    skippedCount: skipped.length,
    rest: rest && {
      chats: rest.chats.length,
      settings: rest.settings,
      endpoint: rest.endpoint,
      signIn: calendars.map(({ name }) => name),
      mends: context.calendar.damage.length > 0,
    },
  };
}

/** @param replace takes the file's version even of events that have been changed since. */
export async function applyImport(contents: Contents, workspace: Workspace, replace = false) {
  const { rest } = contents;
  const known = await workspace.context();
  const chats = await threadRecords(rest?.chats ?? [], workspace.storage, {
    ...known,
    calendarList: rest?.calendarList
      ? restoredList(known.calendarList, rest.calendarList).calendarList
      : known.calendarList,
  });
  await createEditor(workspace).apply((context) => {
    const { writes, calendarList } = planOf(contents, context, replace);
    const count = t`{${writes.filter(({ after }) => after).length}, plural, one {# event} other {# events}}`;
    const label = rest ? t`Restored ${count}` : t`Imported ${count}`;
    const list = rest?.calendarList && { [CALENDAR_LIST_KEY]: pack(calendarList) };
    return { writes, label, alongside: { ...rest?.records, ...list, ...chats } };
  });
  if (rest) await workspace.lock(async () => (await workspace.store()).setDamageAside());
}
