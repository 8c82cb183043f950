import { browser } from "wxt/browser";
import { BY_RULES } from "../builtin/engine";
import { endpointModel } from "../model/endpoint";
import { BUILTIN } from "../model/presets";
import { readKeys, readSetup } from "../model/setup";
import type { Storage } from "../storage";

const ORIGIN_RULE = 1;

/** Ollama answers 403 to an extension's Origin. The rule covers our own requests alone, so web pages keep theirs. */
function hideOrigin(baseURL: string) {
  return browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: [ORIGIN_RULE],
    addRules: [
      {
        id: ORIGIN_RULE,
        condition: {
          initiatorDomains: [location.hostname],
          urlFilter: `|${new URL(baseURL).origin}/`,
        },
        action: {
          type: "modifyHeaders",
          requestHeaders: [{ header: "Origin", operation: "remove" }],
        },
      },
    ],
  });
}

export async function chosenModel(storage: Storage) {
  const setup = await readSetup(storage);
  if (setup.provider === BUILTIN) return BY_RULES;
  await hideOrigin(setup.baseURL);
  const key = (await readKeys(storage))[setup.baseURL];
  return {
    model: endpointModel({ ...setup, key }, (...request) => fetch(...request)),
    maxTurns: setup.maxTurns,
  };
}
