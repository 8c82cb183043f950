import { useState } from "preact/hooks";
import { Problem } from "../lib/base/problem";
import { t } from "../lib/base/translate";

export function onlyFile([file, another]: FileList) {
  if (!file || another) throw new Problem(t`Drop one file at a time.`);
  return file;
}

/** The props of an element that takes dropped files. */
export function useDropZone(onFiles: (files: FileList) => unknown) {
  const [hovering, setHovering] = useState(false);
  const over = (isOver: boolean) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setHovering(isOver);
    if (event.type === "drop") onFiles(event.dataTransfer.files);
  };
  return {
    "data-dropping": hovering,
    onDragOver: over(true),
    onDragLeave: over(false),
    onDrop: over(false),
  };
}
