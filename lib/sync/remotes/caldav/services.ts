import { hostPattern, isLoopback } from "../../../base/hosts";

export const SERVICES = {
  iCloud: "https://caldav.icloud.com/",
  Fastmail: "https://caldav.fastmail.com/dav/",
  Nextcloud: "https://your-server.example/remote.php/dav",
};

/** iCloud keeps each user's calendars on another of its hosts. */
const ICLOUD = /^https:\/\/caldav\.(icloud\.com(?:\.cn)?)\/\*$/;

/** The match patterns that an account at this address needs. */
export const originsOf = (address: string) => [
  (hostPattern(address) ?? "").replace(ICLOUD, "https://*.$1/*"),
];

export const isCovered = (address: string, origins: string[]) =>
  [hostPattern(address), hostPattern(address)?.replace(/\/\/[^.]+/, "//*")].some(
    (pattern) => pattern && origins.includes(pattern),
  );

/** Others on the network could read what is sent there. */
export const isExposed = (address: string) =>
  URL.parse(address.trim())?.protocol === "http:" && !isLoopback(address.trim());

/** People leave the scheme off, and calendar apps hand out webcal addresses. */
export const addressOf = (typed: string) =>
  typed
    .trim()
    .replace(/^webcals?:/i, "https:")
    .replace(/^(?![a-z]+:\/\/)(?=.)/i, "https://");
