import { useState } from "preact/hooks";
import { AGENDA_DAYS, type Layout } from "../../lib/calendar/views/browsing";

interface View {
  layout: Layout;
  /** With no day picked, the view follows today. */
  picked?: Temporal.PlainDate;
  query?: string;
  agendaDays: number;
  /** Counts the jumps to a day, each of which starts the agenda at its top. */
  jumps: number;
}

/** What the Calendar tab shows. The panel holds it, so that it outlasts a visit to the chat. */
export function useView(layout: Layout) {
  const [view, setView] = useState<View>({ layout, agendaDays: AGENDA_DAYS, jumps: 0 });
  const set = (change: Partial<View>) => setView((old) => ({ ...old, ...change }));
  return {
    ...view,
    set,
    jump: (picked?: Temporal.PlainDate) =>
      set({ picked, agendaDays: AGENDA_DAYS, jumps: view.jumps + 1 }),
  };
}

export type CalendarView = ReturnType<typeof useView>;
