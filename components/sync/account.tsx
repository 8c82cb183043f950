import { RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { Account, CalendarInfo } from "../../lib/calendar/storage/calendar-list";
import { ask } from "../../lib/platform/messages";
import { allowHost } from "../../lib/platform/pages";
import { isProvider, PROVIDERS } from "../../lib/sync/remotes/providers";
import { calendarName, useCalendarList } from "../calendar/calendar-list";
import { Alert, Check, Question, Warning } from "../controls";
import { Dialog } from "../dialog";
import { useAnswer, useAttempt } from "../hooks";
import { CalendarRow } from "./calendar-row";
import { Connect } from "./connect";
import { SignIn } from "./sign-in";
import { Subscribe } from "./subscribe";

interface Lingering {
  /** A sign-in was forgotten, and its provider has not ended it. */
  onLingering(provider: string): unknown;
}

const nameOf = ({ kind, host }: Account) => (isProvider(kind) ? PROVIDERS[kind].name : host);

/** Removes one of an account's calendars, or with no `only` the account. */
function Removal({
  account,
  only,
  onClose,
  onLingering,
}: Lingering & {
  account: Account;
  only?: CalendarInfo;
  onClose(): void;
}) {
  const { of } = useCalendarList();
  const { error, attempt } = useAttempt();
  const unsent = useAnswer("outbox", {}).value?.filter(({ uid }) =>
    only ? of(uid)?.id === only.id : of(uid)?.account === account.id,
  ).length;
  const { id } = account;
  const remove = () =>
    only
      ? ask("chooseCalendar", { id, url: only.url ?? "", wanted: false })
      : ask("removeAccount", { id }).then((revoked) => revoked || onLingering(nameOf(account)));
  const warning = [
    only
      ? t`Its events leave this browser. Nothing on the server is deleted.`
      : t`Its events and its password, sign-in or address leave this browser. Nothing on the server is deleted.`,
    !only && account.kind === "google" ? t`Google ends this sign-in on all your devices.` : "",
    unsent
      ? t`Changes that the server does not have yet (${unsent}) will be lost. Export the calendar first to keep them.`
      : "",
  ];
  return (
    <Dialog title={t`Remove ${only ? calendarName(only) : nameOf(account)}?`} onClose={onClose}>
      <Question
        warning={warning.join(" ")}
        action={t`Remove`}
        error={error}
        onYes={async () => (await attempt(remove())) && onClose()}
        onCancel={onClose}
      />
    </Dialog>
  );
}

export function AccountView({ account, onLingering }: { account: Account } & Lingering) {
  const { id, kind, host, user, origins, found, signedOut } = account;
  const own = useCalendarList().calendars.filter((each) => each.account === id);
  const [removing, setRemoving] = useState<{ only?: CalendarInfo }>();
  const [renewing, setRenewing] = useState(false);
  const Renew = user ? Connect : Subscribe;
  const [busy, setBusy] = useState(false);
  const { error, attempt } = useAttempt();
  async function sync() {
    setBusy(true);
    // The permission may have been withdrawn since.
    await attempt(allowHost(`https://${host}`, origins).then(() => ask("syncNow", { id })));
    setBusy(false);
  }
  return (
    <div class="account">
      <header class="actions">
        <h3>{user ? `${user} · ${nameOf(account)}` : t`Subscription · ${host}`}</h3>
        {!signedOut && (
          <button type="button" class="quiet" disabled={busy} onClick={sync}>
            <RefreshCw size={14} /> {t`Sync now`}
          </button>
        )}
        <button type="button" class="quiet" onClick={() => setRemoving({})}>
          {t`Remove…`}
        </button>
      </header>
      <Alert>{error}</Alert>
      {signedOut && (
        <Warning>
          {isProvider(kind)
            ? t`Syncing has stopped until you sign in again. Your changes are kept.`
            : user
              ? t`Syncing has stopped until you enter the password. Your changes are kept.`
              : t`Syncing has stopped until you enter the address again.`}
        </Warning>
      )}
      {isProvider(kind) && signedOut && (
        <div class="actions">
          <SignIn provider={kind} label={t`Sign in again`} renewed={id} />
        </div>
      )}
      {!isProvider(kind) && (user || signedOut) && (
        <div class="actions">
          <button
            type="button"
            class={signedOut ? "primary" : "link"}
            onClick={() => setRenewing(true)}
          >
            {user ? t`Change password` : t`Enter the address`}
          </button>
        </div>
      )}
      {renewing && <Renew renewed={account} onClose={() => setRenewing(false)} />}
      {(found.length > 1 || !own.length) && (
        <fieldset class="checks" aria-label={t`Calendars to sync`}>
          {found.map(({ url, name }) => {
            const only = own.find((each) => each.url === url);
            return (
              <Check
                key={url}
                label={name}
                checked={Boolean(only)}
                onChange={() =>
                  only
                    ? setRemoving({ only })
                    : attempt(ask("chooseCalendar", { id, url, wanted: true }))
                }
              />
            );
          })}
        </fieldset>
      )}
      {own.map((info) => (
        <CalendarRow key={info.id} info={info} />
      ))}
      {removing && (
        <Removal
          account={account}
          {...removing}
          onLingering={onLingering}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </div>
  );
}
