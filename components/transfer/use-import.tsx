import { useRef, useState } from "preact/hooks";
import { Alert } from "../controls";
import { useAttempt } from "../hooks";
import { onlyFile, useDropZone } from "../use-drop-zone";
import { ImportDialog, type Kind } from "./import-dialog";

const ACCEPTS = { ics: ".ics,.ical,.ifb,text/calendar", backup: ".json,application/json" };

/** Takes a file by picker or by drop, and previews it. */
export function useImport(kind: Kind) {
  const [file, setFile] = useState<File>();
  const { error, attempt } = useAttempt();
  const picker = useRef<HTMLInputElement>(null);
  const take = async (files: FileList) => setFile(onlyFile(files));
  const dropZone = useDropZone((files) => attempt(take(files)));
  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    setFile(input.files?.[0]);
    // Or choosing the same file again would go unnoticed.
    input.value = "";
  }
  return {
    pick: () => picker.current?.click(),
    dropZone,
    elements: (
      <>
        <input ref={picker} type="file" hidden accept={ACCEPTS[kind]} onChange={onPicked} />
        <Alert>{error}</Alert>
        {file && (
          <ImportDialog key={file} file={file} kind={kind} onClose={() => setFile(undefined)} />
        )}
      </>
    ),
  };
}
