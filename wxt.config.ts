import preact from "@preact/preset-vite";
import type { Plugin } from "vite";
import { defineConfig } from "wxt";
import { inManifest, localeFiles, MANIFEST_TEXTS } from "./scripts/locales";

// Each is the first version with all that is used, Temporal and storage.getKeys among it.
const CHROME = { minimum_chrome_version: "144" };
const FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: "pencil-in@extension",
      strict_min_version: "143.0",
      data_collection_permissions: { required: ["none"] },
    },
  },
  // The default policy turns http into https, which a model on this computer does not speak.
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
};

/** Each file that a page fetches delays it, so its styles go in the page itself. */
const inlineStyles: Plugin = {
  name: "inline-styles",
  transformIndexHtml: (html, { bundle }) =>
    html.replace(/<link rel="stylesheet"[^>]* href="\/([^"]+)">/, (link, file) => {
      const sheet = bundle?.[file];
      return sheet?.type === "asset" ? `<style>${sheet.source}</style>` : link;
    }),
};

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  modules: ["@wxt-dev/webextension-polyfill"],
  vite: () => ({
    plugins: [preact(), inlineStyles],
    build: {
      target: ["chrome144", "firefox143"],
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      // The worker holds the readers' weights.
      chunkSizeWarningLimit: 5000,
    },
  }),
  hooks: {
    "build:publicAssets": (_, files) => void files.push(...localeFiles()),
    // Even with imports off, WXT bundles its storage module wherever a parameter is named `storage`.
    "config:resolved": ({ config }) => void Object.assign(config.imports, { presets: [] }),
  },
  zip: { excludeSources: ["test-results/**"] },
  manifest: ({ browser }) => ({
    name: "Pencil In",
    description: inManifest(MANIFEST_TEXTS.description),
    default_locale: "en",
    ...(browser === "firefox" ? FIREFOX : CHROME),
    action: { default_title: inManifest(MANIFEST_TEXTS.open) },
    permissions: [
      "activeTab",
      "alarms",
      "contextMenus",
      "declarativeNetRequestWithHostAccess",
      "identity",
      "notifications",
      "scripting",
      "storage",
      "unlimitedStorage",
    ],
    // Nothing is granted at install: settings ask for one host when a model or a calendar is added.
    optional_host_permissions: ["http://*/*", "https://*/*"],
    commands: {
      "quick-ask": {
        suggested_key: { default: "Alt+Shift+K" },
        description: inManifest(MANIFEST_TEXTS.quickAsk),
      },
    },
  }),
});
