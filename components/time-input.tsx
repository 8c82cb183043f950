import { useState } from "preact/hooks";
import { t } from "../lib/base/translate";
import { printClockField, readClockField } from "../lib/time/clock-field";
import { usePreferences } from "./preferences";

interface Props {
  id?: string;
  label?: string;
  value: string;
  /** Given an empty value while the time is half typed. */
  onInput?(value: string): unknown;
  /** Given each whole time that the user settles on. */
  onChange?(value: string): unknown;
}

/** The browser's own time field follows the system's clock, so a chosen clock gets a text field. */
export function TimeInput({ id, label, value, onInput, onChange }: Props) {
  const { hour12 } = usePreferences();
  const [typed, setTyped] = useState<string>();
  const native = hour12 === undefined;
  const read = (text: string) => (native ? text : readClockField(text, hour12));
  const print = (time: string) => (native ? time : printClockField(time, hour12));
  const shared = {
    id,
    required: true,
    "aria-label": label,
    value: typed ?? print(value),
    onInput({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
      setTyped(input.value);
      input.setCustomValidity(read(input.value) ? "" : t`Enter a time like ${print("15:30")}.`);
      onInput?.(read(input.value));
    },
    onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
      if (read(input.value)) onChange?.(read(input.value));
      else if (onChange && !native) input.reportValidity();
    },
    onBlur: () => read(typed ?? "") && setTyped(undefined),
  };
  return native ? <input type="time" {...shared} /> : <input type="text" size={8} {...shared} />;
}
