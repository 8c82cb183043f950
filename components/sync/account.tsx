import { RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { Account, CalendarInfo } from "../../lib/calendar/storage/calendar-list";
import { ask } from "../../lib/platform/messages";
import { allowHost } from "../../lib/platform/pages";
import { calendarName, useCalendarList } from "../calendar/calendar-list";
import { Alert, Check, Question, Warning } from "../controls";
import { Dialog } from "../dialog";
import { useAnswer, useAttempt } from "../hooks";
import { CalendarRow } from "./calendar-row";
import { Connect } from "./connect";
import { Subscribe } from "./subscribe";

/** Removes one of an account's calendars, or with no `only` the account. */
function Removal({
  account,
  only,
  onClose,
}: {
  account: Account;
  only?: CalendarInfo;
  onClose(): void;
}) {
  const { of } = useCalendarList();
  const { error, attempt } = useAttempt();
  const unsent = useAnswer("outbox", {}).value?.filter(({ uid }) =>
    only ? of(uid)?.id === only.id : of(uid)?.account === account.id,
  ).length;
  const { id, host } = account;
  const remove = () =>
    only
      ? ask("chooseCalendar", { id, url: only.url ?? "", wanted: false })
      : ask("removeAccount", { id });
  const warning = [
    only
      ? t`Its events leave this browser. Nothing on the server is deleted.`
      : t`Its events and its password or address leave this browser. Nothing on the server is deleted.`,
    unsent
      ? t`Changes that the server does not have yet (${unsent}) will be lost. Export the calendar first to keep them.`
      : "",
  ];
  return (
    <Dialog title={t`Remove ${only ? calendarName(only) : host}?`} onClose={onClose}>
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

export function AccountView({ account }: { account: Account }) {
  const { id, host, user, origins, found, signedOut } = account;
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
        <h3>{user ? `${user} · ${host}` : t`Subscription · ${host}`}</h3>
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
          {user
            ? t`Syncing has stopped until you enter the password. Your changes are kept.`
            : t`Syncing has stopped until you enter the address again.`}
        </Warning>
      )}
      {(user || signedOut) && (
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
        <Removal account={account} {...removing} onClose={() => setRemoving(undefined)} />
      )}
    </div>
  );
}
