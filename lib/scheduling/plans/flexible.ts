import type { CalendarContext } from "../../calendar/context";
import type { Occurrence } from "../../calendar/event";
import { refusalOf } from "../../calendar/homes";
import { DAY, dayInterval, dayOf, type Interval, MINUTE, overlaps } from "../../time/zones";
import { blocks, freeTime, slotsIn } from "../slots";

const AFTER_DEADLINE = 7 * DAY;

export const isFlexible = (event: Occurrence, context: CalendarContext) =>
  event.planned?.kind === "block" &&
  !event.key &&
  event.start > context.now.epochMilliseconds &&
  !refusalOf(event.uid, context.calendarList);

/** The free time nearest to a block, before its deadline if there is any. */
export function roomFor(block: Occurrence, busy: Interval[], context: CalendarContext) {
  if (block.planned?.kind !== "block") return undefined;
  const { from, by, hours } = block.planned;
  const range = {
    start: Math.max(from, block.start - 7 * DAY),
    end: Math.min(by, block.end + 14 * DAY) + AFTER_DEADLINE,
  };
  const free = freeTime(
    { range, weekly: hours, busy, ignore: ({ uid }) => uid === block.uid },
    context,
  );
  const day = dayInterval(dayOf(block.start, context.zone), context.zone);
  const cost = (slot: Interval) =>
    (slot.end > by ? 1e3 * DAY : 0) +
    (overlaps(slot, day) ? 0 : DAY) +
    Math.abs(slot.start - block.start);
  const [slot] = [...slotsIn(free, (block.end - block.start) / MINUTE, context.zone)].sort(
    (a, b) => cost(a) - cost(b),
  );
  return slot && { ...slot, overdue: slot.end > by };
}

/** The blocks among these events on which another of them has landed. */
export const displacedIn = (events: Occurrence[], context: CalendarContext) =>
  events
    .filter((event) => isFlexible(event, context))
    .flatMap((block) => {
      const meeting = events.find(
        (other) =>
          other !== block && !other.allDay && blocks(other, context) && overlaps(other, block),
      );
      return meeting ? { block, meeting } : [];
    });
