import { useId, useState } from "preact/hooks";
import { hostPattern } from "../../lib/base/hosts";
import { t } from "../../lib/base/translate";
import { presetOf } from "../../lib/models/presets";
import type { ModelSettings } from "../../lib/models/settings";
import { ask } from "../../lib/platform/messages";
import { allowHost } from "../../lib/platform/pages";
import { Alert, Check, Choice, Field, TextField } from "../controls";
import { useAnswer, useAttempt } from "../hooks";

interface Props {
  setup: ModelSettings;
  /** Left out until one is typed. */
  apiKey?: string;
  onChange(change: Partial<ModelSettings>): void;
  onKey(key: string): void;
}

function ModelField({ setup, apiKey, onChange }: Props) {
  const [names, setNames] = useState<string[]>();
  const { error, attempt } = useAttempt();
  const list = useId();
  const { provider, baseURL } = setup;
  async function load() {
    await allowHost(baseURL);
    const found = await ask("listModels", {
      provider,
      baseURL,
      key: apiKey,
      workspace: setup.workspace,
    });
    setNames(found);
    if (found.length === 1 && !setup.model) onChange({ model: found[0] });
  }
  const hint = (
    <>
      {names
        ? t`${names.length} found. Pick one, or type a name.`
        : t`Type a name, or pick from the endpoint's own.`}{" "}
      <button
        type="button"
        class="link"
        disabled={!hostPattern(baseURL)}
        onClick={() => attempt(load())}
      >
        {t`Load the list`}
      </button>
    </>
  );
  return (
    <>
      <TextField
        label={t`Model`}
        hint={hint}
        list={list}
        value={setup.model}
        onInput={(model) => onChange({ model })}
      />
      <datalist id={list}>
        {names?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Alert>{error}</Alert>
    </>
  );
}

export function EndpointFields(props: Props) {
  const { setup, apiKey, onChange, onKey } = props;
  const { value: keyed } = useAnswer("endpointsWithKeys", {});
  const removal = useAttempt();
  const hasKey = apiKey === undefined && keyed?.includes(setup.baseURL.trim().replace(/\/+$/, ""));
  const number = (
    label: string,
    field: "maxTurns" | "context",
    value: number,
    min: number,
    max?: number,
  ) => (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          required
          {...{ min, max, value }}
          onChange={(event) => onChange({ [field]: event.currentTarget.valueAsNumber })}
        />
      )}
    </Field>
  );
  const stored = (
    <>
      {t`A key is stored for this address.`}{" "}
      <button
        type="button"
        class="link"
        onClick={() => removal.attempt(ask("removeKey", { baseURL: setup.baseURL }))}
      >{t`Remove it`}</button>
    </>
  );
  return (
    <>
      <TextField
        label={t`Base URL`}
        hint={t`Your messages, selected text and the events that are looked up go to this address. The browser asks you to allow this one host.`}
        inputMode="url"
        placeholder="https://example.com/v1"
        value={setup.baseURL}
        onInput={(baseURL) => onChange({ baseURL })}
      />
      <TextField
        secret
        label={t`API key`}
        hint={
          hasKey
            ? stored
            : t`Kept in this browser. A server on your own computer usually needs none.`
        }
        placeholder={hasKey ? "••••••••" : ""}
        value={apiKey ?? ""}
        onInput={onKey}
      />
      <Alert>{removal.error}</Alert>
      {presetOf(setup).workspaceHeader && (
        <TextField
          label={t`Workspace id`}
          hint={t`Only for a key that belongs to no one workspace.`}
          value={setup.workspace ?? ""}
          onInput={(workspace) => onChange({ workspace })}
        />
      )}
      <ModelField key={setup.baseURL} {...props} />
      <Check
        label={t`Send busy times without titles, people or places`}
        checked={setup.hideTitles ?? false}
        onChange={(hideTitles) => onChange({ hideTitles })}
      />
      <div class="columns three">
        <Choice
          label={t`Tool calls`}
          value={setup.protocol}
          options={[
            ["auto", t`Automatic`],
            ["text", t`Text protocol`],
            ["responses", t`Responses API`],
          ]}
          onChange={(protocol) => onChange({ protocol: protocol as ModelSettings["protocol"] })}
        />
        {number(
          t`Context size, in tokens`,
          "context",
          setup.context ?? presetOf(setup).context,
          2048,
        )}
        {number(t`Turn limit`, "maxTurns", setup.maxTurns, 1, 25)}
      </div>
    </>
  );
}
