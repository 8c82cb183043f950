import { t } from "../../lib/base/translate";
import { download } from "../../lib/platform/files";
import { ask } from "../../lib/platform/messages";
import { MINUTE } from "../../lib/time/zones";
import { UndoBar } from "../calendar/editor/undo-bar";
import { Alert } from "../controls";
import { useAttempt, useNow } from "../hooks";
import { useImport } from "../transfer/use-import";
import { Erase } from "./erase";

async function backUp() {
  const problems = await download(
    t`Pencil In backup ${Temporal.Now.plainDateISO()}.json`,
    (ticket) => ask("backUp", { ticket }),
  );
  if (problems.length)
    throw new Error(t`The backup was saved, but not everything is in it. ${problems.join(" ")}`);
}

export function Backup() {
  const { error, attempt } = useAttempt();
  const restoring = useImport("backup");
  return (
    <>
      <p class="muted">
        {t`One file with your events, chats and settings. Keys, passwords and what a calendar server already has are left out. Restoring adds to what is here, and deletes nothing.`}
      </p>
      <Alert>{error}</Alert>
      <div class="actions">
        <button type="button" onClick={() => attempt(backUp())}>
          {t`Back up`}
        </button>
        <button type="button" onClick={restoring.pick}>
          {t`Restore…`}
        </button>
        <Erase />
      </div>
      <UndoBar now={useNow(MINUTE)} />
      {restoring.elements}
    </>
  );
}
