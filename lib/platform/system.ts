import type { System } from "../calendar/context";

export const system: System = {
  now: () => Date.now(),
  // Asked each time, because a laptop changes zone without restarting the browser.
  zone: () => Temporal.Now.timeZoneId(),
  locale: navigator.language,
};
