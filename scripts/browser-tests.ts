// Runs the browser tests, after installing what they need. Further arguments go to Playwright.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import which from "which";
import { findBrowser, installAsRoot, installBrowser } from "./browser";

/** By the variable that tells the tests: the programs needed, and their Debian packages. */
const NEEDS = {
  HAS_DESKTOP: { Xvfb: "xvfb", xdotool: "xdotool", openbox: "openbox" },
  HAS_RADICALE: { radicale: "radicale" },
  HAS_FIREFOX: { "firefox-esr": "firefox-esr" },
};
const missing = (programs: Record<string, string>) =>
  Object.entries(programs).flatMap(([program, name]) =>
    which.sync(program, { nothrow: true }) ? [] : name,
  );

await installBrowser();
const env: NodeJS.ProcessEnv = { ...process.env, CHROMIUM_PATH: findBrowser() };
const wanted = Object.values(NEEDS).flatMap(missing);
// Debian packages its Chromium's languages apart, and the tests of the Chinese UI need them.
const LOCALES = "/usr/lib/chromium/locales";
if (existsSync(LOCALES) && !existsSync(`${LOCALES}/zh-CN.pak`)) wanted.push("chromium-l10n");
if (wanted.length) await installAsRoot(wanted);
for (const [variable, programs] of Object.entries(NEEDS)) {
  const names = missing(programs).join(" ");
  if (names) console.log(`Some tests are skipped. To run them on Linux, install: ${names}`);
  env[variable] = names ? "" : "1";
}

const { status } = spawnSync(
  process.execPath,
  ["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)],
  { stdio: "inherit", env },
);
process.exit(status ?? 1);
