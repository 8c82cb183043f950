import preact from "@preact/preset-vite";
import { defineConfig } from "wxt";

export default defineConfig({
  imports: false,
  modules: ["@wxt-dev/webextension-polyfill"],
  vite: () => ({
    plugins: [preact()],
    build: { modulePreload: false, chunkSizeWarningLimit: 1000 },
  }),
  manifest: {
    name: "Pencil In",
    description:
      "A scheduling assistant in your side panel. It pencils changes in; only you ink them.",
    // The first version with Temporal.
    minimum_chrome_version: "144",
    action: { default_title: "Open Pencil In" },
    permissions: [
      "activeTab",
      "alarms",
      "contextMenus",
      "declarativeNetRequestWithHostAccess",
      "notifications",
      "scripting",
      "storage",
      "unlimitedStorage",
    ],
    // Nothing is granted at install: settings ask for one host when an endpoint is saved.
    optional_host_permissions: ["http://*/*", "https://*/*"],
    commands: {
      "quick-ask": { suggested_key: { default: "Alt+Shift+K" }, description: "Quick ask" },
    },
  },
});
