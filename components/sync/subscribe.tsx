import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { Account } from "../../lib/calendar/storage/calendar-list";
import { ask } from "../../lib/platform/messages";
import { TextField } from "../controls";
import { AddressForm } from "./address-form";

export function Subscribe({ renewed, onClose }: { renewed?: Account; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const steps = {
    Google: t`In Google Calendar's settings, pick the calendar, then Integrate calendar. Copy “Secret address in iCal format”.`,
    Outlook: t`In Outlook on the web, open Settings, Calendar, Shared calendars. Publish the calendar and copy the ICS link.`,
    iCloud: t`In Calendar, open the calendar's sharing options, turn on Public Calendar and copy the link.`,
  };
  return (
    <AddressForm
      title={t`Subscribe to a calendar`}
      action={t`Subscribe`}
      {...{ typed, onClose }}
      onSubmit={(address) => ask("subscribe", { ...address, id: renewed?.id })}
    >
      <TextField
        label={t`Calendar address`}
        hint={t`Anyone with this address can read the calendar, so it is kept like a password. Its events are read-only here.`}
        placeholder="https://… / webcal://…"
        required
        value={typed}
        onInput={setTyped}
      />
      <div class="steps">
        {Object.entries(steps).map(([service, text]) => (
          <details key={service} name="service">
            <summary>{t`Find it in ${service}`}</summary>
            <p class="muted">{text}</p>
          </details>
        ))}
      </div>
    </AddressForm>
  );
}
