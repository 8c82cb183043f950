import { browser } from "wxt/browser";
import type { Identity } from "../sync/remotes/oauth";

/** A publisher's clients, from the build's environment. */
const CLIENTS = {
  google: {
    id: import.meta.env.WXT_GOOGLE_CLIENT_ID,
    secret: import.meta.env.WXT_GOOGLE_CLIENT_SECRET,
  },
  outlook: { id: import.meta.env.WXT_MICROSOFT_CLIENT_ID },
};

export const identity: Identity = {
  redirectUrl(provider) {
    const url = browser.identity.getRedirectURL();
    // Google takes no address on a domain that the publisher cannot prove, so Firefox has a second form.
    return import.meta.env.FIREFOX && provider === "google"
      ? `http://127.0.0.1/mozoauth2/${new URL(url).hostname.split(".")[0]}`
      : url;
  },
  async launch(url, interactive) {
    // Microsoft's page redirects by script, which Chrome would not wait for.
    const patience =
      interactive || import.meta.env.FIREFOX
        ? {}
        : { abortOnLoadForNonInteractive: false, timeoutMsForNonInteractive: 10_000 };
    return (await browser.identity.launchWebAuthFlow({ url, interactive, ...patience })) ?? "";
  },
  clientFor: (provider) => (CLIENTS[provider].id ? CLIENTS[provider] : undefined),
};
