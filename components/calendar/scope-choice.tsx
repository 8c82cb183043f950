import { useId } from "preact/hooks";
import type { Scope } from "../../lib/calendar/change";

const SCOPES: [Scope, string][] = [
  ["this", "This event"],
  ["following", "This and following"],
  ["all", "All events"],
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
      <small id={name}>This repeats. Which events?</small>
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
