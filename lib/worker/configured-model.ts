import { hostOf, isLoopback } from "../base/hosts";
import { Problem } from "../base/problem";
import { t } from "../base/translate";
import { BUILTIN_MODEL } from "../models/builtin/engine";
import { endpointModel } from "../models/openai/endpoint";
import { BUILTIN } from "../models/presets";
import { readConsents, readKeys, readSetup } from "../models/settings";
import type { Platform } from "./platform";

/** The model that Settings name. One on another computer needs the user's consent first. */
export async function configuredModel({ storage, fetchModel }: Platform) {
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
  return { model: endpointModel({ ...setup, key }, fetchModel), maxTurns };
}
