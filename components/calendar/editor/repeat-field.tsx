import { useState } from "preact/hooks";
import { t } from "../../../lib/base/translate";
import type { Occurrence } from "../../../lib/calendar/event";
import { ruleInWords } from "../../../lib/calendar/recurrence/rule-words";
import { Choice, Field } from "../../controls";

const CUSTOM = "custom";
const COMMON = [
  t`Every day`,
  t`Every weekday`,
  t`Every week`,
  t`Every 2 weeks`,
  t`Every month`,
  t`Every year`,
];

export function RepeatField({
  value,
  event,
  onChange,
}: {
  value: string;
  event?: Occurrence;
  onChange(repeat: string): void;
}) {
  const options: [string, string][] = [
    ["", t`Does not repeat`],
    ...COMMON.map((words): [string, string] => [words, words]),
    [CUSTOM, t`Custom…`],
  ];
  const [stored] = event?.rules ?? [];
  if (event && stored) options.unshift([stored, ruleInWords(stored, event.timing)]);
  const [custom, setCustom] = useState(() => !options.some(([option]) => option === value));
  function choose(choice: string) {
    setCustom(choice === CUSTOM);
    if (choice !== CUSTOM) onChange(choice);
  }
  return (
    <>
      <Choice
        label={t`Repeat`}
        value={custom ? CUSTOM : value}
        options={options}
        onChange={choose}
      />
      {custom && (
        <Field
          label={t`Rule`}
          hint={t`Like “every Mon and Wed until 30 June”, “the last Friday of every month, 6 times”, or an RRULE.`}
        >
          {(id) => (
            <input
              id={id}
              type="text"
              value={value}
              onInput={(event) => onChange(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
    </>
  );
}
