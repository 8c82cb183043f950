import { MAX_BACKUP_MB, textOfFile } from "../../base/file";
import type { Storage } from "../../base/storage";
import { t } from "../../base/translate";
import type { CalendarContext } from "../../calendar/context";
import type { Editor } from "../../calendar/editing/editor";
import { readIcs } from "../../calendar/ics/read";
import { merging } from "../../calendar/merge";
import { occurrenceAt } from "../../calendar/recurrence/series";
import { type Contents, readBackup } from "./backup";
import { threadRecords } from "./threads";

const MAX_SHOWN = 5;
const MAX_SKIPPED_NAMED = 200;

export const readImport = async (
  file: Blob,
  kind: "ics" | "backup",
  onProgress?: (share: number) => unknown,
): Promise<Contents> =>
  kind === "ics"
    ? readIcs(await textOfFile(file), onProgress)
    : readBackup(await textOfFile(file, MAX_BACKUP_MB));

/** What an import would do, for the user to look over first. */
export function previewOf(
  { events, skipped, rest }: Contents,
  { calendar, zone, calendarList }: CalendarContext,
) {
  const writes = merging(events, calendar, calendarList);
  const updated = writes.filter(({ before }) => before).length;
  return {
    added: writes.length - updated,
    updated,
    unchanged: events.length - writes.length,
    sample: writes
      .slice(0, MAX_SHOWN)
      .flatMap(({ after }) => (after ? occurrenceAt(after, undefined, zone) : [])),
    skipped: skipped.slice(0, MAX_SKIPPED_NAMED),
    skippedCount: skipped.length,
    rest: rest && { ...rest, chats: rest.chats.length, records: undefined },
  };
}

export async function applyImport({ events, rest }: Contents, editor: Editor, storage: Storage) {
  const chats = await threadRecords(rest?.chats ?? [], storage);
  await editor.apply(({ calendar, calendarList }) => {
    const writes = merging(events, calendar, calendarList);
    const count = t`{${writes.length}, plural, one {# event} other {# events}}`;
    const label = rest ? t`Restored ${count}` : t`Imported ${count}`;
    return { writes, label, alongside: { ...rest?.records, ...chats } };
  });
}
