import type { Call } from "../../lib/agent/model";
import { titleOf } from "../../lib/calendar/views/words";
import { Facts } from "./facts";
import { PlanRow, PlanWeek } from "./plan";
import { HeldTimes, Remarks } from "./remarks";
import "./card.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Adjustment } from "../../lib/agent/card/adjustments";
import type { Card } from "../../lib/agent/thread";
import { t } from "../../lib/base/translate";
import { type Draft, draftOf } from "../../lib/calendar/editing/draft";
import { calendarIdOf } from "../../lib/calendar/uid";
import { ask } from "../../lib/platform/messages";
import { offerOf } from "../../lib/scheduling/offer-reply";
import { CalendarChoice } from "../calendar/calendar-list";
import { EventForm } from "../calendar/editor/event-form";
import { Alert } from "../controls";
import { useAttempt } from "../hooks";
import { usePreferences } from "../preferences";
import { ItemView } from "./item";
import { Offers } from "./offers";

const KINDS = {
  create: [t`Proposed event`, t`Proposed events`],
  update: [t`Proposed change`, t`Proposed changes`],
  delete: [t`Proposed cancellation`, t`Proposed cancellations`],
} as const;

function headingOf({ items, pick, remarks, facts }: Card): string {
  const [first] = items;
  if (facts && !first) return t`Proposed to remember`;
  if (remarks && first?.review.after?.planned?.kind === "hold") return t`Proposed holds`;
  if (
    remarks &&
    items.some(({ change, review }) => review.after?.planned || change.op === "update")
  )
    return t`Proposed plan`;
  if (!first || items.some(({ change }) => change.op !== first.change.op))
    return t`Proposed changes`;
  const [one, several] = KINDS[first.change.op];
  if (pick && items.length === 1) return t`${one}: this one?`;
  return pick ? t`${one}: which one?` : items.length > 1 ? several : one;
}

interface Props {
  threadId: string;
  card: Card;
  calls: Call[];
  /** Holds what saves the Edit form, while that is open. */
  saveForm: { current?: () => Promise<boolean> };
}

/** Built from the stored change alone, never from what a model wrote about it. */
export function Proposal({ threadId, card, calls, saveForm }: Props) {
  const { zone } = usePreferences();
  const [editing, setEditing] = useState<number>();
  const { error, attempt } = useAttempt();
  const { version, items } = card;
  const adjust = (adjustment: Adjustment) =>
    attempt(ask("adjust", { threadId, version, adjustment }));
  async function save(draft: Draft) {
    const saved = await adjust({ item: editing ?? -1, draft, chosen: true });
    if (saved) setEditing(undefined);
    return saved;
  }
  const typed = useRef<Draft>(undefined);
  useLayoutEffect(() => {
    saveForm.current =
      editing === undefined ? undefined : async () => !typed.current || save(typed.current);
    return () => {
      saveForm.current = undefined;
    };
  });
  const edited = items[editing ?? -1]?.review;
  const event = edited?.after ?? edited?.before;
  const asked = items.filter(({ notes }) => !notes.some(({ kind }) => kind === "yields"));
  const offered = asked.length > 1 && asked.every(({ notes }) => offerOf(notes));
  // A plan's changes, and the blocks that make way, have a line each.
  const rows = card.remarks ? items : items.slice(asked.length);
  const titles = new Set(rows.map(({ review }) => (review.after ?? review.before)?.title));
  const shared =
    card.remarks &&
    titles.size === 1 &&
    items.every(({ change }) => change.op === "create") &&
    items[0]?.review.after;
  const drawn = items.filter(({ chosen, review }) => chosen && review.after);
  const created = items.find(({ chosen, change }) => chosen && change.op === "create");
  const undecided =
    (!card.facts && !items.some(({ chosen }) => chosen)) ||
    items.some(({ chosen, change }) => chosen && change.op !== "create" && !change.scope);

  return (
    <fieldset class="card proposal">
      <legend>{headingOf(card)}</legend>
      {card.refreshed && (
        <Alert>{t`Your calendar changed while this was waiting. Check it and confirm again.`}</Alert>
      )}
      {event && editing !== undefined ? (
        <EventForm
          initial={draftOf(event, zone)}
          event={event}
          error={error}
          action={t`Save`}
          onCancel={() => setEditing(undefined)}
          onSave={save}
          onInput={(draft) => {
            typed.current = draft;
          }}
        />
      ) : (
        <>
          {offered && <Offers items={asked} onChoose={(item) => adjust({ item, chosen: true })} />}
          {items.map(
            (item, at) =>
              !rows.includes(item) &&
              (item.chosen || !offered) && (
                <ItemView
                  key={at}
                  item={item}
                  among={offered ? 1 : asked.length}
                  ticked={!offered && (asked.length > 1 || Boolean(card.pick) || !item.chosen)}
                  onAdjust={(change) => adjust({ item: at, ...change })}
                  onEdit={() => setEditing(at)}
                />
              ),
          )}
          {shared && (
            <div class="item-head">
              <span class="title">{titleOf(shared)}</span>
            </div>
          )}
          {card.remarks && drawn.length > 0 && <PlanWeek items={items} />}
          {rows.length > 0 && (
            <div class="plan-rows">
              {rows.map((item) => {
                const at = items.indexOf(item);
                return (
                  <PlanRow
                    key={at}
                    item={item}
                    titled={!shared}
                    onAdjust={(change) => adjust({ item: at, ...change })}
                    onEdit={() => setEditing(at)}
                  />
                );
              })}
            </div>
          )}
          <Remarks
            threadId={threadId}
            remarks={card.remarks}
            call={calls.find(({ id }) => id === items[0]?.call)}
          />
          <HeldTimes items={items} />
          <Facts facts={card.facts} />
          {created && (
            <CalendarChoice
              label={t`Save to`}
              value={calendarIdOf(created.review.after?.uid ?? "")}
              onChange={(calendar) => adjust({ item: items.indexOf(created), calendar })}
            />
          )}
          <Alert>{error}</Alert>
          <div class="actions">
            <button
              type="button"
              class="primary"
              disabled={undecided}
              onClick={() => attempt(ask("confirm", { threadId, version }))}
            >
              {t`Confirm`}
            </button>
            <button
              type="button"
              hidden={items.every(({ review }) =>
                review.warnings.some(({ kind }) => kind === "answers"),
              )}
              onClick={() =>
                setEditing(
                  Math.max(
                    0,
                    items.findIndex(({ chosen }) => chosen),
                  ),
                )
              }
            >
              {t`Edit`}
            </button>
            <button
              type="button"
              class="quiet"
              onClick={() => attempt(ask("decline", { threadId, version }))}
            >
              {t`Decline`}
            </button>
          </div>
        </>
      )}
    </fieldset>
  );
}
