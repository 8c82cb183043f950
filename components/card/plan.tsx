import "./plan.css";
import { PencilLine } from "lucide-preact";
import type { CardItem } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { planWeek } from "../../lib/calendar/views/plan-week";
import { titleOf } from "../../lib/calendar/views/words";
import { formatSpan, formatWith } from "../../lib/time/format";
import { dayOf, overlaps } from "../../lib/time/zones";
import { IconButton } from "../controls";
import { useAnswer } from "../hooks";
import { usePreferences } from "../preferences";
import { type Adjuster, Cautions } from "./cautions";
import { Guests } from "./guests";

/** The week in which a plan begins: what is there, and what would be. */
export function PlanWeek({ items }: { items: CardItem[] }) {
  const preferences = usePreferences();
  const { zone } = preferences;
  const chosen = items.filter((item) => item.chosen);
  const planned = chosen.flatMap(({ review }) => review.after ?? []);
  const { range, days, placed } = planWeek(planned, preferences);
  const stored = useAnswer("occurrences", { range }).value?.occurrences ?? [];
  const staying = stored.filter(
    ({ uid, key, allDay }) =>
      !allDay &&
      !chosen.some(({ review: { before } }) => before?.uid === uid && before.key === key),
  );
  return (
    <div class="plan-week" aria-hidden="true">
      {days.map((day) => (
        <div key={day.start}>
          <small>
            {formatWith(day.start, preferences, { weekday: "narrow" })} {dayOf(day.start, zone).day}
          </small>
          <div class="hours">
            {[staying, planned].flatMap((events) =>
              events
                .filter((event) => overlaps(event, day))
                .map((event) => (
                  <span
                    key={event.uid + event.start}
                    class={events === planned ? "pencilled" : "busy"}
                    style={placed(day, event)}
                    title={titleOf(event)}
                  />
                )),
            )}
          </div>
        </div>
      ))}
    </div>
  );
}

/** One change of a plan. @param titled is false where the card's heading has the title. */
export function PlanRow({
  item,
  titled,
  onAdjust,
  onEdit,
}: { item: CardItem; titled: boolean; onEdit(): void } & Adjuster) {
  const preferences = usePreferences();
  const { before, after } = item.review;
  const event = after ?? before;
  if (!event) return <Cautions item={item} />;
  return (
    <div class="plan-row" data-chosen={item.chosen}>
      <div class="item-head">
        <label>
          <input
            type="checkbox"
            checked={item.chosen}
            onChange={() => onAdjust({ chosen: !item.chosen })}
          />
          <span class="listed">
            {titled && <b class={after ? "" : "struck"}>{titleOf(event)}</b>}
            {before && <del>{formatSpan(before, preferences, false)}</del>}
            {after && (
              <span>{`${before ? "→ " : ""}${formatSpan(after, preferences, false)}`}</span>
            )}
            {!after && before?.key && <span>{t`Skipped, as the series meets again by then.`}</span>}
          </span>
        </label>
        {after && (
          <IconButton icon={PencilLine} label={t`Change ${titleOf(event)}`} onClick={onEdit} />
        )}
      </div>
      {item.chosen && <Guests item={item} onAdjust={onAdjust} />}
      {item.chosen && <Cautions item={item} onAdjust={onAdjust} />}
    </div>
  );
}
