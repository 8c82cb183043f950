import { t } from "../../lib/base/translate";
import { useAnswer } from "../hooks";

export function ToolList() {
  const { value } = useAnswer("tools", {});
  return (
    <>
      <p class="muted">
        {t`What a model can ask for, exactly as it is told. Those that change the calendar only propose; you confirm.`}
      </p>
      <div class="tools">
        {value?.specs.map((spec) => (
          <details key={spec.name}>
            <summary>
              <code>{spec.name}</code> <small>{spec.description}</small>
            </summary>
            <pre>{JSON.stringify(spec, null, 2)}</pre>
          </details>
        ))}
        <details>
          <summary>{t`As the text protocol lists them`}</summary>
          <pre>{value?.asText}</pre>
        </details>
      </div>
    </>
  );
}
