import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { USUAL_PREFERENCES } from "../lib/calendar/storage/default-preferences";
import type { Preferences } from "../lib/calendar/storage/preferences";
import { system } from "../lib/platform/system";
import type { Style } from "../lib/time/format";
import { WithShelf } from "./calendar/calendar-list";
import { useAnswer } from "./hooks";

/** How the user reads times. Until the worker answers, it is the system's way. */
export type Habits = Style & Omit<Preferences, "zone">;

const habitsOf = (preferences: Preferences = USUAL_PREFERENCES): Habits => ({
  ...preferences,
  zone: preferences.zone ?? system.zone(),
  locale: system.locale,
});

const Context = createContext(habitsOf());

export const useHabits = () => useContext(Context);

/** Gives a page the user's habits and calendars. */
export function WithHabits({ children }: { children: ComponentChildren }) {
  const { value } = useAnswer("preferences", {});
  const habits = useMemo(() => habitsOf(value), [value]);
  return (
    <Context.Provider value={habits}>
      <WithShelf>{children}</WithShelf>
    </Context.Provider>
  );
}
