import { defineConfig } from "@playwright/test";

// Lets Playwright see the real side panel and popup. It is undocumented, so Playwright is pinned.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = "1";

export default defineConfig({
  testDir: "test/e2e",
  workers: 3,
  // Tests that mostly wait for a clock run beside the others.
  projects: [
    { name: "waiting", grep: /@waits/, workers: 1 },
    { name: "working", grepInvert: /@waits/, workers: 2 },
  ],
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
});
