import { Globe } from "lucide-preact";
import type { Review } from "../../lib/calendar/review";
import { formatDay, formatTime } from "../../lib/time/format";
import { useHabits } from "../habits";

export function SeriesDates({ review: { dates, shifts } }: { review: Review }) {
  const habits = useHabits();
  if (!dates.length) return null;
  return (
    <>
      <div class="chips">
        <small>Next dates</small>
        {dates.map(({ start, clash }) => (
          <span key={start} class={clash ? "tag warning" : "tag"}>
            {formatDay(start, habits)}
            {clash && " · clash"}
          </span>
        ))}
      </div>
      {shifts.length > 0 && (
        <div class="caution">
          <Globe size={14} />
          <p>
            The clocks change on other dates there, so for you it is{" "}
            {shifts
              .map((start) => `${formatTime(start, habits)} from ${formatDay(start, habits)}`)
              .join(", then ")}
            .
          </p>
        </div>
      )}
    </>
  );
}
