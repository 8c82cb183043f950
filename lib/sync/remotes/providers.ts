// Pages import this, so it is data alone.

const GOOGLE_SCOPE = "https://www.googleapis.com/auth/calendar";

export const PROVIDERS = {
  google: {
    name: "Google",
    api: "https://www.googleapis.com/calendar/v3",
    origins: ["https://www.googleapis.com/*", "https://oauth2.googleapis.com/*"],
    server: {
      issuer: "https://accounts.google.com",
      authorization_endpoint: "https://accounts.google.com/o/oauth2/v2/auth",
      token_endpoint: "https://oauth2.googleapis.com/token",
      revocation_endpoint: "https://oauth2.googleapis.com/revoke",
    },
    /** Nothing works without these. */
    needed: [`${GOOGLE_SCOPE}.events`, `${GOOGLE_SCOPE}.calendarlist.readonly`],
    wanted: [`${GOOGLE_SCOPE}.events.freebusy`],
    // Without both, a second sign-in gives no refresh token.
    parameters: { access_type: "offline", prompt: "consent" },
  },
  outlook: {
    name: "Outlook",
    api: "https://graph.microsoft.com/v1.0",
    origins: ["https://graph.microsoft.com/*", "https://login.microsoftonline.com/*"],
    server: {
      issuer: "https://login.microsoftonline.com/common/v2.0",
      authorization_endpoint: "https://login.microsoftonline.com/common/oauth2/v2.0/authorize",
      token_endpoint: "https://login.microsoftonline.com/common/oauth2/v2.0/token",
      revocation_endpoint: undefined,
    },
    needed: ["Calendars.ReadWrite"],
    wanted: ["offline_access"],
    parameters: { prompt: "select_account" },
  },
};

export type Provider = keyof typeof PROVIDERS;

export const isProvider = (kind: string): kind is Provider => kind in PROVIDERS;
