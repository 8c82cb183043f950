import { Globe } from "lucide-preact";
import { t } from "../../lib/base/translate";
import type { Review } from "../../lib/scheduling/review";
import { formatDay, formatTime } from "../../lib/time/format";
import { usePreferences } from "../preferences";

export function SeriesDates({ review: { dates, shifts } }: { review: Review }) {
  const preferences = usePreferences();
  if (!dates.length) return null;
  const shifted = shifts.map(
    (start) => t`${formatTime(start, preferences)} from ${formatDay(start, preferences)}`,
  );
  return (
    <>
      <div class="chips">
        <small>{t`Next dates`}</small>
        {dates.map(({ start, clash }) => (
          <span key={start} class={clash ? "tag warning" : "tag"}>
            {formatDay(start, preferences)}
            {clash && ` · ${t`clash`}`}
          </span>
        ))}
      </div>
      {shifts.length > 0 && (
        <div class="caution">
          <Globe size={14} />
          <p>
            {t`The clocks change on other dates there, so for you it is ${shifted.reduce((first, then) => t`${first}, then ${then}`)}.`}
          </p>
        </div>
      )}
    </>
  );
}
