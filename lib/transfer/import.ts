import type { Desk } from "../calendar/desk";
import type { Editor } from "../calendar/editor";
import { readIcs } from "../calendar/ics/read";
import { merging } from "../calendar/merge";
import { occurrenceAt } from "../calendar/series";
import { MAX_BACKUP_MB, textOfFile } from "../file";
import { t } from "../language/translate";
import { type Contents, readBackup } from "./backup";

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
export function previewOf({ events, skipped, rest }: Contents, { calendar, zone }: Desk) {
  const writes = merging(events, calendar);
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
    rest: rest && { ...rest, records: undefined },
  };
}

export const applyImport = ({ events, rest }: Contents, editor: Editor) =>
  editor.apply(({ calendar }) => {
    const writes = merging(events, calendar);
    const count =
      writes.length === 1 ? t`1 event` : t`${writes.length.toLocaleString("en")} events`;
    const label = rest ? t`Restored ${count}` : t`Imported ${count}`;
    return { writes, label, alongside: rest?.records };
  });
