import type { ResultView, ViewOf } from "../../../lib/agent/result-view";
import { isolated } from "../../../lib/base/bidi";
import { t } from "../../../lib/base/translate";
import { peopleOf } from "../../../lib/calendar/people/attendees";
import { titleOf } from "../../../lib/calendar/views/words";
import {
  dayShift,
  formatDay,
  formatOffset,
  formatSpan,
  formatTime,
  zoneName,
} from "../../../lib/time/format";
import { staleNote } from "../../calendar/sync-words";
import { Warning } from "../../controls";
import { usePreferences } from "../../preferences";
import type { Sender } from "../sender";
import { Slots } from "./slots";

function Clocks({ view: { instant, clocks } }: { view: ViewOf<"clocks"> }) {
  const preferences = usePreferences();
  const rows = clocks.flatMap(({ name, zone, others }) => [
    { name, zone },
    ...others.slice(0, 5).map((other) => ({ name: t`or ${zoneName(other)}`, zone: other })),
  ]);
  if (!rows.some(({ zone }) => zone === preferences.zone))
    rows.push({ name: t`You, in ${zoneName(preferences.zone)}`, zone: preferences.zone });
  return (
    <div class="result">
      {rows.map(({ name, zone }) => {
        const shift = dayShift(instant, clocks[0]?.zone ?? zone, instant, zone);
        return (
          <div key={name} class="clock">
            <span>
              {name}
              <small>
                {formatDay(instant, { ...preferences, zone })} · {formatOffset(instant, zone)}
              </small>
            </span>
            {shift !== 0 && (
              <span class="tag">{t`${shift > 0 ? "+" : "−"}{${Math.abs(shift)}, plural, one {# day} other {# days}}`}</span>
            )}
            <b>{formatTime(instant, { ...preferences, zone })}</b>
          </div>
        );
      })}
    </div>
  );
}

const MAX_PEOPLE = 4;

function Events({ events = [], more = 0 }: Partial<Pick<ViewOf<"agenda">, "events" | "more">>) {
  const preferences = usePreferences();
  if (!events.length) return null;
  return (
    <div class="result">
      {events.map((event) => (
        <div key={event.uid + event.key} class="listed">
          {titleOf(event)}
          <small>
            {[
              formatSpan(event, preferences, false),
              event.location,
              peopleOf(event).slice(0, MAX_PEOPLE).join(", "),
            ]
              .flatMap((fact) => (fact ? isolated(fact) : []))
              .join(" · ")}
            {peopleOf(event).length > MAX_PEOPLE && "…"}
          </small>
        </div>
      ))}
      {more > 0 && <small>{t`and ${more} more`}</small>}
    </div>
  );
}

export function DrawnResult({ view, onSend }: { view: ResultView } & Partial<Sender>) {
  const preferences = usePreferences();
  if (view.kind === "clocks") return <Clocks view={view} />;
  if (view.kind !== "agenda" && view.kind !== "slots") return null;
  return (
    <>
      <Events {...view} />
      {view.kind === "slots" && onSend && <Slots view={view} onSend={onSend} />}
      {view.kind === "slots" && Boolean(view.seen?.length) && (
        <small>{t`These times are free for ${view.seen?.join(", ")} too.`}</small>
      )}
      {view.kind === "slots" && Boolean(view.unseen?.length) && (
        <Warning>{t`The calendar of ${view.unseen?.join(", ")} could not be seen.`}</Warning>
      )}
      {view.stale?.map((stale) => (
        <Warning key={stale.name}>{staleNote(stale, preferences)}</Warning>
      ))}
    </>
  );
}
