import { browser } from "wxt/browser";
import { type Fetch, hostOf, hostPattern } from "../base/hosts";
import { Problem } from "../base/problem";
import { t } from "../base/translate";

const rules = new Map<string, number>();

/** Ollama answers 403 to an extension's Origin. The rule covers our own requests alone, so web pages keep theirs. */
export const fetchWithoutOrigin: Fetch = async (address, init) => {
  const { origin } = new URL(String(address));
  const id = rules.get(origin) ?? rules.size + 1;
  rules.set(origin, id);
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: [id],
    addRules: [
      {
        id,
        condition: { initiatorDomains: [location.hostname], urlFilter: `|${origin}/` },
        action: {
          type: "modifyHeaders",
          requestHeaders: [{ header: "Origin", operation: "remove" }],
        },
      },
    ],
  });
  return fetch(address, init);
};

export const fetchIfPermitted: Fetch = async (address, init) => {
  const url = String(address);
  if (!(await browser.permissions.contains({ origins: [hostPattern(url) ?? ""] })))
    throw new Problem(t`Pencil In needs your permission to reach ${hostOf(url)}.`);
  return fetch(url, init);
};
