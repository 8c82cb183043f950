import { useState } from "preact/hooks";
import { bytesOfFile, textOfFile } from "../../lib/base/file";
import { Problem } from "../../lib/base/problem";
import { t } from "../../lib/base/translate";
import { ask } from "../../lib/platform/messages";
import { pictureOf } from "../../lib/platform/pictures";
import { ImportDialog } from "../transfer/import-dialog";
import { onlyFile, useDropZone } from "../use-drop-zone";

/** The readers of mail and PDF are large, so they load only when such a file comes. */
async function contentsOf(
  file: File,
): Promise<{ title?: string; text?: string; image?: string; calendar?: Blob }> {
  const is = (pattern: RegExp) => pattern.test(file.name) || pattern.test(file.type);
  if (is(/^image\//)) return { image: await pictureOf(file) };
  if (is(/\.(?:ics|ical)$|^text\/calendar/i)) return { calendar: file };
  if (is(/\.txt$|^text\/plain/i)) return { text: await textOfFile(file) };
  if (is(/\.eml$|^message\//i))
    return (await import("../../lib/understand/files/mail")).readMail(await bytesOfFile(file));
  if (is(/\.pdf$|\/pdf$/i))
    return {
      text: await (await import("../../lib/understand/files/pdf")).readPdf(await bytesOfFile(file)),
    };
  throw new Problem(
    t`“${file.name}” cannot be read. Use a mail (.eml), a calendar file (.ics), a PDF, a text file or a picture.`,
  );
}

/** A file that is dropped or pasted does what selecting its text does. */
export function useFiles(threadId: string, attempt: (work: Promise<unknown>) => unknown) {
  const [importing, setImporting] = useState<File>();
  async function schedule(files: FileList) {
    const file = onlyFile(files);
    const { calendar, title, ...contents } = await contentsOf(file);
    const url = calendar && URL.createObjectURL(calendar);
    const taken = await ask("schedule", {
      ...contents,
      threadId,
      title: title || file.name,
      calendar: url,
    });
    if (url) URL.revokeObjectURL(url);
    if (calendar && !taken) setImporting(new File([calendar], file.name));
  }
  const dropZone = useDropZone((files) => attempt(schedule(files)));
  function onPaste(event: ClipboardEvent) {
    // Word and Excel put a picture of their text beside it.
    if (!event.clipboardData?.files.length || event.clipboardData.getData("text/plain")) return;
    event.preventDefault();
    attempt(schedule(event.clipboardData.files));
  }
  return {
    dropZone: { ...dropZone, onPaste },
    dialog: importing && (
      <ImportDialog file={importing} kind="ics" onClose={() => setImporting(undefined)} />
    ),
  };
}
