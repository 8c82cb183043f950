import "./colours.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { t } from "../../lib/base/translate";
import type { CalendarInfo, CalendarList } from "../../lib/calendar/storage/calendar-list";
import { calendarIdOf, LOCAL } from "../../lib/calendar/uid";
import { Choice } from "../controls";
import { useAnswer } from "../hooks";

export const calendarName = ({ id, name }: CalendarInfo) =>
  name || (id === LOCAL ? t`This browser` : t`Unnamed calendar`);

function withLookups({
  calendars = [],
  accounts = [],
  defaultId = LOCAL,
}: Partial<CalendarList> = {}) {
  const of = (uid: string) => calendars.find(({ id }) => id === calendarIdOf(uid));
  return {
    calendars,
    accounts,
    defaultId,
    of,
    /** The class that gives an event its calendar's colour. */
    colourOf: (uid: string) => `colour-${of(uid)?.colour ?? "blue"}`,
  };
}

const Context = createContext(withLookups());

export const useCalendarList = () => useContext(Context);

export function WithCalendarList({ children }: { children: ComponentChildren }) {
  const { value } = useAnswer("calendars", {});
  const calendarList = useMemo(() => withLookups(value), [value]);
  return <Context.Provider value={calendarList}>{children}</Context.Provider>;
}

/** Shown only when there is more than one calendar to write to. */
export function CalendarChoice(props: {
  label: string;
  value: string;
  onChange(id: string): unknown;
}) {
  const writable = useCalendarList().calendars.filter(({ readOnly }) => !readOnly);
  if (writable.length < 2) return null;
  return <Choice {...props} options={writable.map((each) => [each.id, calendarName(each)])} />;
}

/** Names an event's calendar, when there are several. */
export function CalendarFact({ uid }: { uid: string }) {
  const { calendars, of, colourOf } = useCalendarList();
  const info = of(uid);
  if (!info || calendars.length < 2) return null;
  return (
    <div class="fact">
      <span class={`dot ${colourOf(uid)}`} />
      <p>{info.readOnly ? t`${calendarName(info)} · read-only` : calendarName(info)}</p>
    </div>
  );
}
