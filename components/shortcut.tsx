import { useEffect, useState } from "preact/hooks";
import { t } from "../lib/base/translate";
import { openShortcutSettings, quickAskShortcut } from "../lib/platform/pages";

export function Shortcut() {
  const [keys, setKeys] = useState<string>();
  useEffect(() => void quickAskShortcut().then(setKeys), []);
  if (keys === undefined) return null;
  return (
    <span>
      {keys ? (
        <>
          {t`Press`} <kbd>{keys}</kbd> {t`on any page for a quick ask.`}
        </>
      ) : (
        t`The quick ask has no keyboard shortcut.`
      )}{" "}
      <button type="button" class="link" onClick={openShortcutSettings}>
        {keys ? t`Change` : t`Set one`}
      </button>
    </span>
  );
}
