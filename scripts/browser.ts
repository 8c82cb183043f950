import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { chromium } from "@playwright/test";
import which from "which";

export const EXTENSION = resolve(import.meta.dirname, "../.output/chrome-mv3");

// Branded Chrome is left out: it ignores --load-extension.
const NAMES = ["chromium", "chromium-browser", "microsoft-edge", "brave-browser"];
const MIN_VERSION = 144;

const isRoot = process.getuid?.() === 0;

/** Says what is about to be installed. In a terminal it also asks, and resolves to the answer. */
async function mayInstall(what: string): Promise<boolean> {
  console.log(`About to install ${what}.`);
  if (!process.stdin.isTTY || !process.stdout.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Go ahead? [Y/n] ");
  terminal.close();
  return /^(?:y|yes|)$/i.test(answer.trim());
}

/** Installs Debian packages, but only where that needs no password, as in a container. */
export async function installAsRoot(packages: string[]) {
  if (!isRoot || !which.sync("apt-get", { nothrow: true })) return;
  if (!(await mayInstall(`these system packages with apt-get: ${packages.join(", ")}`))) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const command of [["update"], ["install", "-y", "--no-install-recommends", ...packages]])
    spawnSync("apt-get", ["-qq", ...command], { stdio: ["ignore", "ignore", "inherit"], env });
}

/** Judged by the Chromium version that Chromium, Edge and Brave all print first. */
function isRecent(path: string) {
  if (process.platform === "win32") return true;
  const { stdout } = spawnSync(path, ["--version"], { encoding: "utf8" });
  return Number(/(\d+)\./.exec(stdout ?? "")?.[1]) >= MIN_VERSION;
}

function installed(): string | undefined {
  const paths = [
    ...NAMES.map((name) => which.sync(name, { nothrow: true })),
    chromium.executablePath(),
  ];
  return paths.find((path): path is string => path !== null && existsSync(path) && isRecent(path));
}

/** Fetches a browser, unless there is one. */
export async function installBrowser() {
  if (process.env.CHROMIUM_PATH || installed()) return;
  await installAsRoot(["chromium"]);
  if (!installed() && (await mayInstall("Playwright's Chromium, in its cache folder")))
    spawnSync("npx playwright install chromium --no-shell", { stdio: "inherit", shell: true });
}

/** The browser in CHROMIUM_PATH or on PATH. */
export function findBrowser(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen)
    return (
      which.sync(chosen, { nothrow: true }) ??
      giveUp(`CHROMIUM_PATH is “${chosen}”, which is not a program.`)
    );
  return (
    installed() ??
    giveUp(
      `No browser was found or could be fetched. Install Chromium ${MIN_VERSION} or later (sudo apt install chromium), or set CHROMIUM_PATH.`,
    )
  );
}

export function giveUp(message: string): never {
  console.error(message);
  process.exit(1);
}

export const browserFlags = (extension = EXTENSION) => [
  `--load-extension=${extension}`,
  `--disable-extensions-except=${extension}`,
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Chromium will not start as root with its sandbox, and nobody else should lose it.
  ...(isRoot ? ["--no-sandbox"] : []),
];
