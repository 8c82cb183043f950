// Runs the browser tests, after installing what they need. Further arguments go to Playwright.
import { spawnSync } from "node:child_process";
import which from "which";
import { findBrowser, installAsRoot } from "./browser";

/** These press the real shortcut and pick the real menu item. */
const DESKTOP = { Xvfb: "xvfb", xdotool: "xdotool", openbox: "openbox" };
const missing = () =>
  Object.entries(DESKTOP).flatMap(([program, name]) =>
    which.sync(program, { nothrow: true }) ? [] : name,
  );

const CHROMIUM_PATH = findBrowser();
if (missing().length) installAsRoot(missing());
if (missing().length)
  console.log(`The shortcut and menu tests are skipped. On Linux, install: ${missing().join(" ")}`);

const env = { ...process.env, CHROMIUM_PATH, HAS_DESKTOP: missing().length ? "" : "1" };
const { status } = spawnSync(
  process.execPath,
  ["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)],
  { stdio: "inherit", env },
);
process.exit(status ?? 1);
