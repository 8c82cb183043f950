// Opens a browser with the built extension and a profile that is kept. Further arguments go to the browser.
import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { browserFlags, EXTENSION, findBrowser, giveUp, installBrowser } from "./browser";

const profile = resolve(import.meta.dirname, "../.profile");
const extra = process.argv.slice(2);
const hasScreen =
  process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
if (!hasScreen && !extra.some((flag) => flag.startsWith("--headless")))
  giveUp(
    `There is no display to open a browser on. The extension is built: load ${EXTENSION} unpacked at chrome://extensions.`,
  );

await installBrowser();

// The browser would otherwise run the last build's worker from its cache. The calendar is not in there.
rmSync(resolve(profile, "Default/Service Worker"), { recursive: true, force: true });

const browser = spawn(
  findBrowser(),
  [`--user-data-dir=${profile}`, ...browserFlags(), ...extra, "about:blank"],
  { stdio: ["ignore", "ignore", "pipe"] },
);
console.log(
  "Pencil In is loaded. Open it from the puzzle-piece menu in the toolbar, or press Alt+Shift+K.",
);
let log = "";
browser.stderr.on("data", (text) => {
  log = (log + text).slice(-2000);
});
browser.on("exit", (code) => code && giveUp(`The browser failed:\n${log}`));
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => browser.kill());
