import "./calendar.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/base/translate";
import {
  AGENDA_DAYS,
  defaultStart,
  firstDayOf,
  type Layout,
  rangeOf,
} from "../../lib/calendar/views/browsing";
import { titleOf } from "../../lib/calendar/views/words";
import { dayOf, MINUTE } from "../../lib/time/zones";
import { Alert } from "../controls";
import { useAnswer, useLazy, useNow } from "../hooks";
import { usePreferences } from "../preferences";
import { useImport } from "../transfer/use-import";
import { Agenda } from "./agenda";
import { SearchResults } from "./search-results";
import { Toolbar } from "./toolbar";
import { UndoBar } from "./undo-bar";
import { useEditing } from "./use-editing";
import { useKeys } from "./use-keys";

/** @param onChat shows the chat that holds a waiting card. */
export function CalendarTab({ onThread }: { onThread(threadId: string): unknown }) {
  const { zone, weekStart, workStart } = usePreferences();
  const now = useNow(MINUTE / 2);
  const [layout, setLayout] = useState<Layout>("Agenda");
  // With no day picked, the view follows today.
  const [picked, setPicked] = useState<Temporal.PlainDate>();
  const [query, setQuery] = useState<string>();
  const [agendaDays, setAgendaDays] = useState(AGENDA_DAYS);
  const today = dayOf(now, zone);
  const day = picked ?? today;
  const first = firstDayOf(layout, day, weekStart);
  const range = rangeOf(layout, first, zone, agendaDays);

  const { value, error } = useAnswer("occurrences", { range });
  const proposals = useAnswer("proposals", { range }).value ?? [];
  const TimeGrid = useLazy(layout !== "Agenda" && (() => import("./time-grid")))?.TimeGrid;
  const editing = useEditing(onThread);
  const importing = useImport("ics");
  const create = () => editing.create({ start: defaultStart(day, now, zone, workStart) });
  useKeys(value?.occurrences, editing, create);
  const events = value?.occurrences ?? [];
  const omitted =
    value?.omitted.map((series) => t`“${titleOf(series)}” repeats too often to show.`) ?? [];

  return (
    <div class="calendar" {...importing.dropZone}>
      <Toolbar
        {...{ layout, day, today, query }}
        onLayout={setLayout}
        onDay={(next) => {
          setPicked(next);
          setAgendaDays(AGENDA_DAYS);
        }}
        onQuery={setQuery}
        onCreate={create}
        onImport={importing.pick}
        onExport={() => editing.save()}
      />
      <Alert>
        {error ?? editing.error ?? [...(value?.problems ?? []), ...omitted.slice(0, 3)].join(" ")}
      </Alert>
      {query?.trim() ? (
        <SearchResults query={query} now={now} onOpen={editing.open} />
      ) : layout === "Agenda" ? (
        value && (
          <Agenda
            events={[...events, ...proposals]}
            range={value.range}
            now={now}
            onOpen={editing.open}
            onMore={() => setAgendaDays(agendaDays + AGENDA_DAYS)}
          />
        )
      ) : (
        TimeGrid && <TimeGrid {...{ layout, first, events, proposals, editing, now }} />
      )}
      <UndoBar now={now} />
      {editing.dialog}
      {importing.elements}
    </div>
  );
}
