import { useRef, useState } from "preact/hooks";
import { ImportDialog, type Kind } from "./import-dialog";

const ACCEPTS = { ics: ".ics,.ical,.ifb,text/calendar", backup: ".json,application/json" };

/** Takes a file by picker or by drop, and previews it. */
export function useImport(kind: Kind) {
  const [file, setFile] = useState<File>();
  const [hovering, setHovering] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const over = (isOver: boolean) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(isOver);
    if (event.type === "drop") setFile(event.dataTransfer.files[0]);
  };
  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    setFile(input.files?.[0]);
    // Or choosing the same file again would go unnoticed.
    input.value = "";
  }
  return {
    pick: () => picker.current?.click(),
    dropZone: {
      "data-dropping": hovering,
      onDragOver: over(true),
      onDragLeave: over(false),
      onDrop: over(false),
    },
    elements: (
      <>
        <input ref={picker} type="file" hidden accept={ACCEPTS[kind]} onChange={onPicked} />
        {file && (
          <ImportDialog key={file} file={file} kind={kind} onClose={() => setFile(undefined)} />
        )}
      </>
    ),
  };
}
