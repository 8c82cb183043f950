import { useEffect, useRef } from "preact/hooks";
import type { Occurrence } from "../../lib/calendar/event";
import { nameOf, nudged } from "../../lib/calendar/views/browsing";
import { usePreferences } from "../preferences";
import type { Editing } from "./editor/use-editing";

const MINUTES: Record<string, number> = {
  ArrowUp: -15,
  ArrowDown: 15,
  ArrowLeft: -1440,
  ArrowRight: 1440,
};

/** The Calendar tab's keys. The event that has the focus is found by its `data-event`. */
export function useKeys(events: Occurrence[] | undefined, editing: Editing, create: () => void) {
  const { zone } = usePreferences();
  const moved = useRef<string>(undefined);

  useEffect(() => {
    function onKeyDown(press: KeyboardEvent) {
      const { key, target, shiftKey } = press;
      if (!(target instanceof HTMLElement) || target.closest("dialog, input, select, textarea"))
        return;
      const control = press.ctrlKey || press.metaKey;
      const event = events?.find((each) => nameOf(each) === target.dataset.event);
      const dropped =
        event && shiftKey && MINUTES[key] && nudged(event, zone, MINUTES[key], control);
      if (dropped) {
        moved.current = nameOf(event);
        editing.change(event, { dropped });
      } else if (event && (key === "Delete" || key === "Backspace")) editing.change(event, {});
      else if (control && key === "z") editing.undo();
      else if (!control && key === "n") create();
      else return;
      press.preventDefault();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });

  // A moved event is drawn anew, and the focus follows it so that the next key moves it further.
  useEffect(() => {
    const name = moved.current;
    moved.current = undefined;
    if (name)
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>(`[data-event="${CSS.escape(name)}"]`)?.focus(),
      );
  }, [events]);
}
