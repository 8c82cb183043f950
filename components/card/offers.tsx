import { useId } from "preact/hooks";
import type { Item } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { offerOf, replyTo } from "../../lib/scheduling/offer-reply";
import { formatElsewhere, formatSpan } from "../../lib/time/format";
import { CopyButton } from "../copy-button";
import { useHabits } from "../preferences";

/** The times that someone offered, each marked free or not. */
export function Offers({ items, onChoose }: { items: Item[]; onChoose(item: number): unknown }) {
  const habits = useHabits();
  const name = useId();
  return (
    <div class="offers">
      {items.map(({ review: { after, warnings }, chosen, notes }, at) => {
        const trouble = warnings.find(({ kind }) => kind === "clash" || kind === "past");
        const { zone = habits.zone } = offerOf(notes) ?? {};
        return (
          after && (
            <label key={at}>
              <input type="radio" name={name} checked={chosen} onChange={() => onChoose(at)} />
              <span class="listed">
                {formatSpan(after, habits, false)}
                {zone !== habits.zone && (
                  <small>{formatElsewhere(after.start, zone, habits)}</small>
                )}
              </span>
              <span class={trouble ? "tag warning" : "tag free"}>
                {trouble ? (trouble.kind === "past" ? t`Past` : t`Busy`) : t`Free`}
              </span>
            </label>
          )
        );
      })}
    </div>
  );
}

export function Reply({ item: { notes, review } }: { item: Item }) {
  const habits = useHabits();
  const offer = offerOf(notes);
  if (!offer || !review.after) return null;
  const text = replyTo(offer, review.after.start, habits);
  return (
    <div class="offer-reply">
      <q>{text}</q>
      <CopyButton text={text} label={t`Copy reply`} />
    </div>
  );
}
