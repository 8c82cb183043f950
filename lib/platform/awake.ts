import { browser } from "wxt/browser";
import { WATCHDOG } from "../worker/platform";

/** The browser ends a worker 30 s after its last extension call, even in the middle of a stream. */
const PING_INTERVAL = 20_000;

let working = 0;

/** Keeps the worker alive during `work`, with an alarm that brings it back if it dies anyway. */
export async function awakeDuring<T>(work: () => Promise<T>): Promise<T> {
  const ping = setInterval(() => browser.runtime.getPlatformInfo(), PING_INTERVAL);
  if (working++ === 0) browser.alarms.create(WATCHDOG, { periodInMinutes: 0.5 });
  try {
    return await work();
  } finally {
    clearInterval(ping);
    if (--working === 0) browser.alarms.clear(WATCHDOG);
  }
}
