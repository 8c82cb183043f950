import "./colours.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { Listed, Shelf } from "../../lib/calendar/storage/calendar-list";
import { homeOf, LOCAL } from "../../lib/calendar/uid";
import { Choice } from "../controls";
import { useAnswer } from "../hooks";

export const calendarName = ({ id, name }: Listed) =>
  name || (id === LOCAL ? t`This browser` : t`Unnamed calendar`);

function shelfOf({ calendars = [], accounts = [], usual = LOCAL }: Partial<Shelf> = {}) {
  const of = (uid: string) => calendars.find(({ id }) => id === homeOf(uid));
  return {
    calendars,
    accounts,
    usual,
    of,
    /** The class that gives an event its calendar's colour. */
    colourOf: (uid: string) => `colour-${of(uid)?.colour ?? "blue"}`,
  };
}

const Context = createContext(shelfOf());

export const useShelf = () => useContext(Context);

export function WithShelf({ children }: { children: ComponentChildren }) {
  const { value } = useAnswer("calendars", {});
  const shelf = useMemo(() => shelfOf(value), [value]);
  return <Context.Provider value={shelf}>{children}</Context.Provider>;
}

/** Shown only when there is more than one calendar to write to. */
export function CalendarChoice(props: {
  label: string;
  value: string;
  onChange(id: string): unknown;
}) {
  const writable = useShelf().calendars.filter(({ readOnly }) => !readOnly);
  if (writable.length < 2) return null;
  return <Choice {...props} options={writable.map((each) => [each.id, calendarName(each)])} />;
}

/** Names an event's calendar, when there are several. */
export function HomeFact({ uid }: { uid: string }) {
  const { calendars, of, colourOf } = useShelf();
  const home = of(uid);
  if (!home || calendars.length < 2) return null;
  return (
    <div class="fact">
      <span class={`dot ${colourOf(uid)}`} />
      <p>{home.readOnly ? t`${calendarName(home)} · read-only` : calendarName(home)}</p>
    </div>
  );
}
