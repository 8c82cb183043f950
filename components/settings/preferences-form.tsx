import { useId, useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { DEFAULT_PREFERENCES } from "../../lib/calendar/storage/default-preferences";
import type { Preferences } from "../../lib/calendar/storage/preferences";
import { lengthInWords, reminderInWords } from "../../lib/calendar/views/words";
import { ask } from "../../lib/platform/messages";
import { system } from "../../lib/platform/system";
import { REMINDERS, ZoneList } from "../calendar/editor/event-form";
import { Alert, Check, Choice, Field } from "../controls";
import { useAnswer, useAttempt } from "../hooks";
import { TimeInput } from "../time-input";

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
/** 1 January 2024 was a Monday. */
const nameOf = (day: number, weekday: "short" | "long") =>
  new Temporal.PlainDate(2024, 1, day).toLocaleString(system.locale, { weekday });

const optionsOf = (values: number[], current: number, name: (value: number) => string) =>
  [...new Set([...values, current])]
    .sort((a, b) => a - b)
    .map((value): [string, string] => [String(value), name(value)]);

function Form({ stored }: { stored: Preferences }) {
  const { error, attempt } = useAttempt();
  const [changed, setChanged] = useState(false);
  const zones = useId();
  const set = async (change: Partial<Preferences> | Promise<Partial<Preferences>>) => {
    const saving = Promise.resolve(change).then((fields) =>
      ask("savePreferences", {
        changed: Object.keys(fields),
        preferences: { ...stored, ...fields },
      }),
    );
    setChanged(await attempt(saving));
  };
  const zone = (label: string, field: "zone" | "secondZone", placeholder: string) => (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          key={stored[field]}
          type="text"
          list={zones}
          placeholder={placeholder}
          defaultValue={stored[field]}
          onChange={({ currentTarget: { value: place } }) =>
            set(
              place.trim()
                ? ask("zoneOf", { place }).then((found) => ({ [field]: found }))
                : { [field]: undefined },
            )
          }
        />
      )}
    </Field>
  );
  const time = (label: string, field: "workStart" | "workEnd") => (
    <Field label={label}>
      {(id) => (
        <TimeInput id={id} value={stored[field]} onChange={(value) => set({ [field]: value })} />
      )}
    </Field>
  );
  const number = (
    label: string,
    field: "minutes" | "gapMinutes" | "weekStart",
    values: number[],
    name: (value: number) => string,
  ) => (
    <Choice
      label={label}
      value={String(stored[field])}
      options={optionsOf(values, stored[field], name)}
      onChange={(value) => set({ [field]: Number(value) })}
    />
  );
  const toggle = (day: number, on: boolean) =>
    set({
      workDays: WEEKDAYS.filter((each) => (each === day ? on : stored.workDays.includes(each))),
    });

  return (
    <>
      <div class="columns">
        {zone(t`Home zone`, "zone", t`The system's: ${system.zone()}`)}
        {zone(t`Second zone`, "secondZone", t`None. Type a city`)}
        {time(t`Work starts`, "workStart")}
        {time(t`Work ends`, "workEnd")}
      </div>
      <ZoneList id={zones} />
      <fieldset class="checks">
        <legend>{t`Working days`}</legend>
        {WEEKDAYS.map((day) => (
          <Check
            key={day}
            label={nameOf(day, "short")}
            checked={stored.workDays.includes(day)}
            onChange={(on) => toggle(day, on)}
          />
        ))}
      </fieldset>
      <div class="columns">
        {number(t`Default length`, "minutes", [15, 20, 25, 30, 45, 50, 60, 90, 120], lengthInWords)}
        {number(t`Gap between meetings`, "gapMinutes", [0, 5, 10, 15, 30], (minutes) =>
          minutes ? lengthInWords(minutes) : t`None`,
        )}
        <Choice
          label={t`Default reminder`}
          value={String(stored.reminder ?? "")}
          options={[["", t`None`], ...optionsOf(REMINDERS, stored.reminder ?? 0, reminderInWords)]}
          onChange={(value) => set({ reminder: value ? Number(value) : null })}
        />
        <Choice
          label={t`Clock`}
          value={String(stored.hour12 ?? "")}
          options={[
            ["", t`As the browser's language`],
            ["true", t`12 hours`],
            ["false", t`24 hours`],
          ]}
          onChange={(value) => set({ hour12: value ? value === "true" : undefined })}
        />
        {number(t`First day of the week`, "weekStart", [1, 6, 7], (day) => nameOf(day, "long"))}
      </div>
      <Field
        label={t`Your e-mail addresses`}
        hint={t`Optional. A meeting that you declined under one of these does not count as busy.`}
      >
        {(id) => (
          <input
            id={id}
            type="email"
            multiple
            defaultValue={stored.addresses?.join(", ")}
            onChange={({ currentTarget: { value } }) =>
              set({ addresses: value.split(/[\s,;]+/).filter(Boolean) })
            }
          />
        )}
      </Field>
      <Alert>{error}</Alert>
      <small role="status">{changed ? t`Changed.` : t`Changes here take effect at once.`}</small>
    </>
  );
}

export function PreferencesForm() {
  const { value, error } = useAnswer("preferences", {});
  return (
    <>
      <Alert>{error}</Alert>
      {(value || error) && <Form stored={value ?? DEFAULT_PREFERENCES} />}
    </>
  );
}
