import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { hostOf, hostPattern } from "../../lib/base/hosts";
import { t } from "../../lib/base/translate";
import { BROWSER, BUILTIN, NO_ENDPOINT, PRESETS, runsHere } from "../../lib/models/presets";
import type { ModelSettings } from "../../lib/models/settings";
import { ask } from "../../lib/platform/messages";
import { allowHost } from "../../lib/platform/pages";
import { Alert, Check, Choice, IconButton } from "../controls";
import { useAnswer, useAttempt } from "../hooks";
import { EndpointFields } from "./endpoint-fields";
import { Routes } from "./routes";

const PROVIDERS: [string, string][] = [
  [BUILTIN, t`Built-in engine (offline)`],
  ...Object.entries(PRESETS).map(([id, preset]): [string, string] => [id, preset.name]),
];

const PROTOCOLS = {
  native: t`native tool calls`,
  "no-reasoning": t`native tool calls, with reasoning turned off`,
  responses: t`the Responses API`,
  text: t`the text protocol`,
};

function Saved({
  current,
  onOpen,
}: {
  current: ModelSettings;
  onOpen(setup: ModelSettings): void;
}) {
  const { value: setups = [] } = useAnswer("savedSetups", {});
  const { error, attempt } = useAttempt();
  if (!setups.length) return null;
  return (
    <>
      <ul class="rows">
        {setups.map((setup) => (
          <li key={setup.baseURL + setup.model}>
            <button type="button" class="row" onClick={() => onOpen(setup)}>
              <span class="clipped">{setup.model}</span>
              <small class="clipped">{hostOf(setup.baseURL)}</small>
            </button>
            {setup.baseURL === current.baseURL && setup.model === current.model && (
              <span class="tag">{t`In use`}</span>
            )}
            <IconButton
              icon={Trash2}
              label={t`Remove this set-up`}
              onClick={() => attempt(ask("removeSetup", { setup }))}
            />
          </li>
        ))}
      </ul>
      <Alert>{error}</Alert>
    </>
  );
}

function Form({ stored }: { stored: ModelSettings }) {
  const [setup, setSetup] = useState(stored);
  const [key, setKey] = useState<string>();
  const { value: saved = [] } = useAnswer("savedSetups", {});
  const [status, setStatus] = useState("");
  const { error, attempt, clear } = useAttempt();
  const builtin = setup.provider === BUILTIN;
  function open(next: ModelSettings) {
    // A key that was typed for one provider must not follow to the next.
    setKey(undefined);
    setSetup(next);
    setStatus("");
    clear();
  }
  function change(fields: Partial<ModelSettings>) {
    setSetup((old) => ({ ...old, ...fields }));
    setStatus("");
  }
  const browser = setup.provider === BROWSER;
  // Left unset, it is on for a new model on this device, which is small and slow.
  const isNew = !saved.some(
    ({ baseURL, model }) => baseURL === setup.baseURL && model === setup.model,
  );
  const quickFirst = setup.quickFirst ?? (isNew && runsHere(setup));
  // An incomplete form is left to the worker, which names the field at fault.
  const allow = async () =>
    !builtin && setup.model.trim() && hostPattern(setup.baseURL) && allowHost(setup.baseURL);
  async function save() {
    await allow();
    await ask("saveSetup", { setup: builtin ? setup : { ...setup, quickFirst }, key });
    setSetup((old) => ({ ...old, quickFirst }));
    setKey(undefined);
    setStatus(t`Saved.`);
  }
  async function check() {
    await allow();
    setStatus(
      t`Asking a fixed question, with none of your data. A local model can take a minute or two…`,
    );
    const { protocol, seconds } = await ask("checkEndpoint", { setup, key });
    if (protocol === "text" || protocol === "responses") setSetup((old) => ({ ...old, protocol }));
    setStatus(t`It works, through ${PROTOCOLS[protocol]}. The call took ${seconds.toFixed(1)} s.`);
  }
  const run = async (action: Promise<unknown>) => {
    clear();
    if (!(await attempt(action))) setStatus("");
  };
  function submit(event: Event) {
    event.preventDefault();
    run(save());
  }
  return (
    <form onSubmit={submit}>
      <Saved current={stored} onOpen={open} />
      <Routes onReady={open} />
      <Choice
        label={t`Provider`}
        value={setup.provider}
        options={browser ? [...PROVIDERS, [BROWSER, t`This browser`]] : PROVIDERS}
        onChange={(provider) =>
          open(
            provider === stored.provider
              ? stored
              : { ...NO_ENDPOINT, provider, baseURL: PRESETS[provider]?.baseURL ?? "" },
          )
        }
      />
      {builtin ? (
        <p class="muted">{t`Reads plain requests in English and Chinese, with no key and no network. For anything else, choose a provider.`}</p>
      ) : (
        <>
          {!browser && (
            <EndpointFields
              setup={setup}
              apiKey={key}
              onKey={(typed) => {
                setKey(typed);
                setStatus("");
              }}
              onChange={change}
            />
          )}
          <Check
            label={t`Quick first: the built-in engine answers what it is sure of`}
            checked={quickFirst}
            onChange={(on) => change({ quickFirst: on })}
          />
        </>
      )}
      <Alert>{error}</Alert>
      <div class="actions">
        <button type="submit" class="primary">{t`Save`}</button>
        {!builtin && !browser && (
          <button type="button" onClick={() => run(check())}>{t`Test connection`}</button>
        )}
        <span role="status" class="muted">
          {status}
        </span>
      </div>
    </form>
  );
}

export function ModelForm() {
  const { value, error } = useAnswer("setup", {});
  return (
    <>
      <Alert>{error}</Alert>
      {(value || error) && <Form stored={value ?? NO_ENDPOINT} />}
    </>
  );
}
