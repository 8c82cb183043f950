import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { Account } from "../../lib/calendar/storage/calendar-list";
import { ask } from "../../lib/platform/messages";
import { SERVICES } from "../../lib/sync/remotes/caldav/services";
import { Choice, TextField } from "../controls";
import { AddressForm } from "./address-form";

type Service = keyof typeof SERVICES;

/** @param renewed an account that is getting a new password. */
export function Connect({ renewed, onClose }: { renewed?: Account; onClose(): void }) {
  const [service, setService] = useState<Service | "">("");
  const [typed, setTyped] = useState(renewed?.url ?? "");
  const [user, setUser] = useState(renewed?.user ?? "");
  const [password, setPassword] = useState("");
  const hints = {
    iCloud: t`Make an app-specific password at account.apple.com, under Sign-In and Security.`,
    Fastmail: t`Make an app password with calendar access in Fastmail's Privacy & Security settings.`,
    Nextcloud: t`Make an app password in Nextcloud's personal settings, under Security.`,
    "": t`It is kept in this browser and goes only to this server.`,
  };
  function choose(next: Service | "") {
    setService(next);
    // Everyone's Nextcloud is somewhere else, so its address is only a placeholder.
    setTyped(next && next !== "Nextcloud" ? SERVICES[next] : "");
  }
  return (
    <AddressForm
      title={renewed ? t`Change password` : t`Add CalDAV account`}
      action={t`Connect`}
      {...{ typed, onClose }}
      onSubmit={(address) => ask("connect", { ...address, user: user.trim(), password })}
    >
      {!renewed && (
        <Choice
          label={t`Service`}
          value={service}
          options={[
            ["", t`Any CalDAV server`],
            ...Object.keys(SERVICES).map((name): [string, string] => [name, name]),
          ]}
          onChange={(next) => choose(next as Service | "")}
        />
      )}
      <TextField
        label={t`Server URL`}
        placeholder={service ? SERVICES[service] : "https://"}
        required
        value={typed}
        onInput={setTyped}
      />
      <TextField label={t`User name`} required value={user} onInput={setUser} />
      <TextField
        label={t`Password`}
        hint={hints[service]}
        secret
        required
        value={password}
        onInput={setPassword}
      />
    </AddressForm>
  );
}
