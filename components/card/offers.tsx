import { useId } from "preact/hooks";
import type { CardItem } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { offerOf, replyTo } from "../../lib/scheduling/offer-reply";
import { formatElsewhere, formatSpan } from "../../lib/time/format";
import { CopyButton } from "../copy-button";
import { usePreferences } from "../preferences";

/** The times that someone offered, each marked free or not. */
export function Offers({
  items,
  onChoose,
}: {
  items: CardItem[];
  onChoose(item: number): unknown;
}) {
  const preferences = usePreferences();
  const name = useId();
  return (
    <div class="offers">
      {items.map(({ review: { after, warnings }, chosen, notes }, at) => {
        const trouble = warnings.find(({ kind }) => kind === "clash" || kind === "past");
        const { zone = preferences.zone } = offerOf(notes) ?? {};
        return (
          after && (
            <label key={at}>
              <input type="radio" name={name} checked={chosen} onChange={() => onChoose(at)} />
              <span class="listed">
                {formatSpan(after, preferences, false)}
                {zone !== preferences.zone && (
                  <small>{formatElsewhere(after.start, zone, preferences)}</small>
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

export function Reply({ item: { notes, review } }: { item: CardItem }) {
  const preferences = usePreferences();
  const offer = offerOf(notes);
  if (!offer || !review.after) return null;
  const text = replyTo(offer, review, preferences);
  return (
    <div class="offer-reply">
      <q>{text}</q>
      <CopyButton text={text} label={t`Copy reply`} />
    </div>
  );
}
