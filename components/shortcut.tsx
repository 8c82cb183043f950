import { useEffect, useState } from "preact/hooks";
import { openShortcutSettings, quickAskShortcut } from "../lib/platform/pages";

export function Shortcut() {
  const [keys, setKeys] = useState<string>();
  useEffect(() => void quickAskShortcut().then(setKeys), []);
  if (keys === undefined) return null;
  return (
    <span>
      {keys ? (
        <>
          Press <kbd>{keys}</kbd> on any page for a quick ask.
        </>
      ) : (
        "The quick ask has no keyboard shortcut."
      )}{" "}
      <button type="button" class="link" onClick={openShortcutSettings}>
        {keys ? "Change" : "Set one"}
      </button>
    </span>
  );
}
