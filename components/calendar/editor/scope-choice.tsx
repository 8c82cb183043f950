import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../lib/base/translate";
import type { Scope } from "../../../lib/calendar/change";
import { Alert } from "../../controls";

const SCOPES: [Scope, string][] = [
  ["this", t`This event`],
  ["following", t`This and following`],
  ["all", t`All events`],
];

/** @param wholeOnly the change is to the rule, which one date cannot have alone. */
export function ScopeChoice({
  scope,
  wholeOnly,
  onChange,
}: {
  scope?: Scope;
  wholeOnly?: boolean;
  onChange(scope: Scope): unknown;
}) {
  const name = useId();
  return (
    <div class="scopes" role="radiogroup" aria-labelledby={name}>
      <small id={name}>{t`This repeats. Which events?`}</small>
      {SCOPES.slice(wholeOnly ? 1 : 0).map(([value, label]) => (
        <label key={value} class="check">
          <input
            type="radio"
            name={name}
            checked={scope === value}
            onChange={() => onChange(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

interface Question {
  action: string;
  wholeOnly?: boolean;
  error?: string;
  onChoose(scope: Scope): unknown;
  onCancel(): void;
}

export function ScopeQuestion({ action, wholeOnly, error, onChoose, onCancel }: Question) {
  const [scope, setScope] = useState<Scope>(wholeOnly ? "following" : "this");
  const proceed = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => queueMicrotask(() => proceed.current?.focus()), []);
  return (
    <>
      <ScopeChoice scope={scope} wholeOnly={wholeOnly} onChange={setScope} />
      <Alert>{error}</Alert>
      <div class="actions">
        <button ref={proceed} type="button" class="primary" onClick={() => onChoose(scope)}>
          {action}
        </button>
        <button type="button" class="quiet" onClick={onCancel}>
          {t`Cancel`}
        </button>
      </div>
    </>
  );
}
