import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { ask } from "../../lib/platform/messages";
import { Question } from "../controls";
import { Dialog } from "../dialog";
import { useAttempt } from "../hooks";

export function Erase() {
  const [asking, setAsking] = useState(false);
  const { error, attempt } = useAttempt();
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" class="danger" onClick={() => setAsking(true)}>
        {t`Delete all my data`}
      </button>
      {asking && (
        <Dialog title={t`Delete all my data`} onClose={close}>
          <Question
            warning={t`This deletes your events, chats, settings, keys and passwords from this browser, and cannot be undone. Nothing on a calendar server is deleted, but changes that it does not have yet are lost.`}
            action={t`Delete everything`}
            error={error}
            // Forms hold what was stored, so the page starts again.
            onYes={async () => (await attempt(ask("eraseAll", {}))) && location.reload()}
            onCancel={close}
          />
        </Dialog>
      )}
    </>
  );
}
