import "./event-form.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../lib/base/translate";
import {
  type Draft,
  lengthOfDraft,
  withAllDay,
  withStart,
} from "../../../lib/calendar/editing/draft";
import type { Occurrence } from "../../../lib/calendar/event";
import { reminderInWords } from "../../../lib/calendar/views/words";
import { Alert, Check, Choice, Field } from "../../controls";
import { usePreferences } from "../../preferences";
import { TimeInput } from "../../time-input";
import { notesAsText } from "./notes";
import { RepeatField } from "./repeat-field";

export const REMINDERS = [0, 5, 10, 15, 30, 60, 1440];

interface Props {
  initial: Draft;
  /** The event that is being edited, unless it is new. */
  event?: Occurrence;
  action: string;
  error?: string;
  onInput?(draft: Draft): unknown;
  onSave(draft: Draft): unknown;
  onCancel(): void;
  children?: ComponentChildren;
}

function Moment({
  label,
  value,
  dateOnly,
  onChange,
}: {
  label: string;
  value: string;
  dateOnly: boolean;
  onChange(value: string): void;
}) {
  const [date = "", time = ""] = value.split("T");
  return (
    <Field label={label}>
      {(id) => (
        <div class="pair">
          <input
            id={id}
            type="date"
            required
            max="9999-12-31"
            value={date}
            onInput={(event) => onChange(`${event.currentTarget.value}T${time}`)}
          />
          {!dateOnly && (
            <TimeInput
              label={t`${label} time`}
              value={time}
              onInput={(next) => onChange(`${date}T${next}`)}
            />
          )}
        </div>
      )}
    </Field>
  );
}

export function ZoneList({ id }: { id: string }) {
  return (
    <datalist id={id}>
      {Intl.supportedValuesOf("timeZone").map((zone) => (
        <option key={zone} value={zone} />
      ))}
    </datalist>
  );
}

export function EventForm({ initial, event, action, error, children, ...on }: Props) {
  const preferences = usePreferences();
  const [draft, setDraft] = useState(initial);
  // Only a new end sets the length. The values that a start passes through while it is typed do not.
  const length = useRef(lengthOfDraft(initial));
  useLayoutEffect(() => void on.onInput?.(draft), [draft]);
  const form = useRef<HTMLFormElement>(null);
  const zones = useId();
  useEffect(() => {
    form.current?.scrollIntoView({ block: "nearest" });
    form.current?.querySelector("input")?.focus();
  }, []);
  const set = (change: Partial<Draft>) => setDraft((old) => ({ ...old, ...change }));
  const text = (label: string, field: "title" | "zone" | "people" | "location") => (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          required={field === "title"}
          list={field === "zone" ? zones : undefined}
          value={draft[field]}
          onInput={(event) => set({ [field]: event.currentTarget.value })}
        />
      )}
    </Field>
  );
  const reminders = [...new Set([...REMINDERS, initial.reminder ?? 0, draft.reminder ?? 0])].sort(
    (a, b) => a - b,
  );
  function submit(event: Event) {
    event.preventDefault();
    on.onSave(draft);
  }

  return (
    <form class="event-form" ref={form} onSubmit={submit}>
      {text(t`Title`, "title")}
      <Moment
        label={t`Start`}
        value={draft.start}
        dateOnly={draft.allDay}
        onChange={(start) => setDraft((old) => withStart(old, start, length.current))}
      />
      <Moment
        label={t`End`}
        value={draft.end}
        dateOnly={draft.allDay}
        onChange={(end) => {
          length.current = lengthOfDraft({ ...draft, end });
          set({ end });
        }}
      />
      <div class="checks">
        <Check
          label={t`All day`}
          checked={draft.allDay}
          onChange={(allDay) =>
            setDraft((old) => withAllDay(old, allDay, initial.reminder ?? preferences.reminder))
          }
        />
        <Check label={t`Show as free`} checked={draft.free} onChange={(free) => set({ free })} />
        <Check
          label={t`Tentative`}
          checked={draft.tentative ?? false}
          onChange={(tentative) => set({ tentative })}
        />
      </div>
      {!draft.allDay && text(t`Zone`, "zone")}
      <ZoneList id={zones} />
      <RepeatField value={draft.repeat} event={event} onChange={(repeat) => set({ repeat })} />
      {text(t`People`, "people")}
      {text(t`Place`, "location")}
      <Choice
        label={t`Reminder`}
        value={String(draft.reminder ?? "")}
        options={[
          ["", t`None`],
          ...reminders.map((minutes): [string, string] => [
            String(minutes),
            reminderInWords(minutes),
          ]),
        ]}
        onChange={(minutes) => set({ reminder: minutes ? Number(minutes) : null })}
      />
      <Field label={t`Notes`}>
        {(id) => (
          <textarea
            id={id}
            rows={2}
            value={draft.notes === event?.notes ? notesAsText(draft.notes) : draft.notes}
            onInput={(event) => set({ notes: event.currentTarget.value })}
          />
        )}
      </Field>
      {children}
      <Alert>{error}</Alert>
      <div class="actions">
        <button type="submit" class="primary">
          {action}
        </button>
        <button type="button" class="quiet" onClick={on.onCancel}>
          {t`Cancel`}
        </button>
      </div>
    </form>
  );
}
