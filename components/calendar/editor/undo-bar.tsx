import "./undo-bar.css";
import { Undo2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/base/translate";
import { ask } from "../../../lib/platform/messages";
import { MINUTE } from "../../../lib/time/zones";
import { Alert, IconButton } from "../../controls";
import { useAnswer, useAttempt } from "../../hooks";

/** Nor does the key undo an older edit, which the user would not see go. */
export const UNDONE_WITHIN = 10 * MINUTE;

export function UndoBar({ now }: { now: number }) {
  const { value: last } = useAnswer("lastEdit", {});
  const [dismissed, setDismissed] = useState(0);
  const { error, attempt, clear } = useAttempt();
  function dismiss(at: number) {
    setDismissed(at);
    clear();
  }
  return (
    <div role="status">
      <Alert>{error}</Alert>
      {last && last.at > Math.max(dismissed, now - UNDONE_WITHIN) && (
        <div class="undo-bar">
          <span>{last.label}</span>
          <button type="button" class="quiet" onClick={() => attempt(ask("undoEdit", last))}>
            <Undo2 size={14} /> {t`Undo`}
          </button>
          <IconButton icon={X} label={t`Dismiss`} onClick={() => dismiss(last.at)} />
        </div>
      )}
    </div>
  );
}
