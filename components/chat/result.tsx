import type { View, ViewOf } from "../../lib/agent/result-view";
import { t } from "../../lib/base/translate";
import { titleOf } from "../../lib/calendar/views/words";
import {
  dayShift,
  formatDay,
  formatOffset,
  formatSpan,
  formatTime,
  zoneName,
} from "../../lib/time/format";
import { staleNote } from "../calendar/sync-words";
import { Warning } from "../controls";
import { useHabits } from "../preferences";
import type { Sender } from "./chat";
import { Slots } from "./slots";

function Clocks({ view: { instant, clocks } }: { view: ViewOf<"clocks"> }) {
  const habits = useHabits();
  const rows = clocks.flatMap(({ name, zone, others }) => [
    { name, zone },
    ...others.slice(0, 5).map((other) => ({ name: t`or ${zoneName(other)}`, zone: other })),
  ]);
  if (!rows.some(({ zone }) => zone === habits.zone))
    rows.push({ name: t`You, in ${zoneName(habits.zone)}`, zone: habits.zone });
  return (
    <div class="result">
      {rows.map(({ name, zone }) => {
        const shift = dayShift(instant, clocks[0]?.zone ?? zone, instant, zone);
        return (
          <div key={name} class="clock">
            <span>
              {name}
              <small>
                {formatDay(instant, { ...habits, zone })} · {formatOffset(instant, zone)}
              </small>
            </span>
            {shift !== 0 && (
              <span class="tag">{t`${shift > 0 ? `+${shift}` : `−${-shift}`} day`}</span>
            )}
            <b>{formatTime(instant, { ...habits, zone })}</b>
          </div>
        );
      })}
    </div>
  );
}

function Events({ view: { events, more } }: { view: ViewOf<"agenda"> }) {
  const habits = useHabits();
  if (!events.length) return null;
  return (
    <div class="result">
      {events.map((event) => (
        <div key={event.uid + event.key} class="listed">
          {titleOf(event)}
          <small>{formatSpan(event, habits, false)}</small>
        </div>
      ))}
      {more > 0 && <small>{t`and ${more} more`}</small>}
    </div>
  );
}

export function ResultView({ view, onSend }: { view: View } & Partial<Sender>) {
  const habits = useHabits();
  if (view.kind === "clocks") return <Clocks view={view} />;
  if (view.kind !== "agenda" && view.kind !== "slots") return null;
  return (
    <>
      {view.kind === "agenda" ? (
        <Events view={view} />
      ) : (
        onSend && <Slots view={view} onSend={onSend} />
      )}
      {view.stale?.map((stale) => (
        <Warning key={stale.name}>{staleNote(stale, habits)}</Warning>
      ))}
    </>
  );
}
