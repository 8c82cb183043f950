import { t } from "../../lib/base/translate";
import type { Occurrence } from "../../lib/calendar/event";
import { Alert } from "../controls";
import { useAnswer } from "../hooks";
import { Days } from "./agenda";

export function SearchResults({
  query,
  now,
  onOpen,
}: {
  query: string;
  now: number;
  onOpen(event: Occurrence): unknown;
}) {
  const { value, error } = useAnswer("search", { query });
  return (
    <div class="agenda">
      <Alert>{error}</Alert>
      <Days events={value?.found ?? []} now={now} onOpen={onOpen} />
      <footer aria-live="polite">
        {value?.found.length === 0 && t`No event has those words.`}
        {value &&
          value.more > 0 &&
          t`{${value.more}, plural, one {# more is} other {# more are}} further from today. Add a word to narrow the search.`}
      </footer>
    </div>
  );
}
