import { useState } from "preact/hooks";
import { BUILTIN, hostPattern, PRESETS } from "../../lib/model/presets";
import type { Setup } from "../../lib/model/setup";
import { ask } from "../../lib/platform/messages";
import { requestHost } from "../../lib/platform/pages";
import { Alert, Choice, Field } from "../controls";
import { useAnswer, useAttempt } from "../hooks";

const PROVIDERS: [string, string][] = [
  [BUILTIN, "Built-in engine (rule-based)"],
  ...Object.entries(PRESETS).map(([id, { name }]): [string, string] => [id, name]),
];
const BLANK: Setup = { provider: BUILTIN, baseURL: "", model: "", protocol: "auto", maxTurns: 5 };

async function save(setup: Setup, key: string | undefined) {
  const host = setup.provider !== BUILTIN && setup.model.trim() && hostPattern(setup.baseURL);
  if (host && !(await requestHost(host)))
    throw new Error("Nothing was saved: Pencil In needs your permission to reach that host.");
  await ask("saveSetup", { setup, key });
}

function Form({ stored }: { stored: Setup }) {
  const [setup, setSetup] = useState(stored);
  const [key, setKey] = useState<string>();
  const [saved, setSaved] = useState(false);
  const { value: keyed } = useAnswer("endpointsWithKeys", {}, ["secret:"]);
  const { error, attempt } = useAttempt();
  const set = (change: Partial<Setup>) => setSetup((old) => ({ ...old, ...change }));
  const hasKey = key === undefined && keyed?.includes(setup.baseURL.trim().replace(/\/+$/, ""));

  function choose(provider: string) {
    setKey(undefined);
    set(
      provider === stored.provider
        ? stored
        : { provider, baseURL: PRESETS[provider]?.baseURL ?? "", model: "" },
    );
  }
  async function submit(event: Event) {
    event.preventDefault();
    setSaved(await attempt(save(setup, key)));
  }

  return (
    <form onSubmit={submit} onInput={() => setSaved(false)}>
      <Choice label="Provider" value={setup.provider} options={PROVIDERS} onChange={choose} />
      {setup.provider === BUILTIN ? (
        <p class="muted">
          Reads plain requests in English and Chinese by rules, with no key and no network. For
          anything else, choose a provider.
        </p>
      ) : (
        <>
          <Field
            label="Base URL"
            hint="Your messages, selected text and the events that are looked up go to this address. The browser asks you to allow this one host."
          >
            {(id) => (
              <input
                id={id}
                type="text"
                inputMode="url"
                spellcheck={false}
                placeholder="https://example.com/v1"
                value={setup.baseURL}
                onInput={(event) => set({ baseURL: event.currentTarget.value })}
              />
            )}
          </Field>
          <Field
            label="API key"
            hint={
              hasKey ? (
                <>
                  A key is stored for this address.{" "}
                  <button type="button" class="link" onClick={() => setKey("")}>
                    Remove it
                  </button>
                </>
              ) : (
                "Kept in this browser. A server on your own computer usually needs none."
              )
            }
          >
            {(id) => (
              <input
                id={id}
                type="password"
                autocomplete="off"
                placeholder={hasKey ? "••••••••" : ""}
                value={key ?? ""}
                onInput={(event) => setKey(event.currentTarget.value)}
              />
            )}
          </Field>
          <Field label="Model">
            {(id) => (
              <input
                id={id}
                type="text"
                spellcheck={false}
                value={setup.model}
                onInput={(event) => set({ model: event.currentTarget.value })}
              />
            )}
          </Field>
          <div class="columns">
            <Choice
              label="Tool calls"
              value={setup.protocol}
              options={[
                ["auto", "Native, or text if refused"],
                ["text", "Always the text protocol"],
              ]}
              onChange={(protocol) => set({ protocol: protocol as Setup["protocol"] })}
            />
            <Field label="Turn limit">
              {(id) => (
                <input
                  id={id}
                  type="number"
                  required
                  min={1}
                  max={25}
                  value={setup.maxTurns}
                  onChange={(event) => set({ maxTurns: event.currentTarget.valueAsNumber })}
                />
              )}
            </Field>
          </div>
        </>
      )}
      <Alert>{error}</Alert>
      <div class="actions">
        <button type="submit" class="primary">
          Save
        </button>
        <span role="status" class="muted">
          {saved && "Saved."}
        </span>
      </div>
    </form>
  );
}

export function ModelForm() {
  const { value, error } = useAnswer("setup", {}, ["model"]);
  return (
    <>
      <Alert>{error}</Alert>
      {(value || error) && <Form stored={value ?? BLANK} />}
    </>
  );
}
