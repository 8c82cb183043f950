import { t } from "../../lib/base/translate";
import { BUILTIN, NO_ENDPOINT } from "../../lib/models/presets";
import { ask } from "../../lib/platform/messages";
import { openSettings } from "../../lib/platform/pages";
import { useAnswer } from "../hooks";

/** Says who answers, and switches between the saved set-ups. */
export function Engine() {
  const { value: setup } = useAnswer("setup", {});
  const { value: saved = [] } = useAnswer("savedSetups", {});
  const builtin = t`Built-in engine · offline`;
  if (!saved.length)
    return (
      <button
        type="button"
        class="quiet engine"
        title={t`Change in Settings`}
        onClick={openSettings}
      >
        {setup?.model || builtin}
      </button>
    );
  const current = saved.findIndex(
    ({ baseURL, model }) =>
      setup?.provider !== BUILTIN && baseURL === setup?.baseURL && model === setup.model,
  );
  return (
    <select
      class="engine"
      aria-label={t`Answered by`}
      value={current}
      onChange={({ currentTarget }) =>
        ask("saveSetup", { setup: saved[Number(currentTarget.value)] ?? NO_ENDPOINT })
      }
    >
      <option value={-1}>{builtin}</option>
      {saved.map(({ model, baseURL }, at) => (
        <option key={at} value={at}>
          {saved.filter((each) => each.model === model).length > 1
            ? `${model} · ${baseURL.replace(/^\w+:\/\//, "")}`
            : model}
        </option>
      ))}
    </select>
  );
}
