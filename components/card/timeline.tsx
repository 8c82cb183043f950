import { t } from "../../lib/base/translate";
import { timelineFor } from "../../lib/calendar/views/timeline";
import { titleOf } from "../../lib/calendar/views/words";
import type { Neighbour } from "../../lib/scheduling/warnings";
import { formatHour, formatTimes } from "../../lib/time/format";
import { type Interval, overlaps } from "../../lib/time/zones";
import { usePreferences } from "../preferences";

export function Timeline({
  event,
  neighbours,
  leaving,
}: {
  event: Interval;
  neighbours: Neighbour[];
  leaving: boolean;
}) {
  const preferences = usePreferences();
  const { at, ticks } = timelineFor(event, preferences.zone);
  const across = ({ start, end }: Interval) => ({
    left: `${at(start)}%`,
    width: `${at(end) - at(start)}%`,
  });
  const describe = (other: Neighbour) => `${titleOf(other)}, ${formatTimes(other, preferences)}`;
  return (
    <div
      class="timeline"
      role="img"
      aria-label={t`That day: ${neighbours.map(describe).join("; ") || t`nothing else`}`}
    >
      {ticks.map((tick) => (
        <small key={tick} style={{ left: `${at(tick)}%` }}>
          {formatHour(tick, preferences)}
        </small>
      ))}
      {neighbours
        .filter((other) => at(other.end) > at(other.start))
        .map((other) => (
          <span
            key={other.uid + other.start}
            class={!leaving && overlaps(other, event) ? "busy clash" : "busy"}
            style={across(other)}
            title={describe(other)}
          />
        ))}
      <span class={leaving ? "pencilled leaving" : "pencilled"} style={across(event)} />
    </div>
  );
}
