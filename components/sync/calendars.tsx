import "./sync.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { ask } from "../../lib/platform/messages";
import { CalendarChoice, useCalendarList } from "../calendar/calendar-list";
import { Alert, Warning } from "../controls";
import { useAnswer, useAttempt } from "../hooks";
import { AccountView } from "./account";
import { CalendarRow } from "./calendar-row";
import { Connect } from "./connect";
import { SignIn } from "./sign-in";
import { Subscribe } from "./subscribe";

export function Calendars() {
  const {
    calendars: [local],
    accounts,
    defaultId,
  } = useCalendarList();
  const [adding, setAdding] = useState<"feed" | "caldav">();
  const { error, attempt } = useAttempt();
  const unreadable = useAnswer("calendars", {}).error;
  const [lingering, setLingering] = useState<string>();
  const close = () => setAdding(undefined);
  return (
    <>
      <p class="muted">{t`Add your other calendars, so that a free slot is really free. A subscription is read-only. Google, Outlook and CalDAV also take your bookings.`}</p>
      {local && (
        <div class="account">
          <CalendarRow info={local} />
        </div>
      )}
      {accounts.map((account) => (
        <AccountView key={account.id} account={account} onLingering={setLingering} />
      ))}
      <CalendarChoice
        label={t`Calendar for new events`}
        value={defaultId}
        onChange={(id) => attempt(ask("chooseDefault", { id }))}
      />
      <Alert>{unreadable ?? error}</Alert>
      {lingering && (
        <Warning>{t`The sign-in is forgotten here. To end it at ${lingering} too, remove Pencil In from the apps of your account there.`}</Warning>
      )}
      <div class="actions">
        <SignIn provider="google" label={t`Connect Google`} />
        <SignIn provider="outlook" label={t`Connect Outlook`} />
        <button type="button" onClick={() => setAdding("feed")}>
          {t`Add subscription`}
        </button>
        <button type="button" onClick={() => setAdding("caldav")}>
          {t`Add CalDAV account`}
        </button>
      </div>
      {adding === "feed" && <Subscribe onClose={close} />}
      {adding === "caldav" && <Connect onClose={close} />}
    </>
  );
}
