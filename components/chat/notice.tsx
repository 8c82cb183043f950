import type { Entry } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { BUILTIN } from "../../lib/models/presets";
import { ask } from "../../lib/platform/messages";
import { Alert } from "../controls";
import { useAnswer, useAttempt } from "../hooks";

type Props = { threadId: string; notice: Extract<Entry, { role: "notice" }> };

function Choices({ threadId, notice: { kind, baseURL = "" } }: Props) {
  const { value: setup } = useAnswer("setup", {});
  const { error, attempt } = useAttempt();
  const proceed = (builtin?: true) => ask("proceed", { threadId, builtin });
  return (
    <>
      <div class="actions">
        {kind === "consent" ? (
          <button
            type="button"
            class="primary"
            onClick={() => attempt(ask("consent", { baseURL }).then(() => proceed()))}
          >
            {t`Agree and send`}
          </button>
        ) : (
          <button type="button" onClick={() => attempt(proceed())}>
            {kind === "error" ? t`Retry` : t`Continue`}
          </button>
        )}
        {(kind === "error" || kind === "consent") && setup && setup.provider !== BUILTIN && (
          <button
            type="button"
            onClick={() => attempt(proceed(true))}
          >{t`Use the built-in engine`}</button>
        )}
      </div>
      <Alert>{error}</Alert>
    </>
  );
}

/** Why the loop stopped. The latest notice offers ways to go on. */
export function Notice({ latest, ...props }: Props & { latest: boolean }) {
  const { kind, text } = props.notice;
  return (
    <div class={kind === "consent" ? "notice result" : "notice"}>
      {kind === "error" ? (
        <Alert>{text}</Alert>
      ) : (
        <p class={kind === "consent" ? "" : "muted"}>{text}</p>
      )}
      {latest && <Choices {...props} />}
    </div>
  );
}
