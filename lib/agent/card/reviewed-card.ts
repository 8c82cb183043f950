import { shortId } from "../../base/ids";
import type { CalendarContext } from "../../calendar/context";
import { isSeries, type Occurrence } from "../../calendar/event";
import { listedOnce } from "../../calendar/listed";
import { withInvitations } from "../../calendar/people/invitations";
import { occurrenceAt } from "../../calendar/recurrence/series";
import { boundsOf } from "../../calendar/timing";
import { isFlexible, roomFor } from "../../scheduling/plans/flexible";
import { moving } from "../../scheduling/plans/replan";
import { reviewChange } from "../../scheduling/review";
import { withheldIn } from "../../scheduling/withheld";
import { DAY } from "../../time/zones";
import type { Card, CardItem } from "../thread";
import { type Unreviewed, yields } from "./card";

const LISTED_AT_ONCE = 16 * DAY;

/** Lists the card's days once, if they are near each other. */
function withDaysListed(items: Unreviewed[], context: CalendarContext): CalendarContext {
  const spans = items.flatMap(({ change }) => {
    const timing =
      change.op === "create" ? change.event.timing : change.op === "update" && change.patch.timing;
    return timing ? boundsOf(timing) : [];
  });
  const range = {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
  return spans.length > 1 && range.end - range.start < LISTED_AT_ONCE
    ? { ...context, calendar: listedOnce(context.calendar, range, context.zone) }
    : context;
}

function reviewed(items: Unreviewed[], context: CalendarContext, checked: CardItem[]): CardItem[] {
  const current = items.map(({ change: asked, ...item }) => {
    const change = withInvitations(asked, context, withheldIn(item.notes));
    const event = change.op === "create" ? undefined : context.calendar.get(change.uid);
    if (!event || change.op === "create") return { ...item, change };
    return {
      ...item,
      change: {
        ...change,
        revision: event.revision,
        scope: isSeries(event) ? change.scope : "all",
      },
    };
  }) satisfies Unreviewed[];
  // Whatever the card moves or cancels is out of the way of everything else on it.
  const leaving = current.flatMap(({ change, chosen }) =>
    chosen && (change.op === "delete" || (change.op === "update" && change.patch.timing))
      ? [change]
      : [],
  );
  const arriving: Occurrence[] = [];
  return current.map((item, at) => {
    const review = checked[at]?.review ?? reviewChange(item.change, context, arriving, leaving);
    if (
      item.chosen &&
      review.after &&
      (item.change.op === "create" || leaving.some((change) => change === item.change))
    )
      arriving.push(review.after);
    return { ...item, review };
  });
}

/** A move for each block of work that these items land on. @param old keeps the ticks that the user has set. */
function makingWay(items: CardItem[], old: Unreviewed[], context: CalendarContext): Unreviewed[] {
  const chosen = items.filter((item) => item.chosen);
  const busy: { start: number; end: number }[] = chosen.flatMap(({ review }) => review.after ?? []);
  const moves = new Map<string, Unreviewed>();
  for (const { call, review } of chosen)
    for (const warning of review.warnings) {
      const event = warning.kind === "clash" ? context.calendar.get(warning.with.uid) : undefined;
      const block = event?.planned && occurrenceAt(event, undefined, context.zone);
      const room =
        block &&
        !moves.has(block.uid) &&
        isFlexible(block, context) &&
        roomFor(block, busy, context);
      if (!room) continue;
      busy.push(room);
      moves.set(block.uid, {
        call,
        change: moving(block, room.start, context.zone),
        notes: [{ kind: "yields", overdue: room.overdue }],
        chosen:
          old.find(({ change }) => change.op === "update" && change.uid === block.uid)?.chosen ??
          !room.overdue,
      });
    }
  return [...moves.values()];
}

/**
 * A waiting card for these items, checked against the calendar as it is now.
 * @param checked its first items, if their reviews still hold.
 */
export function reviewedCard(
  items: Unreviewed[],
  { pick, remarks, facts }: Pick<Card, "pick" | "remarks" | "facts">,
  whole: CalendarContext,
  checked: CardItem[] = [],
): Card {
  const asked = items.filter((item) => !yields(item));
  const context = withDaysListed(asked, whole);
  const own = reviewed(asked, context, asked.length < items.length ? [] : checked);
  const moves = makingWay(own, items.filter(yields), context);
  const all = moves.length ? reviewed([...asked, ...moves], context, []) : own;
  return { version: shortId(), state: "waiting", items: all, pick, remarks, facts };
}
