import { PencilLine } from "lucide-preact";
import { useId } from "preact/hooks";
import type { CardItem } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { titleOf } from "../../lib/calendar/views/words";
import { formatTime } from "../../lib/time/format";
import { CalendarFact } from "../calendar/calendar-list";
import { EventFacts } from "../calendar/editor/event-facts";
import { ScopeChoice } from "../calendar/editor/scope-choice";
import { IconButton } from "../controls";
import { usePreferences } from "../preferences";
import { type Adjuster, Cautions } from "./cautions";
import { Guests } from "./guests";
import { Reply } from "./offers";
import { SeriesDates } from "./series-dates";
import { Timeline } from "./timeline";

/** With more items than this, timelines would push the buttons out of sight. */
const MAX_WITH_TIMELINES = 2;

export function ItemView({
  item,
  among,
  ticked,
  onAdjust,
  onEdit,
}: { item: CardItem; among: number; ticked: boolean; onEdit(): void } & Adjuster) {
  const preferences = usePreferences();
  const id = useId();
  const { change, review, chosen } = item;
  const { before, after, otherTimes } = review;
  const event = after ?? before;
  const blocked = review.warnings.some(({ kind }) => kind === "blocked");
  const source = item.notes.find((note) => note.kind === "source");
  const roomy = chosen && among <= MAX_WITH_TIMELINES;
  // Other times need a decision only if this one clashes, or nobody gave it.
  const doubtful =
    review.warnings.some(({ kind }) => kind === "clash" || kind === "reserved") ||
    item.notes.some((note) => note.kind === "assumed" && note.what === "time");
  const others = roomy && otherTimes.length > 0 && (
    <div class="chips">
      <small>{t`Other times`}</small>
      {otherTimes.map(({ start, timing }) => (
        <button key={start} type="button" class="chip" onClick={() => onAdjust({ timing })}>
          {formatTime(start, preferences)}
        </button>
      ))}
    </div>
  );
  const folds = event && (event.reminders?.length || event.url || (others && !doubtful));
  return (
    <div class="item" data-chosen={chosen}>
      <div class="item-head">
        {ticked && (
          <input
            id={id}
            type="checkbox"
            checked={chosen}
            onChange={() => onAdjust({ chosen: !chosen })}
          />
        )}
        <label for={id} class="title">
          {after && before && before.title !== after.title && (
            <>
              <del>{titleOf(before)}</del> →{" "}
            </>
          )}
          <span class={after ? "" : "struck"}>{event ? titleOf(event) : t`Removed event`}</span>
        </label>
        {among > 1 && event && (
          <IconButton icon={PencilLine} label={t`Change ${titleOf(event)}`} onClick={onEdit} />
        )}
      </div>
      {event && <EventFacts event={event} was={after && before} part="main" />}
      {among > 1 && source && <q class="source">{source.line}</q>}
      {before && <CalendarFact uid={before.uid} />}
      {chosen && change.op !== "create" && before?.key && (
        <ScopeChoice
          scope={change.scope}
          onChange={(scope) => onAdjust({ scope })}
          wholeOnly={change.op === "update" && change.patch.rules !== undefined}
        />
      )}
      {chosen && !blocked && <Guests item={item} onAdjust={onAdjust} />}
      {chosen && <SeriesDates review={review} />}
      {(chosen || blocked) && <Cautions item={item} onAdjust={onAdjust} />}
      {roomy && event && !event.allDay && (
        <Timeline event={event} neighbours={review.neighbours} leaving={!after} />
      )}
      {chosen && <Reply item={item} />}
      {doubtful && others}
      {roomy && event && Boolean(folds) && (
        <details class="folded">
          <summary>{t`More`}</summary>
          <div>
            <EventFacts event={event} was={after && before} part="rest" />
            {!doubtful && others}
          </div>
        </details>
      )}
    </div>
  );
}
