import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { Draft } from "../../lib/calendar/editing/draft";
import { ruleInWords } from "../../lib/calendar/recurrence/rule-words";
import { Choice, Field } from "../controls";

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
  initial,
  onChange,
}: {
  value: string;
  initial: Draft;
  onChange(repeat: string): void;
}) {
  const [custom, setCustom] = useState(false);
  const options: [string, string][] = [
    ["", t`Does not repeat`],
    ...COMMON.map((words): [string, string] => [words, words]),
    [CUSTOM, t`Custom…`],
  ];
  if (initial.repeat)
    options.unshift([
      initial.repeat,
      ruleInWords(initial.repeat, { start: `${initial.start}:00`, zone: initial.zone }),
    ]);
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
