import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hostPattern } from "../../lib/base/hosts";
import { t } from "../../lib/base/translate";
import { allowHost } from "../../lib/platform/pages";
import { addressOf, isExposed, originsOf } from "../../lib/sync/remotes/caldav/services";
import { Alert, Check, Warning } from "../controls";
import { Dialog } from "../dialog";
import { useAttempt } from "../hooks";

interface Props {
  title: string;
  action: string;
  typed: string;
  onSubmit(address: { url: string; exposed: boolean }): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A form that ends in reaching a server: it warns of plain HTTP and asks for that one host. */
export function AddressForm({ title, action, typed, onSubmit, onClose, children }: Props) {
  const [accepted, setAccepted] = useState(false);
  const [busy, setBusy] = useState(false);
  const { error, attempt } = useAttempt();
  const url = addressOf(typed);
  const exposed = isExposed(url);

  async function reach() {
    if (!hostPattern(url)) throw new Error(t`Enter a web address, with no password in it.`);
    await allowHost(url, originsOf(url));
    await onSubmit({ url, exposed: accepted });
  }
  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    if (await attempt(reach())) onClose();
    setBusy(false);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit}>
        {children}
        {exposed && (
          <>
            <Warning>{t`This address is not encrypted. Others on the network could read your password and events.`}</Warning>
            <Check label={t`Use it anyway`} checked={accepted} onChange={setAccepted} />
          </>
        )}
        <Alert>{error}</Alert>
        <div class="actions">
          <button type="submit" class="primary" disabled={busy || (exposed && !accepted)}>
            {action}
          </button>
          {busy && <progress aria-label={t`Reaching the server`} />}
        </div>
      </form>
    </Dialog>
  );
}
