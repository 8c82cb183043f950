import { browser } from "wxt/browser";
import type { Fetch } from "../base/hosts";
import { hostOf, isLoopback } from "../base/hosts";
import { Problem } from "../base/problem";
import type { Storage } from "../base/storage";
import { t } from "../base/translate";
import { BUILTIN_MODEL } from "../models/builtin/engine";
import { endpointModel } from "../models/openai/endpoint";
import { BUILTIN } from "../models/presets";
import { readConsents, readKeys, readSetup } from "../models/settings";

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

export async function chosenModel(storage: Storage) {
  const setup = await readSetup(storage);
  const { provider, baseURL, maxTurns } = setup;
  if (provider === BUILTIN) return BUILTIN_MODEL;
  if (!isLoopback(baseURL) && !(await readConsents(storage)).includes(baseURL)) {
    const host = hostOf(baseURL);
    throw new Problem(
      setup.hideTitles
        ? t`This chat is about to go to ${host}: what you type or select, today's date, your time zone, and the busy times that the model looks up, without titles.`
        : t`This chat is about to go to ${host}: what you type or select, today's date, your time zone, and the titles, times, people and places of events that the model looks up.`,
      "consent",
      baseURL,
    );
  }
  const key = (await readKeys(storage))[baseURL];
  return { model: endpointModel({ ...setup, key }, fetchWithoutOrigin), maxTurns };
}
