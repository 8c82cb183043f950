import type { Calendar } from "@event-calendar/core";
import type { ProposedOccurrence } from "../../../lib/agent/card/proposals";
import type { Occurrence } from "../../../lib/calendar/event";
import { meetingLink } from "../../../lib/calendar/links";
import { shifted } from "../../../lib/calendar/views/browsing";
import { DAY } from "../../../lib/time/zones";
import type { Editing } from "../editor/use-editing";

// What clicks and drags on the grid do.

export const occurrenceOf = ({ extendedProps }: Calendar.Event) =>
  extendedProps.event as Occurrence | ProposedOccurrence | undefined;

const millisOf = ({ days, seconds }: Calendar.Duration) => days * DAY + seconds * 1000;

export function actions(
  editing: { current: Editing },
  first: { current: Temporal.PlainDate },
  zone: string,
): Calendar.Options {
  /** The grid itself lets no event cross between the hours and the all-day row. */
  let crossed = false;
  function onRelease({ event, jsEvent }: Calendar.EventDragInfo) {
    const shown = occurrenceOf(event);
    const { clientX: x, clientY: y } = jsEvent as PointerEvent;
    const isUnder = (cell: Element) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    };
    crossed =
      Boolean(shown && !shown.allDay) &&
      [...document.querySelectorAll(".ec-all-day")].some(isUnder);
    if (!crossed || !shown) return;
    const column = [...document.querySelectorAll(".ec-all-day .ec-day")].findIndex(isUnder);
    const day = first.current.add({ days: Math.max(0, column) });
    editing.current.change(shown, { dropped: { start: `${day}`, end: `${day.add({ days: 1 })}` } });
  }
  /** A Date cannot hold a time that the browser's own zone skips, so the distance is used. */
  function onDrop(info: Calendar.EventDropInfo | Calendar.EventResizeInfo) {
    const shown = occurrenceOf(info.event);
    // The grid shows what is stored, so the event goes back until the change is.
    info.revert();
    if (!shown || (crossed && "delta" in info)) return;
    const [start, end] =
      "delta" in info ? [millisOf(info.delta), millisOf(info.delta)] : [0, millisOf(info.endDelta)];
    editing.current.change(shown, {
      dropped: shifted(shown, zone, start, end),
    });
  }
  const wall = (text: string, allDay: boolean) => text.slice(0, allDay ? 10 : 19);
  return {
    editable: true,
    selectable: true,
    eventDragStop: onRelease,
    eventDrop: onDrop,
    eventResize: onDrop,
    eventClick({ event, jsEvent }) {
      const shown = occurrenceOf(event);
      if (!shown) return;
      if (jsEvent.target instanceof Element && jsEvent.target.matches("u"))
        return void open(meetingLink(shown), "_blank", "noreferrer");
      // Or the same Enter would go on to press a button in the dialog.
      jsEvent.preventDefault();
      editing.current.open(shown);
    },
    dateClick: ({ dateStr, allDay }) => editing.current.create({ start: wall(dateStr, allDay) }),
    select: ({ startStr, endStr, allDay }) =>
      editing.current.create({ start: wall(startStr, allDay), end: wall(endStr, allDay) }),
  };
}
