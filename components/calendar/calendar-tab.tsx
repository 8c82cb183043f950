import "./calendar.css";
import { useState } from "preact/hooks";
import { dayInterval, dayOf, MINUTE } from "../../lib/time/zones";
import { Alert } from "../controls";
import { useHabits } from "../habits";
import { useAnswer, useNow } from "../hooks";
import { Agenda } from "./agenda";

const AGENDA_DAYS = 30;

export function CalendarTab() {
  const { zone } = useHabits();
  const now = useNow(MINUTE / 2);
  const [days, setDays] = useState(AGENDA_DAYS);
  const range = dayInterval(dayOf(now, zone), zone, days);
  const { value, error } = useAnswer("occurrences", { range }, ["calendar:", "preferences"]);
  return (
    <div class="calendar">
      <Alert>{error ?? value?.problems.join(" ")}</Alert>
      {value && (
        <Agenda
          events={value.occurrences}
          range={range}
          now={now}
          onMore={() => setDays(days + AGENDA_DAYS)}
        />
      )}
    </div>
  );
}
