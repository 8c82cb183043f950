import { useEffect, useState } from "preact/hooks";
import { bodyOf } from "../../lib/base/download";
import { t } from "../../lib/base/translate";
import { allowHost } from "../../lib/platform/pages";
import { addressOf } from "../../lib/sync/remotes/caldav/services";
import { Alert } from "../controls";
import { Dialog } from "../dialog";
import { useAttempt } from "../hooks";
import { ImportDialog } from "./import-dialog";

/** Fetches a calendar link and previews it. The click on the page opens that page's own site; another needs a yes. */
export function LinkImport({ link, onClose }: { link: string; onClose(): void }) {
  const [file, setFile] = useState<File>();
  const [blocked, setBlocked] = useState(false);
  const { error, attempt } = useAttempt();
  const address = addressOf(link);
  const { host = "", pathname = "" } = URL.parse(address) ?? {};

  async function load() {
    const response = await fetch(address, { credentials: "omit" }).catch(() => undefined);
    setBlocked(!response);
    if (!response)
      throw new Error(
        t`Pencil In could not fetch this calendar from ${host}. It may need your permission.`,
      );
    if (!response.ok)
      throw new Error(
        t`${host} answered ${response.status}. If the link needs you to sign in, download the file and drop it on the Calendar tab.`,
      );
    setFile(new File([await bodyOf(response)], pathname.split("/").at(-1) || host));
  }
  useEffect(() => void attempt(load()), [link]);

  if (file) return <ImportDialog file={file} kind="ics" onClose={onClose} />;
  return (
    <Dialog title={host} onClose={onClose}>
      {error ? <Alert>{error}</Alert> : <progress aria-label={t`Fetching the calendar`} />}
      {blocked && (
        <button
          type="button"
          class="primary"
          onClick={() => attempt(allowHost(address).then(load))}
        >
          {t`Allow and try again`}
        </button>
      )}
    </Dialog>
  );
}
