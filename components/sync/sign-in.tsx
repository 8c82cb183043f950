import "./sync.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { ask } from "../../lib/platform/messages";
import { allowHost } from "../../lib/platform/pages";
import { PROVIDERS, type Provider } from "../../lib/sync/remotes/providers";
import { Alert, TextField } from "../controls";
import { CopyButton } from "../copy-button";
import { Dialog } from "../dialog";
import { useAnswer, useAttempt } from "../hooks";

const GUIDES = {
  google: {
    console: "https://console.cloud.google.com/apis/credentials",
    steps: [
      t`Make a project, and enable the Google Calendar API in it.`,
      t`Publish its consent screen. While it is in Testing, a sign-in lasts 7 days.`,
      t`Create an OAuth client of the type “Web application”, with this redirect address:`,
    ],
  },
  outlook: {
    console: "https://entra.microsoft.com/#view/Microsoft_AAD_RegisteredApps/ApplicationsListBlade",
    steps: [
      t`Register an application for accounts in any organisation and personal accounts.`,
      t`Add the platform “Single-page application”, with this redirect address:`,
    ],
  },
};

interface Props {
  provider: Provider;
  label: string;
  /** An account whose sign-in has ended. */
  renewed?: string;
}

/** A button that signs in. If the build has no client, it first asks for the user's own. */
export function SignIn({ provider, label, renewed }: Props) {
  const { value: setup } = useAnswer("signInSetup", { provider, id: renewed });
  const [[asking, setAsking], [busy, setBusy]] = [useState(false), useState(false)];
  const [[id, setId], [secret, setSecret]] = [useState(""), useState("")];
  const { error, attempt } = useAttempt();
  const { name, api, origins } = PROVIDERS[provider];
  async function signIn(client?: { id: string; secret?: string }) {
    setBusy(true);
    const work = allowHost(api, origins).then(() =>
      ask("signIn", { provider, client, id: renewed }),
    );
    if (await attempt(work)) setAsking(false);
    setBusy(false);
  }
  function submit(event: Event) {
    event.preventDefault();
    signIn({ id: id.trim(), secret: secret.trim() || undefined });
  }
  return (
    <>
      <button
        type="button"
        class={renewed ? "primary" : ""}
        disabled={busy || !setup}
        onClick={() => (setup?.hasClient ? signIn() : setAsking(true))}
      >
        {label}
      </button>
      {!asking && <Alert>{error}</Alert>}
      {asking && setup && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <form onSubmit={submit}>
            <p>{t`This build has no client for ${name}, so it needs one of your own. That is free, and takes a few minutes.`}</p>
            <ol class="steps">
              <li>
                <a href={GUIDES[provider].console} target="_blank" rel="noreferrer">
                  {t`Open the developer console`}
                </a>
              </li>
              {GUIDES[provider].steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <div class="redirect">
              <code>{setup.redirectUrl}</code>
              <CopyButton text={setup.redirectUrl} label={t`Copy`} />
            </div>
            <TextField label={t`Client id`} required value={id} onInput={setId} />
            {provider === "google" && (
              <TextField
                label={t`Client secret`}
                secret
                required
                value={secret}
                onInput={setSecret}
              />
            )}
            <Alert>{error}</Alert>
            <div class="actions">
              <button type="submit" class="primary" disabled={busy}>
                {t`Sign in`}
              </button>
              {busy && <progress aria-label={t`Reaching the server`} />}
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
