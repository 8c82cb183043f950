import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { DEFAULT_PREFERENCES } from "../lib/calendar/storage/default-preferences";
import type { Preferences } from "../lib/calendar/storage/preferences";
import { system } from "../lib/platform/system";
import type { TimeFormat } from "../lib/time/format";
import { WithCalendarList } from "./calendar/calendar-list";
import { useAnswer } from "./hooks";

/** How the user reads times. Until the worker answers, it is the system's way. */
export type PagePreferences = TimeFormat & Omit<Preferences, "zone">;

const pagePreferences = (preferences: Preferences = DEFAULT_PREFERENCES): PagePreferences => ({
  ...preferences,
  zone: preferences.zone ?? system.zone(),
  locale: system.locale,
});

const Context = createContext(pagePreferences());

export const usePreferences = () => useContext(Context);

/** Gives a page the user's preferences and calendars. */
export function WithPreferences({ children }: { children: ComponentChildren }) {
  const { value } = useAnswer("preferences", {});
  const preferences = useMemo(() => pagePreferences(value), [value]);
  return (
    <Context.Provider value={preferences}>
      <WithCalendarList>{children}</WithCalendarList>
    </Context.Provider>
  );
}
