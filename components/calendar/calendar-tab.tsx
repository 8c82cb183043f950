import { Month } from "./grid/month";
import "./calendar.css";
import { AGENDA_DAYS, defaultStart, firstDayOf, rangeOf } from "../../lib/calendar/views/browsing";
import { dayOf, MINUTE } from "../../lib/time/zones";
import { Alert } from "../controls";
import { useAnswer, useLazy, useNow } from "../hooks";
import { usePreferences } from "../preferences";
import { useImport } from "../transfer/use-import";
import { Agenda } from "./agenda";
import { UndoBar } from "./editor/undo-bar";
import { useEditing } from "./editor/use-editing";
import { SearchResults } from "./search-results";
import { Toolbar } from "./toolbar";
import { useKeys } from "./use-keys";
import type { CalendarView } from "./use-view";

interface Props {
  view: CalendarView;
  /** The open chat, whose waiting card is drawn. */
  threadId: string;
  /** Shows the chat that holds a waiting card. */
  onThread(threadId: string): unknown;
}

export function CalendarTab({ view, threadId, onThread }: Props) {
  const { zone, weekStart, workStart } = usePreferences();
  const now = useNow(MINUTE / 2);
  const { layout, picked, query, agendaDays } = view;
  const today = dayOf(now, zone);
  const day = picked ?? today;
  const first = firstDayOf(layout, day, weekStart);
  const range = rangeOf(layout, first, zone, agendaDays);

  const { value, error } = useAnswer("occurrences", { range });
  const proposals = useAnswer("proposals", { range, threadId }).value ?? [];
  const TimeGrid = useLazy(
    (layout === "Day" || layout === "Week") && (() => import("./grid/time-grid")),
  )?.TimeGrid;
  const editing = useEditing(onThread);
  const importing = useImport("ics");
  const create = () => editing.create({ start: defaultStart(day, now, zone, workStart) });
  useKeys(value?.occurrences, editing, create);
  const events = value?.occurrences ?? [];

  return (
    <div class="calendar" {...importing.dropZone}>
      <Toolbar
        {...{ layout, day, today, query }}
        onLayout={(next) => view.set({ layout: next })}
        onDay={view.jump}
        onQuery={(next) => view.set({ query: next })}
        onCreate={create}
        onImport={importing.pick}
        onExport={() => editing.exportIcs()}
      />
      <Alert>{error ?? editing.error ?? value?.gaps.join(" ")}</Alert>
      {query?.trim() ? (
        <SearchResults query={query} now={now} onOpen={editing.open} />
      ) : layout === "Agenda" ? (
        value && (
          <Agenda
            key={view.jumps}
            events={[...events, ...proposals]}
            range={value.range}
            now={now}
            onOpen={editing.open}
            onMore={() => view.set({ agendaDays: agendaDays + AGENDA_DAYS })}
          />
        )
      ) : layout === "Month" ? (
        <Month
          {...{ day, today, range }}
          events={[...events, ...proposals]}
          onOpen={editing.open}
          onDay={(next) => view.set({ layout: "Day", picked: next })}
        />
      ) : (
        TimeGrid && <TimeGrid {...{ layout, first, events, proposals, editing, now }} />
      )}
      <UndoBar now={now} />
      {editing.dialog}
      {importing.elements}
    </div>
  );
}
