import { CircleAlert, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../lib/base/translate";

export function IconButton({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick(): unknown;
}) {
  return (
    <button type="button" class="icon" aria-label={label} title={label} onClick={onClick}>
      <Icon size={16} />
    </button>
  );
}

export function Alert({ children }: { children?: ComponentChildren }) {
  if (!children) return null;
  return (
    <p role="alert" class="alert">
      <CircleAlert size={14} />
      <span>{children}</span>
    </p>
  );
}

export const Warning = ({ children }: { children: ComponentChildren }) => (
  <p class="warning">
    <TriangleAlert size={14} />
    <span>{children}</span>
  </p>
);

/** A last word before something that cannot be taken back. */
export function Question(props: {
  warning: string;
  action: string;
  cancel?: string;
  error?: string;
  onYes(): unknown;
  onCancel(): unknown;
}) {
  return (
    <>
      <Warning>{props.warning}</Warning>
      <Alert>{props.error}</Alert>
      <div class="actions">
        <button type="button" class="primary" onClick={props.onYes}>
          {props.action}
        </button>
        <button type="button" class="quiet" onClick={props.onCancel}>
          {props.cancel ?? t`Cancel`}
        </button>
      </div>
    </>
  );
}

/** A labelled control. The label stands apart, so that a select's options are no part of its name. */
export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: ComponentChildren;
  children(id: string): ComponentChildren;
}) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
      {hint && <small>{hint}</small>}
    </div>
  );
}

export function TextField({
  label,
  hint,
  value,
  onInput,
  ...input
}: {
  label: string;
  hint?: ComponentChildren;
  value: string;
  onInput(value: string): unknown;
} & Pick<JSX.IntrinsicElements["input"], "placeholder" | "required" | "inputMode" | "onFocus"> & {
    secret?: boolean;
    list?: string;
  }) {
  const { secret, list, ...rest } = input;
  const shared = {
    ...rest,
    value,
    spellcheck: false,
    autocomplete: "off",
    onInput: (event: { currentTarget: HTMLInputElement }) => onInput(event.currentTarget.value),
  };
  return (
    <Field label={label} hint={hint}>
      {(id) =>
        secret ? (
          <input id={id} type="password" {...shared} />
        ) : (
          <input id={id} type="text" list={list} {...shared} />
        )
      }
    </Field>
  );
}

export function Choice({
  label,
  hint,
  value,
  options,
  onChange,
}: {
  label: string;
  hint?: string;
  value: string;
  options: [value: string, label: string][];
  onChange(value: string): unknown;
}) {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): unknown;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
